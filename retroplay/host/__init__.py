"""The player's real computer: window, shaders, audio and gamepads."""
