"""The exact desktop solver and the deal table's builder. Needs the `solver` extra."""

from importlib.util import find_spec

from golf_tools.errors import UsageError

if find_spec("numba") is None:
    raise UsageError('the solver needs numba: in the checkout, run  pip install ".[solver]"')
