"""Works out which pixel each reading of the touch chip means, whichever way its axes lie."""

_LEAST_AREA = 800 * 800  # between the corners' readings; real glass gives about 2,700 squared
_LEAST_SLACK = 3


def fit(pixels: list[tuple[int, int]], readings: list[tuple[int, int]]) -> tuple[int, ...]:
    """The matrix for `Touch`, or () if no flat glass would read so.

    The pixels are a rectangle's corners, row by row, and then its centre, which is only a check.
    """
    sums = [
        [sum([sign * reading[axis] for sign, reading in zip(signs, readings)]) for axis in (0, 1)]
        for signs in ((-1, 1, -1, 1), (-1, -1, 1, 1), (1, 1, 1, 1))
    ]
    across, down, middle = sums  # twice each side, and four times the centre
    area = across[0] * down[1] - across[1] * down[0]
    if abs(area) < 4 * _LEAST_AREA:
        return ()
    matrix: list[int] = []
    for axis, (x, y) in enumerate(((down[1], -down[0]), (-across[1], across[0]))):
        first, last = pixels[0][axis], pixels[3][axis]
        a, b = ((last - first) * x << 17) // area, ((last - first) * y << 17) // area
        matrix += [a, b, (first + last + 1 << 15) - (a * middle[0] + b * middle[1]) // 4]
    # A corner's miss is shared among all four, so they are held closer than the centre is.
    slack = max(_LEAST_SLACK, abs(pixels[3][0] - pixels[0][0]) // 48)
    for n, (x, y) in enumerate(readings):
        for axis in (0, 1):
            a, b, c = matrix[axis * 3 : axis * 3 + 3]
            if abs((a * x + b * y + c >> 16) - pixels[n][axis]) > slack * (3 if n == 4 else 1):
                return ()
    return tuple(matrix)
