"""Saves a move when no piece of the heap can hold an open file, and prints the moves then saved."""

from board import power_on
from nor_flash import in_a_file

from golf_firmware.heap import Heap
from golf_firmware.storage.folder import FlashFolder
from golf_firmware.storage.store import Store


def fill(places, size):
    try:
        for place in places:
            pieces[place] = bytearray(size)
    except MemoryError:
        return
    raise AssertionError("the heap is too large to fill")


def break_up_the_heap():
    fill(range(1000), 380)
    for place in range(0, 1000, 2):
        pieces[place] = None
    fill(range(1000, 2000), 1000)  # where holes have run together


def never_restarted():
    raise KeyboardInterrupt


pieces = [None] * 2000
in_a_file()
folder = FlashFolder("/flash/golf_save")
handheld = power_on(folder, memory=Heap)
app = handheld.app
app.start = lambda: None
handheld.press("b")
assert app.services.player.unsaved()
handheld.clock.after(140, break_up_the_heap)  # the card has landed, and the save is to come
handheld.clock.after(2000, never_restarted)
try:
    app.run()
except SystemExit:  # a soft reset
    pieces.clear()
    print(Store(folder).load().attempt.game.moves)
