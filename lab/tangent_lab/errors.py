"""The one kind of failure that the command line shows as a message, without a traceback."""


class LabError(Exception):
    """Something the user can put right. The text names the bot or file, and the cause."""
