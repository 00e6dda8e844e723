"""Sound chips, and the notes that they play."""
