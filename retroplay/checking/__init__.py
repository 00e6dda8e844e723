"""The tests that `retroplay check` gives an author's own game."""
