"""Stand-ins that let viper functions run unchanged on CPython.

MicroPython's compiler recognises these names itself and never looks them up.
An argument annotated as a pointer must already have that item size, because
CPython does not cast arguments. Viper refuses `-> None`, so write `-> object`.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, TypeAlias

    ptr8: TypeAlias = Any
    ptr16: TypeAlias = Any
    ptr32: TypeAlias = Any
    micropython: Any
else:

    class micropython:
        @staticmethod
        def viper(function):
            return function

    def ptr8(buffer):
        return buffer

    def ptr16(buffer):
        return memoryview(buffer).cast("B").cast("H")

    def ptr32(buffer):
        return memoryview(buffer).cast("B").cast("I")


def const(value: int) -> int:
    return value
