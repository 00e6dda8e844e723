"""Drawing for any machine: views paint named inks on a canvas, which becomes its video memory."""
