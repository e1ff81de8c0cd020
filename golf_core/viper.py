"""Stand-ins that let viper functions run unchanged on CPython.

MicroPython's compiler recognises these names itself and never looks them up.
An argument annotated as a pointer must already have that item size, because
CPython does not cast arguments. Viper refuses `-> None`, so write `-> object`.

`ptr16(uint(pointer) + count)` is the pointer that is `count` bytes further on. Use `uint` only in
that form, and only to move a pointer forwards, by whole items, keeping its type.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, TypeAlias

    ptr8: TypeAlias = Any
    ptr16: TypeAlias = Any
    ptr32: TypeAlias = Any
    micropython: Any
    uint: Any
else:

    class micropython:
        @staticmethod
        def viper(function):
            return function

    # CPython has no addresses. So `uint` puts its pointer at address 0, until the cast takes it.
    _at_zero = None

    def uint(pointer):
        global _at_zero
        _at_zero = memoryview(pointer)
        return 0

    def ptr8(buffer):
        if type(buffer) is int:
            return _at_zero[buffer:]
        return memoryview(buffer).cast("B")

    def ptr16(buffer):
        if type(buffer) is int:
            return _at_zero[buffer >> 1 :]
        return memoryview(buffer).cast("B").cast("H")

    def ptr32(buffer):
        if type(buffer) is int:
            return _at_zero[buffer >> 2 :]
        return memoryview(buffer).cast("B").cast("I")


def const(value: int) -> int:
    return value
