"""The save format, as docs/saves.md describes it."""
