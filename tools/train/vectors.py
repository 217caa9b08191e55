"""Vector arithmetic of a fixed width. Left to itself, LLVM unrolls such short loops into scalar code."""

from collections.abc import Callable
from typing import cast

from llvmlite import ir  # type: ignore[import-untyped]
from numba import types
from numba.extending import intrinsic

from tools.train.compiled import Data


def scaled_adder(width: int) -> Callable[[Data, Data, Data], None]:
    """`total += scale * row` for compiled code, on contiguous float32 arrays of `width` numbers."""
    vector = ir.VectorType(ir.FloatType(), width)

    def generate(context: Data, builder: Data, signature: Data, args: Data) -> Data:
        total, row = (
            builder.bitcast(context.make_array(kind)(context, builder, array).data, vector.as_pointer())
            for kind, array in zip(signature.args[:2], args[:2], strict=True)
        )
        first_lane = ir.Constant(ir.VectorType(ir.IntType(32), width), None)
        scale = builder.insert_element(ir.Constant(vector, None), args[2], ir.IntType(32)(0))
        scaled = builder.fmul(builder.shuffle_vector(scale, scale, first_lane), builder.load(row, align=4))
        builder.store(builder.fadd(builder.load(total, align=4), scaled), total, align=4)
        return context.get_dummy_value()

    def add_scaled(_: Data, total: Data, row: Data, scale: Data) -> Data:
        if total.dtype == row.dtype == types.float32 and total.layout == row.layout == "C":
            return types.void(total, row, types.float32), generate
        return None

    return cast(Callable[[Data, Data, Data], None], intrinsic(add_scaled))
