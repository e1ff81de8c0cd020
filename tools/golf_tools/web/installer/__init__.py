"""The site's page that installs the game on a board, and moves its save, through Web Serial."""
