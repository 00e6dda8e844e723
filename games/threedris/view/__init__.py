"""How 3Dris looks."""
