"""`python -m collisionlab`, for when the command is not on the PATH."""

import sys

from collisionlab.cli import main

if __name__ == "__main__":
    sys.exit(main())
