"""One folder for each family of machines.

A folder must have `models.py`, which lists the family's `MODELS`. It may also have:

`loader.py`, with `stages(job)`: what the screen shows while a program loads, and where it waits.

`screen_file.py`, for the family's own picture formats. `suffixes(frame)` lists the endings of each
format, the one that suits the frame first. `picture_of(frame, suffix)` and
`frame_of(picture, display)` convert.
"""
