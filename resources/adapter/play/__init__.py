"""Runs a whole game as its author does, and lets the checker play it."""
