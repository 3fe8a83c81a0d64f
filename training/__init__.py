"""What makes and tests the ``hard`` opponent. None of it is installed."""
