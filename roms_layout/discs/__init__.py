"""Disc images and their file systems."""
