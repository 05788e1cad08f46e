"""What sets up, builds and measures the game. None of it is shipped."""
