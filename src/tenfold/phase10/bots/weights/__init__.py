"""The networks of ``hard``: ``duel`` plays one opponent, and ``crowd`` plays several."""
