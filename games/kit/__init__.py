"""What every game is made of: contracts, prompts, menus, tables and random numbers."""
