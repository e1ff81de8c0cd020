"""The deal table's reader, dailies and rounds."""
