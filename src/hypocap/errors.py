"""The error that bad input raises."""


class HypocapError(ValueError):
    """Input that hypocap cannot use. The message is one line that names the input and the cause."""
