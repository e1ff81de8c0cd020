"""The endings of Practice: what makes one, finding them, checking them, and their file."""
