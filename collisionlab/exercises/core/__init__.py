"""Defining an exercise, checking an answer, and reporting on it."""
