"""The parts of Eye's computer player. A set of squares or of phases is a 32-bit mask throughout."""
