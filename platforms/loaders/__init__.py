"""How each machine starts a program: an image and a time give a frame and a sound."""
