"""Learn 2D collision detection by contrast."""
