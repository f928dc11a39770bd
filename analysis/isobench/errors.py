"""The one error that users are meant to see."""


class InputError(ValueError):
    """Input that cannot be trusted to give a right number. The message names the file, the place and the cause."""
