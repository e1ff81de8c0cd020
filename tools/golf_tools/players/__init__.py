"""Model players that cannot see the stock, and the caddie's training. Needs the `solver` extra."""
