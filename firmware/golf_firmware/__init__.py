"""Drawing and input. Nothing here is public API."""

HOME = __file__[: -len(__file__.replace("\\", "/").split("/")[-1])]  # this folder, with its slash
SAVE_FOLDER = "golf_save"
SITE_FILE = "site.txt"  # in this folder: the address that QR codes point to
READY = "Pico Golf is running. Ctrl-C stops it."  # the flasher waits for this
