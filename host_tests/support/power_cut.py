"""Cuts the power after a chosen number of writes."""


class PowerCut(BaseException):
    """It is not an Exception, so that the firmware cannot catch it."""


class Supply:
    """Power for this many writes. Every write after those raises `error`, and is not made."""

    def __init__(self, writes, error=PowerCut):
        self.writes_left = writes
        self.was_cut = False
        self._error = error

    def powering(self, write):
        """The same function, for as long as the power lasts."""

        def until_the_cut(*arguments):
            if not self.writes_left:
                self.was_cut = True
                raise self._error
            self.writes_left -= 1
            return write(*arguments)

        return until_the_cut
