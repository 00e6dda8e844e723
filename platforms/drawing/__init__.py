"""Drawing in named inks, whatever the machine."""
