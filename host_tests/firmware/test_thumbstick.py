import pytest

from support.wired import THUMBSTICK, WIRED, wired

BOARD = WIRED["thumbstick"]


def move(rig, *tilts):
    """Each is per cent downwards, and for how many ms."""
    for tilt, ms in tilts:
        rig.sim.inputs.thumbstick.tilt = (0, tilt)
        rig.sim.run(ms)


@pytest.mark.parametrize("rest", [1200, 2900])
def test_a_noisy_stick_that_rests_off_centre_is_still_until_pushed(power_on, rest):
    def loosen(sim):
        sim.inputs.thumbstick.rests, sim.inputs.thumbstick.noise.size = [rest, rest], 110

    rig = power_on(BOARD, deal=2, before=loosen)
    sent = rig.sim.chip.bytes_sent
    move(rig, (0, 3000), (40, 1000), (-40, 1000))
    assert rig.sim.chip.bytes_sent == sent
    move(rig, (55, 300), (0, 100))  # on the very line
    assert rig.game.moves == "d"


def test_springing_back_past_the_centre_is_no_push(power_on):
    rig = power_on(BOARD, deal=2)
    rig.menu("Settings")
    move(rig, (100, 100), (-80, 25), (0, 200))
    assert rig.screen.chosen == 1


def test_a_push_askew_does_one_thing(power_on):
    rig = power_on(BOARD, deal=2)
    rig.menu("Settings")
    rig.sim.inputs.thumbstick.tilt = (-70, 90)
    rig.sim.run(100)
    move(rig, (0, 100))
    assert (rig.where, rig.screen.chosen) == ("Settings", 1)


@pytest.mark.parametrize(
    ("reversal", "closed"),
    [("", "left up"), (", reverse_x = true", "right up"), (", reverse_y = true", "left down")],
)
def test_a_low_voltage_is_left_and_up_unless_reversed(power_on, reversal, closed):
    rig = power_on(wired(THUMBSTICK.replace("27", "27" + reversal)), deal=2)
    rig.menu("Settings", "Self-test")
    for pin, name in zip((26, 27), closed.split(), strict=True):
        rig.sim.chip.analog.update({26: lambda: 2048, 27: lambda: 2048, pin: lambda: 0})
        rig.sim.run(100)
        assert rig.services.buttons.closed() == [name] and rig.says(f"{name} GP{pin}")


def test_a_push_at_power_on_opens_the_self_test_and_is_not_taken_for_rest(power_on):
    rig = power_on(BOARD, deal=2, before=lambda sim: sim.set_button("down", closed=True))
    assert rig.where == "SelfTest"
    move(rig, (0, 100))
    rig.sim.tap("press", 1200)
    rig.play("3d")
    assert rig.game.moves == "3d"
