"""Screen files: a module for each format, listed in `screen_files.py`.

Each has `evidence(data)`, `read(data, listing)`, which returns a Picture, and, unless it is only
read, `write(picture, name)`, which returns the bytes of each file by its extension.
"""
