"""Bakes the firmware's glyphs and wrapped text. Run: python -m golf_tools.bake"""
