"""What both games share: errors, seeded chance, records and the shape of a game."""
