"""A match with people and computers seated at it: all that the page needs, as plain data."""
