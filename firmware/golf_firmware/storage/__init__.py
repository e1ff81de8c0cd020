"""The save on flash: its folder, its documents, and when to write them."""
