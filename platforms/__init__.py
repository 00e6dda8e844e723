"""The old machines, a short file each, composed of the shared parts in the folders."""
