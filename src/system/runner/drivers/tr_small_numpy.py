"""The little of numpy that the exercises need, for machines without it."""
from __future__ import annotations

import contextlib
import functools
import itertools
import math
import operator
from types import SimpleNamespace
from typing import Any, Callable, Iterator

from tr_stand_ins import numpy_used

Function = Callable[..., Any]


def refuse(name: str) -> Any:
    raise AttributeError(name) if name.startswith("__") else NotImplementedError(name)


def is_sequence(value: Any) -> bool:
    return isinstance(value, (Array, list, tuple, range))


def array(values: Any, dtype: Any = None) -> Any:
    if not is_sequence(values):
        return values if dtype is None else dtype(values)
    dtype = dtype or (float if float in map(type, flat(values)) else None)
    return Array([array(value, dtype) for value in values])


def shape(value: Any) -> tuple[int, ...]:
    if not is_sequence(value):
        return ()
    return (len(value), *shape(value[0])) if len(value) else (0,)


def flat(value: Any) -> list[Any]:
    return [leaf for item in value for leaf in flat(item)] if is_sequence(value) else [value]


def each(function: Function) -> Function:
    """Applies a function to each element, broadcasting as numpy does."""
    def apply(*values: Any) -> Any:
        numpy_used.add("functions")
        shapes = [shape(value) for value in values]
        depth = max(map(len, shapes))
        if depth == 0:
            return function(*values)
        lengths = {size[0] for size in shapes if len(size) == depth} - {1} or {1}
        if len(lengths) > 1:
            raise ValueError("operands could not be broadcast together")
        length = lengths.pop()
        columns = [[value] * length if len(size) < depth
                   else list(value) * (length if size[0] == 1 else 1)
                   for value, size in zip(values, shapes)]
        return Array([apply(*row) if depth > 1 else function(*row) for row in zip(*columns)])
    return apply


def over(function: Function) -> Function:
    """Applies a function of a list to all the elements, or along an axis."""
    def apply(values: Any, axis: int | None = None) -> Any:
        if not is_sequence(values) or len(shape(values)) > 2:
            refuse("axis")  # as in max(a, b) or any(generator), after "from numpy import *"
        if axis is None or (axis in (0, -1) and len(shape(values)) == 1):
            return function(flat(values))
        return array([function(list(row)) for row in (zip(*values) if axis == 0 else values)])
    return apply


def divide(a: float, b: float) -> float:
    return a / b if b != 0 else a * math.copysign(math.inf, b)


def unless_nan(function: Function) -> Function:
    return lambda *all_: math.nan if any(map(math.isnan, flat(all_))) else function(*all_)


def invert(value: int) -> int:
    return not value if isinstance(value, bool) else ~value


def dot(a: Any, b: Any) -> Any:
    if len(shape(a)) > 1:
        return array([dot(row, b) for row in a])
    return sum(x * y for x, y in zip(array(a), array(b)))


def nonzero(values: Any) -> tuple[Array]:
    return (Array([index for index, value in enumerate(values) if value]),)


def where(condition: Any, *choices: Any) -> Any:
    return each(lambda c, a, b: a if c else b)(condition, *choices) if choices \
        else nonzero(condition)


def full(size: Any, value: Any, dtype: Any = None) -> Any:
    return array(functools.reduce(lambda row, count: [row] * count, flat(size)[::-1], value), dtype)


def arange(start: float, stop: float | None = None, step: float = 1, dtype: Any = None) -> Any:
    start, stop = (0, start) if stop is None else (start, stop)
    return array([start + n * step for n in range(math.ceil((stop - start) / step))], dtype)


def linspace(start: Any, stop: Any, num: int = 50, endpoint: bool = True) -> Any:
    step = (array(stop) - array(start)) / max(1, num - endpoint)
    return array([array(start) + n * step for n in range(num)])


def rounded(values: Any, decimals: int = 0) -> Any:
    return each(lambda value: round(value * 10 ** decimals) / 10 ** decimals)(values)


def isclose(a: Any, b: Any, rtol: float = 1e-5, atol: float = 1e-8) -> Any:
    return each(lambda x, y: abs(x - y) <= atol + rtol * abs(y))(a, b)


class Array:
    """A list of numbers, or of arrays. A slice is a copy, so then neither may be changed."""

    def __init__(self, items: list[Any], is_sliced: bool = False) -> None:
        self.items, self.is_sliced = items, is_sliced
        numpy_used.add("arrays")

    def __len__(self) -> int:
        numpy_used.add("arrays")
        return len(self.items)

    def __iter__(self) -> Iterator[Any]:
        return iter(self.items[:len(self)])

    def __bool__(self) -> bool:
        if len(flat(self)) > 1:
            raise ValueError("The truth value of an array with more than one element is ambiguous")
        return any(flat(self))

    def places(self, key: Any) -> list[int]:
        if isinstance(key, slice):
            return list(range(len(self))[key])
        return list(nonzero(key)[0] if any(isinstance(item, bool) for item in key) else key)

    def __getitem__(self, key: Any) -> Any:
        first, *rest = key if isinstance(key, tuple) else (key,)
        if isinstance(first, int):
            item = self.items[range(len(self))[first]]
            return item[tuple(rest)] if rest else item
        self.is_sliced |= isinstance(first, slice)
        rows = [self] if first is None else [self.items[place] for place in self.places(first)]
        if rest == [None] and first is not None:
            return Array([Array([row]) for row in rows])
        return Array([row[tuple(rest)] if rest else row for row in rows], self.is_sliced)

    def __setitem__(self, key: Any, value: Any) -> None:
        first, *rest = key if isinstance(key, tuple) else (key,)
        places = [first] if isinstance(first, int) else self.places(first)
        spread = is_sequence(value) and not isinstance(first, int)
        for place, item in zip(places, value if spread else itertools.repeat(value)):
            old = self.items[place]
            if self.is_sliced or (isinstance(old, int) and isinstance(item, float)):
                refuse("assignment")  # numpy would change a view too, or drop the fraction
            if isinstance(old, Array):
                old[tuple(rest) or slice(None)] = item
            else:
                self.items[place] = type(old)(item)

    def update(self, operation: Function, other: Any) -> Array:
        self[:] = each(operation)(self, other)
        return self

    def tolist(self) -> list[Any]:
        return [item.tolist() if isinstance(item, Array) else item for item in self]

    def __getattr__(self, name: str) -> Any:
        if name in PROPERTIES:
            return PROPERTIES[name](self)
        return functools.partial(METHODS[name], self) if name in METHODS else refuse(name)


for word in "add sub mul truediv floordiv mod pow and or xor lt le gt ge eq ne neg abs".split():
    operation = divide if word == "truediv" else getattr(operator, f"__{word}__")
    setattr(Array, f"__{word}__", each(operation))
    setattr(Array, f"__r{word}__", each(lambda a, b, then=operation: then(b, a)))
    setattr(Array, f"__i{word}__", functools.partialmethod(Array.update, operation))
setattr(Array, "__invert__", each(invert))
setattr(Array, "__matmul__", dot)

PROPERTIES: dict[str, Function] = {
    "shape": shape, "size": lambda a: len(flat(a)), "ndim": lambda a: len(shape(a)),
    "T": lambda a: array(list(zip(*a))) if len(shape(a)) > 1 else a,
}
METHODS: dict[str, Function] = {
    "any": over(any), "all": over(all), "sum": over(sum), "prod": over(math.prod),
    "min": over(unless_nan(min)), "max": over(unless_nan(max)),
    "argmax": over(lambda items: items.index(max(items))),
    "argmin": over(lambda items: items.index(min(items))),
    "cumsum": lambda a: array(list(itertools.accumulate(flat(a)))),
    "clip": each(lambda value, low, high: min(max(value, low), high)),
    "flatten": lambda a: Array(flat(a)), "transpose": PROPERTIES["T"],
    "round": rounded, "dot": dot, "nonzero": nonzero, "copy": array, "astype": array,
}
ELEMENTWISE: dict[str, Function] = {
    **{name: getattr(math, name) for name in
       "sin cos tan sqrt hypot radians degrees fabs isnan isinf isfinite copysign".split()},
    "arctan2": math.atan2, "arctan": math.atan, "arcsin": math.asin, "arccos": math.acos,
    "deg2rad": math.radians, "rad2deg": math.degrees, "abs": abs, "absolute": abs,
    "floor": lambda a: float(math.floor(a)), "ceil": lambda a: float(math.ceil(a)),
    "sign": lambda a: (a > 0) - (a < 0), "square": lambda a: a * a, "power": pow,
    "minimum": unless_nan(min), "maximum": unless_nan(max), "divide": divide,
    "add": operator.add, "subtract": operator.sub, "logical_not": operator.not_,
    "logical_and": lambda a, b: bool(a and b), "logical_or": lambda a, b: bool(a or b),
}
LINALG: dict[str, Any] = {"norm": over(lambda items: math.hypot(*items))}
NUMPY: dict[str, Any] = {
    **METHODS, **{name: each(function) for name, function in ELEMENTWISE.items()},
    "pi": math.pi, "e": math.e, "inf": math.inf, "nan": math.nan, "newaxis": None,
    "float64": float, "int64": int, "bool_": bool, "ndarray": Array,
    "asarray": lambda a, dtype=None: a if isinstance(a, Array) and not dtype else array(a, dtype),
    "array": array, "arange": arange, "linspace": linspace, "full": full,
    "zeros": lambda size, dtype=float: full(size, 0, dtype),
    "empty": lambda size, dtype=float: full(size, 0, dtype),
    "ones": lambda size, dtype=float: full(size, 1, dtype),
    "append": lambda a, b: Array(flat(a) + flat(b)),
    "concatenate": lambda parts: array([item for part in parts for item in part]),
    "column_stack": lambda parts: array(list(zip(*parts))), "stack": array, "vstack": array,
    "flatnonzero": lambda a: nonzero(flat(a))[0], "where": where, "around": rounded,
    "count_nonzero": over(lambda items: sum(map(bool, items))), "isclose": isclose,
    "allclose": lambda *both, **limits: all(flat(isclose(*both, **limits))),
    "errstate": lambda **kinds: contextlib.nullcontext(), "seterr": lambda **kinds: None,
    "linalg": SimpleNamespace(**LINALG),
}


def contents_of(module: str) -> dict[str, Any]:
    typing = {"NDArray": list, "ArrayLike": list}
    return {"numpy": NUMPY, "numpy.linalg": LINALG, "numpy.typing": typing}.get(module, {})
