"""The simulator: the chip and the panel that the firmware runs on. It draws nothing itself."""
