"""How Tiles is drawn. Nothing here takes input or changes the game."""
