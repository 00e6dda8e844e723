"""Keyboards, sticks, mice and the stylus."""
