"""Saves on a computer: backups, data folders, and reading a save."""
