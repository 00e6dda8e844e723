"""One folder for each family of machines.

A folder must have `models.py`, which lists the family's `MODELS`. It may also have:

`loader.py`, with `stages(job)`: what the screen shows while a program loads.

`screen_file.py`, with `suffixes(display)`, `picture_of(frame)` and `frame_of(picture, display)`:
the family's own picture format.
"""
