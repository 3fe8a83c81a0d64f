"""The games in the terminal, through the same service as the browser."""
