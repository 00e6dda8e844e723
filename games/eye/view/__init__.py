"""How Eye looks, on any screen."""
