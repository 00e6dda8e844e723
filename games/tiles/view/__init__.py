"""All that a player of Tiles sees, hears and presses."""
