"""The review of a card game: one study of its turns and one report, with a judge for each game."""
