"""A whole game as one class, and what turns it into the rules and scenes that the kit needs."""
