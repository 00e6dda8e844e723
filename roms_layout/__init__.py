"""Readers and writers for tape, disc, screen and ROM files. They know only bytes, and no game."""
