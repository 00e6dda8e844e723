"""The modelled machines. Each is a folder in `machines/`, built from the other folders' parts."""
