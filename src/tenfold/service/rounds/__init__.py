"""Live rounds, which a class plays together. Their rules are in ``tenfold.peasouper.round``."""
