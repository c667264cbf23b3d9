"""Rows to learn from: read from the sets, or generated from their questions."""
