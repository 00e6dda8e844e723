"""Screen files: a module for each format, listed in `screen_files.py`.

Each has `recognises(data)` and `read(data, listing)`, which returns a Picture; most have `write(picture)`.
"""
