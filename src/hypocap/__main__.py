"""`python -m hypocap`, the same as the `hypocap` command."""

from hypocap.cli import main

if __name__ == "__main__":
    raise SystemExit(main())
