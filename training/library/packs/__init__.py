"""Quantizing, writing and reading packs."""
