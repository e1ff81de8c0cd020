"""The desktop side of Pico Golf: the `pico-golf` command. Nothing here is public API."""
