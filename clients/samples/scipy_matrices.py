"""Multiplies by a SciPy matrix on the device, through ctypes, and hands that to SciPy's solver.

LD_LIBRARY_PATH=PREFIX/lib python3 scipy_matrices.py
"""

import ctypes
from contextlib import ExitStack
from ctypes import byref, c_double, c_size_t, c_void_p
from typing import Any, TypeAlias

import numpy as np  # type: ignore[import-not-found, unused-ignore]
from scipy import sparse  # type: ignore[import-not-found, import-untyped, unused-ignore]
from scipy.sparse import linalg  # type: ignore[import-not-found, import-untyped, unused-ignore]

Array: TypeAlias = Any  # a NumPy array
Matrix: TypeAlias = Any  # a SciPy matrix of any format

# The HIP runtime that the library was built with comes along as its dependency.
library = ctypes.CDLL("librocsparse.so.1")
library.rocsparse_ext_last_error.restype = ctypes.c_char_p
library.hipGetErrorString.restype = ctypes.c_char_p
NO_TRANSPOSE, TO_DEVICE, TO_HOST = 111, 1, 2


def check(status: int) -> None:
    if status != 0:
        raise RuntimeError(library.rocsparse_ext_last_error().decode())


def check_hip(error: int) -> None:
    if error != 0:
        raise RuntimeError(library.hipGetErrorString(error).decode())


class DeviceMatrix(ExitStack):
    """A real matrix of under 2**31 entries, which stays on the device until its `with` ends."""

    def __init__(self, matrix: Matrix) -> None:
        super().__init__()
        csr = sparse.csr_matrix(matrix)
        self.shape, self.nnz, self.dtype = csr.shape, csr.nnz, np.dtype(np.float64)
        self.arrays = [
            self.upload(csr.data.astype(np.float64, casting="safe")),
            self.upload(csr.indptr.astype(np.int32)),
            self.upload(csr.indices.astype(np.int32)),
        ]
        self.handle, self.descr = self.create("handle"), self.create("mat_descr")

    def create(self, kind: str) -> c_void_p:
        made = c_void_p()
        check(library[f"rocsparse_create_{kind}"](byref(made)))
        self.callback(library[f"rocsparse_destroy_{kind}"], made)
        return made

    def upload(self, array: Array, owner: ExitStack | None = None) -> c_void_p:
        copy, size = c_void_p(), c_size_t(array.nbytes)
        check_hip(library.hipMalloc(byref(copy), size))
        (owner or self).callback(library.hipFree, copy)
        check_hip(library.hipMemcpy(copy, array.ctypes, size, TO_DEVICE))
        return copy

    def matvec(self, x: Array) -> Array:
        """A @ x. With this, `shape` and `dtype`, SciPy's solvers take the object as a matrix."""
        x = np.ascontiguousarray(x, np.float64).reshape(self.shape[1])
        y = np.zeros(self.shape[0])
        with ExitStack() as vectors:
            device_x, device_y = self.upload(x, vectors), self.upload(y, vectors)
            start = (self.handle, NO_TRANSPOSE, *self.shape, self.nnz, byref(c_double(1)))
            end = (None, device_x, byref(c_double(0)), device_y)
            check(library.rocsparse_dcsrmv(*start, self.descr, *self.arrays, *end))
            check_hip(library.hipMemcpy(y.ctypes, device_y, c_size_t(y.nbytes), TO_HOST))
        return y


def main() -> None:
    matrix = sparse.random(300, 300, density=0.02, random_state=1) + 10 * sparse.identity(300)
    x = np.linspace(0, 1, 300)
    with DeviceMatrix(matrix) as on_device:
        b = on_device.matvec(x)
        solution, _ = linalg.gmres(on_device, b, atol=0)
    print(f"A @ x differs from SciPy's by {np.abs(b - matrix @ x).max():.1e}")
    print(f"GMRES finds x to within {np.abs(solution - x).max():.1e}")


if __name__ == "__main__":
    main()
