"""What screens are made of: the navigator, controls, bars, lists and layouts."""
