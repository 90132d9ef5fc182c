"""Draws the sprites as SVG."""
