"""Words to guess: their letters, a list's entries, and when a guess agrees with one."""
