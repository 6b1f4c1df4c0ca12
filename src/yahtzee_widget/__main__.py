"""`python -m yahtzee_widget`, for when the command isn't on the PATH."""

from .cli import main

if __name__ == "__main__":
    main()
