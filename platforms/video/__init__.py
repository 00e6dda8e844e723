"""Video modes: how each machine keeps a picture in memory."""
