"""Bytes only: the layouts of tapes, discs, screen files and ROMs."""
