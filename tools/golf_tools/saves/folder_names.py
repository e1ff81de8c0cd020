"""The folders that a restore uses beside the save's own, on a board and in a data folder.

A restore fills INCOMING, renames it to WAITING once it is whole, and then to the save's own name.
"""

from golf_firmware import SAVE_FOLDER
from golf_firmware.storage.folder import RESTORED, UNFINISHED

INCOMING = SAVE_FOLDER + UNFINISHED  # if the power goes, the game removes this folder
WAITING = SAVE_FOLDER + RESTORED  # and if it finds no save, it puts this one in place
REPLACED = SAVE_FOLDER + ".old"  # the save that was there before; later ones get a number
