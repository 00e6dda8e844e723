"""For each machine, the small program that shows a picture and stays there.

Each module has `files(name, picture, medium)`, which makes the files for a tape or disc, and
`find_picture(entries)`, which is the reverse.
"""
