"""The `collisionlab` command."""

from collisionlab.cli.commands import main

__all__ = ["main"]
