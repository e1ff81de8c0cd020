"""The table's picture, cursor, hints, tips and animations."""
