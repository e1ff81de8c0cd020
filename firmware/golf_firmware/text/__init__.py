"""The words that screens share."""
