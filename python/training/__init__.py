"""Trains the hex bots' network by self-play. See docs/training.md."""
