"""Works out which pixel each reading of the touch chip means, whichever way its axes lie."""

_LEAST_AREA = 800 * 800  # between the corners' readings; real glass gives about 2,700 squared
_LEAST_SLACK = 3  # pixels by which a touch may miss its cross
_CENTRE = 4  # its place among the five points


def _signed_sum(readings: list[tuple[int, int]], signs: tuple[int, ...]) -> tuple[int, int]:
    """The four corners' readings, each added or taken away."""
    x = y = 0
    for sign, (read_x, read_y) in zip(signs, readings):
        x += sign * read_x
        y += sign * read_y
    return x, y


def fit(pixels: list[tuple[int, int]], readings: list[tuple[int, int]]) -> tuple[int, ...]:
    """The matrix for `Touch`, or () if no flat glass would give these readings.

    The pixels are a rectangle's corners, row by row, and then its centre, which is only a check.
    The matrix has an a, b and c for each axis. A reading (x, y) is pixel (a*x + b*y + c) >> 16.
    """
    across_x, across_y = _signed_sum(readings, (-1, 1, -1, 1))  # twice the rectangle's top side
    down_x, down_y = _signed_sum(readings, (-1, -1, 1, 1))  # twice its left side
    middle_x, middle_y = _signed_sum(readings, (1, 1, 1, 1))  # four times its centre
    area = across_x * down_y - across_y * down_x
    if abs(area) < 4 * _LEAST_AREA:
        return ()
    matrix: list[int] = []
    for axis, (x, y) in enumerate(((down_y, -down_x), (-across_y, across_x))):
        first, last = pixels[0][axis], pixels[3][axis]
        a = (((last - first) * x) << 17) // area
        b = (((last - first) * y) << 17) // area
        c = ((first + last + 1) << 15) - (a * middle_x + b * middle_y) // 4
        matrix += [a, b, c]
    return tuple(matrix) if _explains(matrix, pixels, readings) else ()


def _explains(
    matrix: list[int], pixels: list[tuple[int, int]], readings: list[tuple[int, int]]
) -> bool:
    """Whether the matrix puts every reading near its pixel."""
    corner_slack = max(_LEAST_SLACK, abs(pixels[3][0] - pixels[0][0]) // 48)
    for n, (x, y) in enumerate(readings):
        # A corner's miss is shared among all four, so they are held closer than the centre is.
        slack = 3 * corner_slack if n == _CENTRE else corner_slack
        for axis in (0, 1):
            a, b, c = matrix[axis * 3 : axis * 3 + 3]
            if abs(((a * x + b * y + c) >> 16) - pixels[n][axis]) > slack:
                return False
    return True
