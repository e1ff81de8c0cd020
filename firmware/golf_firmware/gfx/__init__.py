"""Shapes, the scene that shows them, and the painting kernels."""
