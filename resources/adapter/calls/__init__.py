"""Finds the function that chooses a move, and calls it."""
