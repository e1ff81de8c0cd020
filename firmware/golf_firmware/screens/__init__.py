"""One module a screen. On a board, each but the table is loaded as it opens and freed after."""
