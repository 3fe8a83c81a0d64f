class SiteError(Exception):
    """The site cannot be written. The message is one line that says what to do."""
