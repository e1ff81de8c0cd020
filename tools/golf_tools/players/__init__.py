"""Model players that cannot see the stock, and the caddie's training. Needs the `solver` extra."""

from golf_tools import solver  # noqa: F401  it says so if that is missing
