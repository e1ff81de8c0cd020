"""A few more bytes in one file can take a whole block of the flash."""

from golf_tools.bench import flash


def test_the_largest_build_and_a_full_save_leave_128_kb_of_a_pico_w(capsys):
    flash.run()
    *_, free, unit = capsys.readouterr().out.split()
    assert unit == "KB"
    assert float(free) >= 128
