"""A numba type for sixteen 16-bit lanes, so that the kernel is made of vector instructions.

LLVM turns each operation into one AVX2 instruction, or two of SSE2 or NEON.
Numba's cache does not notice a change here: touch kernel.py after one.
"""

import operator
from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.extending import intrinsic, models, overload, register_model

LANES = 16
_IR = ir.VectorType(ir.IntType(16), LANES)


class Vector(types.Type):
    def __init__(self) -> None:
        super().__init__("golf_vector")


_VECTOR = Vector()


@register_model(Vector)
class _Model(models.PrimitiveModel):
    def __init__(self, manager: Any, numba_type: Any) -> None:
        super().__init__(manager, numba_type, _IR)


def _row(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    data = context.make_array(signature.args[0])(context, builder, args[0]).data
    return builder.gep(builder.bitcast(data, _IR.as_pointer()), [args[1]])


@intrinsic
def load(_context: Any, rows: Any, index: Any) -> Any:
    """Row `index` of a contiguous uint16 array with LANES columns."""

    def build(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.load(_row(context, builder, signature, args), align=2)

    return _VECTOR(rows, types.intp), build


@intrinsic
def store(_context: Any, rows: Any, index: Any, value: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        builder.store(args[2], _row(context, builder, signature, args), align=2)
        return context.get_dummy_value()

    return types.void(rows, types.intp, value), build


@intrinsic
def above_lowest(_context: Any, value: Any) -> Any:
    """In each lane, all the bits above the lowest that is set."""

    def build(_context: Any, builder: Any, _signature: Any, args: Any) -> Any:
        return builder.xor(args[0], builder.sub(ir.Constant(_IR, None), args[0]))

    return _VECTOR(value), build


def _define(symbol: Callable[[Any, Any], Any], instruction: str) -> None:
    @intrinsic
    def apply(_context: Any, left: Any, right: Any) -> Any:
        def build(_context: Any, builder: Any, _signature: Any, args: Any) -> Any:
            return getattr(builder, instruction)(*args)

        return _VECTOR(left, right), build

    @overload(symbol)
    def choose(left: Any, right: Any) -> Any:
        def vectors(left: Any, right: Any) -> Any:
            return apply(left, right)

        # Numba wants these two signatures to be equal, annotations and all.
        return vectors if left == right == _VECTOR else None


_define(operator.and_, "and_")
_define(operator.or_, "or_")
