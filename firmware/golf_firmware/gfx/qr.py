"""Makes a QR code of some bytes, as ISO/IEC 18004 describes. Its squares are called *modules*.

The standard tries eight masks, and keeps the one that looks most random. This always uses mask 0,
a chequerboard. A reader takes any mask, and scoring all eight would keep a player waiting.
"""

QUIET_MODULES = 4  # the light border that a reader needs on every side
MOST_QR_BYTES = 154  # in version 7, the largest that has two pixels a module on every panel

# The format information of two levels of error correction with mask 0, and version 7's own bits.
_MEDIUM = 0x5412
_LOW = 0x77C4
_VERSION_7 = 0x07C94
# A version, its format, its blocks, and each block's bytes of data and of correction. The first
# that has room is used. So a code is as small as it can be, and then as robust.
_KINDS = (
    (2, _MEDIUM, 1, 28, 16),
    (2, _LOW, 1, 34, 10),
    (3, _MEDIUM, 1, 44, 26),
    (3, _LOW, 1, 55, 15),
    (4, _MEDIUM, 2, 32, 18),
    (4, _LOW, 1, 80, 20),
    (5, _MEDIUM, 2, 43, 24),
    (5, _LOW, 1, 108, 26),
    (6, _LOW, 2, 68, 18),
    (7, _LOW, 2, 78, 20),
)
_BYTE_MODE = 4
_FIELD = 0x11D  # the polynomial of the field that the correction is worked in
_TIMING = 6  # the row and the column that are dotted
_UNSET = 2  # a module that is neither light, 0, nor dark, 1


def _data(text: bytes, size: int) -> bytes:
    """Four bits for the mode, a byte for the length, the text, four zero bits, and padding."""
    parts = bytes((_BYTE_MODE, len(text))) + text + b"\0"
    data = bytes([((parts[n] & 15) << 4) | (parts[n + 1] >> 4) for n in range(len(parts) - 1)])
    return (data + b"\xec\x11" * (size // 2))[:size]


def _corrections(blocks: list[bytes], size: int) -> list[bytes]:
    """Each block's Reed-Solomon bytes: what remains of it after division by the generator."""
    powers = bytearray(2 * 255)  # twice over, so that a sum of two logarithms is an index
    logs = bytearray(256)
    value = 1
    for exponent in range(255):
        powers[exponent] = powers[exponent + 255] = value
        logs[value] = exponent
        value = (value << 1) ^ (_FIELD if value & 128 else 0)

    generator = bytearray(size + 1)  # its highest term first
    generator[0] = 1
    for root in range(size):
        for n in range(root, -1, -1):
            generator[n + 1] ^= powers[logs[generator[n]] + root]
    generator_logs = [logs[term] for term in generator]

    remainders = []
    for block in blocks:
        rest = bytearray(block + bytes(size))
        for start in range(len(block)):
            if rest[start]:
                factor = logs[rest[start]]
                at = start
                for log in generator_logs:
                    rest[at] ^= powers[factor + log]
                    at += 1
        remainders.append(bytes(rest[-size:]))
    return remainders


def _interleaved(blocks: list[bytes]) -> bytes:
    return bytes([byte for column in zip(*blocks) for byte in column])


def _draw_rings(rows: list[bytearray], x: int, y: int, rings: bytes) -> None:
    """Squares round a centre, from the inside out. Any part beyond the code is left off."""
    reach = len(rings) - 1
    for down in range(max(0, y - reach), min(len(rows), y + reach + 1)):
        for across in range(max(0, x - reach), min(len(rows), x + reach + 1)):
            rows[down][across] = rings[max(abs(across - x), abs(down - y))]


def _frame(version: int, format_bits: int) -> list[bytearray]:
    """All the modules that are not data."""
    size = 17 + 4 * version
    rows = [bytearray(bytes((_UNSET,)) * size) for _ in range(size)]
    for n in range(size):
        rows[_TIMING][n] = rows[n][_TIMING] = 1 - n % 2
    for x, y in ((3, 3), (size - 4, 3), (3, size - 4)):
        _draw_rings(rows, x, y, b"\1\1\0\1\0")
    centres = (6, 22, 38) if version == 7 else (6, size - 7)
    for x in centres:
        for y in centres:
            if (x, y) not in ((6, 6), (6, size - 7), (size - 7, 6)):  # where the three large are
                _draw_rings(rows, x, y, b"\1\0\1")

    # The format is written twice: down column 8, and from right to left along row 8.
    near = [0, 1, 2, 3, 4, 5, 7, 8]
    far = list(range(size - 8, size))
    ys = near + far[1:]
    xs = list(reversed(near[:-1] + far))
    for bit in range(15):
        rows[ys[bit]][8] = rows[8][xs[bit]] = (format_bits >> bit) & 1
    rows[size - 8][8] = 1
    if version == 7:
        for bit in range(18):
            short, long = bit // 3, size - 11 + bit % 3
            rows[short][long] = rows[long][short] = (_VERSION_7 >> bit) & 1
    return rows


def _fill(rows: list[bytearray], codewords: bytes) -> None:
    """The bits go up and down pairs of columns, from the bottom right, and are masked."""
    size = len(rows)
    codewords += b"\0"  # for the few modules that are left over
    at = 0
    ys = list(range(size))
    for right in list(range(size - 1, _TIMING, -2)) + [5, 3, 1]:
        ys.reverse()
        pair = (right, right - 1)
        for y in ys:
            row = rows[y]
            for x in pair:
                if row[x] == _UNSET:
                    bit = codewords[at >> 3] >> (7 - (at & 7))
                    row[x] = (bit ^ (x + y + 1)) & 1
                    at += 1


def qr_code(text: bytes) -> list[bytearray]:
    """Its rows of modules, with 1 for dark. The text may have up to MOST_QR_BYTES."""
    for version, format_bits, count, size, correction in _KINDS:
        if len(text) + 2 <= count * size:
            data = _data(text, count * size)
            blocks = [data[n * size : (n + 1) * size] for n in range(count)]
            codewords = _interleaved(blocks) + _interleaved(_corrections(blocks, correction))
            rows = _frame(version, format_bits)
            _fill(rows, codewords)
            return rows
    raise ValueError("too long for a QR code")
