"""Both fake flashes keep NOR's rules: a write only clears bits, and only an erase sets them."""

from nor_flash import FileFlash, Nor

for flash in (Nor(), FileFlash()):
    page = bytearray(256)
    for data in (0x3C, 0x0F, None):
        if data is None:
            flash.ioctl(6, 5)
        else:
            flash.writeblocks(5, bytes([data]) * 512, 256)
        flash.readblocks(5, page, 512)
        print(*set(page))
