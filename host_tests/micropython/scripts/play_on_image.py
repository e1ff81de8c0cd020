"""Powers on the game that is on a flash's image, finishes a daily, and checks that it is saved."""

import os
import sys

from image_flash import mount

os.chdir(sys.argv[1])
mount()
sys.path[0] = "/flash"

# ruff: noqa: E402
from board import power_on

from golf_firmware.storage.folder import FlashFolder

app = power_on(FlashFolder("golf_save")).app
player = app.services.player
player.deal_daily(int(sys.argv[2]), player.rule_set)
while legal := player.attempt.game.legal_moves():
    player.play(legal[-1])
    app.services.autosave.save()
    assert not app.services.autosave.failure and not app.services.store.locked
