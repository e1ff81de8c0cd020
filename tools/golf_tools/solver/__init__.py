"""The exact desktop solver, and board files. Solving needs the `solver` extra."""
