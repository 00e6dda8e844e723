"""Drawing Pentiles, on any screen."""
