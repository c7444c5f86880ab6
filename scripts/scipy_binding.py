"""Calls a host build of the library on NumPy's arrays, which are its device memory too."""

import ctypes
from collections.abc import Callable
from contextlib import ExitStack
from ctypes import byref, c_int64, c_size_t, c_void_p
from functools import partial
from typing import Any, TypeAlias

import numpy as np  # type: ignore[import-not-found, unused-ignore]

Array: TypeAlias = Any  # a NumPy array
Matrix: TypeAlias = Any  # a SciPy matrix of any format
Dtype: TypeAlias = Any  # a NumPy type, or its letter

PLAIN, TRANSPOSED, INT32 = 111, 112, 2
# NumPy has no bfloat16, so its bits go as uint16.
DATATYPES = {"e": 150, "f": 151, "d": 152, "F": 154, "D": 155, "b": 160, "i": 162, "H": 168}
PREFIXES = {"f": "s", "d": "d", "F": "c", "D": "z"}


def scalar(value: float, dtype: Dtype) -> Array:
    return np.array([value], dtype)


def as_argument(value: object) -> object:
    if isinstance(value, np.ndarray):
        assert value.dtype != np.int64, "the jobs' indices have 32 bits"
        return value.ctypes.data_as(c_void_p)  # which keeps the array alive
    return c_int64(int(value)) if isinstance(value, int | np.integer) else value


class Library(ExitStack):
    """With a handle. What is created through it is destroyed when its `with` ends."""

    def __init__(self, path: str) -> None:
        super().__init__()
        self.library = ctypes.CDLL(path)
        self.library.rocsparse_ext_last_error.restype = ctypes.c_char_p
        self.handle, self.descr = self.create("handle"), self.create("mat_descr")

    def bind(self, name: str, *arguments: object) -> Callable[[], None]:
        """The call, with its arguments converted beforehand."""
        function = partial(self.library[f"rocsparse_{name}"], *map(as_argument, arguments))

        def call() -> None:
            if function() != 0:
                raise RuntimeError(self.library.rocsparse_ext_last_error().decode())

        return call

    def step(self, name: str, *arguments: object) -> Callable[[], None]:
        return self.bind(name, self.handle, *arguments)

    def buffer(self, name: str, *arguments: object, last: tuple[object, ...] = ()) -> Array:
        """Of the size that the function returns after those arguments."""
        size = c_size_t()
        self.step(name, *arguments, byref(size), *last)()
        return np.zeros(max(size.value, 8), np.uint8)

    def create(self, kind: str, *arguments: object, destroyer: str = "") -> c_void_p:
        made = c_void_p()
        create = self.bind(f"create_{kind}", byref(made), *arguments)
        create()
        self.callback(lambda _keeps_the_arrays: None, create)
        self.callback(self.bind(f"destroy_{destroyer or kind}", made))
        return made

    def dense(self, array: Array) -> c_void_p:
        datatype = DATATYPES[array.dtype.char]
        if array.ndim == 1:
            return self.create("dnvec_descr", array.size, array, datatype)
        by_columns = not array.flags.c_contiguous
        ld = array.shape[0 if by_columns else 1]
        return self.create("dnmat_descr", *array.shape, ld, array, datatype, by_columns)

    def sparse(self, a: Matrix, values: Array = None) -> c_void_p:
        values = a.data if values is None else values
        types = (INT32, 0, DATATYPES[values.dtype.char])
        if a.format == "coo":
            rest = (*a.shape, a.nnz, a.row, a.col, values, *types)
        elif a.format == "bsr":
            side = a.blocksize[0]
            sizes = (a.shape[0] // side, a.shape[1] // side, a.indices.size, 0, side)
            rest = (*sizes, a.indptr, a.indices, values, INT32, *types)
        else:
            rest = (*a.shape, a.indices.size, a.indptr, a.indices, values, INT32, *types)
        return self.create(f"{a.format}_descr", *rest, destroyer="spmat_descr")
