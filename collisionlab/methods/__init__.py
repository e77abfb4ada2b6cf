"""The textbook methods as taught, flaws included; one module a family."""
