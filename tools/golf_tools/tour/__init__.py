"""The holes of the Tour: measuring them, choosing them, checking them, and their file."""
