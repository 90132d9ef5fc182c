"""Synthesises and measures the sounds."""
