"""A vector times a matrix, with the sums held in SIMD registers.

The simulator scores one decision at a time, where BLAS costs more to call than to run and Numba's
own loops keep the sums in memory.
"""

# ruff: noqa: ANN401 - Numba's code generator has no types to name.

from collections.abc import Callable
from typing import Any, cast

import numba
from llvmlite import ir
from numba.core import cgutils
from numba.extending import intrinsic

from crazy8.ai.network import NARROW, WIDE
from tools.train.jit import Floats

Multiply = Callable[[Floats, Floats, Floats], None]

_variable: Callable[..., Any] = cgutils.alloca_once_value
_LANES = 8
_INDEX = ir.IntType(32)
_REGISTER = ir.VectorType(ir.FloatType(), _LANES)
_FIRST_LANE_EVERYWHERE = ir.VectorType(_INDEX, _LANES)(None)


def _multiplier(columns: int) -> Multiply:
    """Return `multiply(values, matrix, out)` for contiguous matrices of this width."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        values, matrix, out = (
            context.make_array(kind)(context, builder, argument)
            for kind, argument in zip(signature.args, arguments, strict=True)
        )

        def register_at(start: Any, column: int) -> Any:
            address = builder.gep(start, [_INDEX(column)])
            return builder.bitcast(address, _REGISTER.as_pointer())

        sums = {column: _variable(builder, _REGISTER(None)) for column in range(0, columns, _LANES)}
        with cgutils.for_range(builder, values.nitems) as loop:
            value = builder.load(builder.gep(values.data, [loop.index]))
            lone = builder.insert_element(_REGISTER(None), value, _INDEX(0))
            factor = builder.shuffle_vector(lone, lone, _FIRST_LANE_EVERYWHERE)
            row = builder.gep(matrix.data, [builder.mul(loop.index, loop.index.type(columns))])
            for column, total in sums.items():
                weights = builder.load(register_at(row, column), align=4)
                term = builder.fmul(factor, weights, flags=["contract"])
                builder.store(builder.fadd(builder.load(total), term, flags=["contract"]), total)
        for column, total in sums.items():
            builder.store(builder.load(total), register_at(out.data, column), align=4)

    def typed(_context: Any, values: Any, matrix: Any, out: Any) -> tuple[Any, Any]:
        return numba.void(values, matrix, out), emit

    return cast("Multiply", intrinsic(typed))


multiply_wide = _multiplier(WIDE)
multiply_narrow = _multiplier(NARROW)
