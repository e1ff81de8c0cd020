"""One module a device. A driver takes its bus and pins."""
