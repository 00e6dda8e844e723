"""Tape images, and the signal that each would play."""
