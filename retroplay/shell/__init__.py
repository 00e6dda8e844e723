"""The launcher and the menu: scenes on a true-colour screen of their own."""
