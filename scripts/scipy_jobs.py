"""The jobs of scripts/against-scipy. Each takes the library and a CSR matrix, and sets up a race.

It returns None if the job has no meaning for that matrix. Our side gets its buffers and analyses
beforehand, and is timed with every other stage, counts included.
"""

from collections.abc import Callable
from ctypes import byref, c_double, c_float, c_int64, c_size_t
from dataclasses import dataclass
from functools import partial
from typing import Any, Literal

import numpy as np  # type: ignore[import-not-found, unused-ignore]
from scipy import linalg, sparse  # type: ignore[import-not-found, import-untyped, unused-ignore]
from scipy_binding import (
    DATATYPES,
    PLAIN,
    PREFIXES,
    TRANSPOSED,
    Array,
    Dtype,
    Library,
    Matrix,
    scalar,
)

MOST_DENSE_VALUES, MOST_TERMS = 4_000_000, 8_000_000
random = np.random.default_rng(1)


@dataclass
class Race:
    steps: list[Callable[[], None]]
    result: Any  # which the steps fill
    theirs: Callable[[], Any]  # returns the same
    restore: Callable[[], Any] = lambda: None  # untimed, before either side
    least_bytes: int = 0  # that the job must move, if it aims at a share of the bandwidth


def values(shape: int | tuple[int, ...], dtype: Dtype) -> Array:
    drawn = random.random(shape, np.float32) * 2 - 1
    drawn[drawn == 0] = 1  # SciPy would drop its entry from a pattern
    if np.dtype(dtype).kind == "c":
        drawn = drawn + 1j * drawn[::-1]
    return (drawn * 9 if dtype == np.int8 else drawn).astype(dtype)


def narrowed(array: Array, kind: str) -> Array:
    """An array of floats in 16 bits, or any array as it is."""
    if kind == "bf16":
        return (array.view(np.uint32) >> 16).astype(np.uint16)
    return array.astype(np.float16) if kind == "f16" else array


def blank(expected: Matrix) -> Matrix:
    result = expected.copy()
    for name in ("data", "indices", "indptr", "row", "col"):
        getattr(result, name, np.zeros(1)).fill(0)
    return result


def arrays(a: Matrix) -> tuple[Array, Array, Array]:
    return a.data, a.indptr, a.indices


def typed(a: Matrix, name: str) -> str:
    return PREFIXES[a.dtype.char] + name


def with_blocks(a: Matrix, side: int) -> Matrix:
    """Each entry of the top rows becomes a block, which leaves about as many values."""
    top = a[: a.shape[0] // side**2] if a.shape[0] > 1 else a[:, : a.shape[1] // side**2]
    blocks = values((top.nnz, side, side), a.dtype)
    cols = top.indices.max() + 1
    shape = (top.shape[0] * side, cols * side)
    return sparse.bsr_array((blocks, top.indices, top.indptr), shape=shape)


def product(
    lib: Library, a: Matrix, form: str = "csr", width: int = 0, op: int = PLAIN, narrow: str = ""
) -> Race:
    a = with_blocks(a, int(form[3:])) if form.startswith("bsr") else a.asformat(form)
    op_a = a.T if op == TRANSPOSED else a
    sum_type = np.dtype(np.int32) if a.dtype == np.int8 else a.dtype
    columns = (width,) if width else ()
    x = values((op_a.shape[1], *columns), a.dtype)
    y = np.zeros((op_a.shape[0], *columns), sum_type)
    name, ops = ("spmm", (op, PLAIN)) if width else ("spmv", (op,))
    left, right = lib.sparse(a, narrowed(a.data, narrow)), lib.dense(narrowed(x, narrow))
    terms = (scalar(1, sum_type), left, right, scalar(0, sum_type), lib.dense(y))
    start = (*ops, *terms, DATATYPES[sum_type.char], 0)
    buffer = lib.buffer(name, *start, 1, last=(None,))
    size = byref(c_size_t(buffer.size))
    lib.step(name, *start, 2, size, buffer)()
    return Race([lib.step(name, *start, 3, size, buffer)], y, lambda: op_a @ x)


def sddmm(lib: Library, a: Matrix, depth: int = 16, narrow: str = "") -> Race:
    left, right = (values((size, depth), a.dtype) for size in a.shape)
    c, rows = a.copy(), a.tocoo().row
    factors = (lib.dense(narrowed(left, narrow)), lib.dense(narrowed(right, narrow)))
    terms = (scalar(1, a.dtype), *factors, scalar(0, a.dtype), lib.sparse(c))
    start = (PLAIN, TRANSPOSED, *terms, DATATYPES[a.dtype.char], 0)
    buffer = lib.buffer("sddmm_buffer_size", *start)

    def theirs() -> Array:  # in parts that stay in the cache
        parts = [slice(first, first + 4096) for first in range(0, a.nnz, 4096)]
        taken = ((left.take(rows[p], 0), right.take(a.indices[p], 0)) for p in parts)
        return np.concatenate([np.einsum("ij,ij->i", *pair) for pair in taken])

    return Race([lib.step("sddmm", *start, buffer)], c.data, theirs)


def spgemm(lib: Library, a: Matrix) -> Race | None:
    b = a if a.shape[0] == a.shape[1] else a.T.tocsr()
    terms_before_row = np.append(0, np.diff(b.indptr)[a.indices].cumsum())[a.indptr]
    a = a[: max(1, np.searchsorted(terms_before_row, MOST_TERMS) - 1)]

    def theirs() -> Matrix:  # sorted, as ours is
        c = a @ b
        c.sort_indices()
        return c

    c = blank((a.astype(bool) @ b.astype(bool)).astype(a.dtype))
    empty = lib.sparse(sparse.csr_array(c.shape, dtype=a.dtype))
    terms = (scalar(1, a.dtype), lib.sparse(a), lib.sparse(b), None, empty, lib.sparse(c))
    start = (PLAIN, PLAIN, *terms, DATATYPES[a.dtype.char], 0)
    buffer = lib.buffer("spgemm", *start, 1, last=(None,))
    size = byref(c_size_t(buffer.size))
    return Race([lib.step("spgemm", *start, stage, size, buffer) for stage in (2, 3)], c, theirs)


def csrgeam(lib: Library, a: Matrix) -> Race:
    # A's pattern, shifted by one along its longer side.
    coo, by_rows = a.tocoo(), a.shape[0] > a.shape[1]
    places = ((coo.row + by_rows) % a.shape[0], (coo.col + (not by_rows)) % a.shape[1])
    b = sparse.csr_array((values(a.nnz, a.dtype), places), shape=a.shape)
    c = blank((a.astype(bool) + b.astype(bool)).astype(a.dtype))
    one, descr = scalar(1, a.dtype), lib.descr
    patterns = [part for m in (a, b) for part in (descr, m.nnz, m.indptr, m.indices)]
    terms = [part for m in (a, b) for part in (one, descr, m.nnz, *arrays(m))]
    count = lib.step("csrgeam_nnz", *a.shape, *patterns, descr, c.indptr, scalar(0, np.int32))
    fill = lib.step(typed(a, "csrgeam"), *a.shape, *terms, descr, *arrays(c))
    return Race([count, fill], c, lambda: a + b)


def without_small(a: Matrix, limit: Callable[[Array], Any]) -> Matrix:
    sizes = abs(a.data)
    c = sparse.csr_array(
        (a.data * (sizes > limit(sizes)), a.indices.copy(), a.indptr.copy()), a.shape
    )
    c.eliminate_zeros()
    return c


def filter_race(a: Matrix, c: Matrix, steps: list[Any], theirs: Callable[[], Matrix]) -> Race:
    least_bytes = sum(part.nbytes for part in (a.data, a.indptr, *arrays(a), *arrays(c)))
    return Race(steps, c, theirs, least_bytes=least_bytes)


def compress(lib: Library, a: Matrix) -> Race:
    a.data[abs(abs(a.data) - 0.5) < 1e-6] = 1  # where two roundings of a modulus may disagree
    theirs = partial(without_small, a, lambda _: 0.5)
    c, counts = blank(theirs()), np.zeros(a.shape[0], np.int32)
    # A complex float travels in one register, as a double would.
    tolerances: dict[str, list[object]] = {
        "f": [c_float(0.5)],
        "F": [c_double(scalar(0.5, "F").view("d")[0])],
        "d": [c_double(0.5)],
        "D": [c_double(0.5), c_double(0)],
    }
    tolerance = tolerances[a.dtype.char]
    counted = (a.shape[0], lib.descr, a.data, a.indptr, counts, scalar(0, np.int32))
    filled = (*a.shape, lib.descr, *arrays(a), a.nnz, counts, *arrays(c))
    count = lib.step(typed(a, "nnz_compress"), *counted, *tolerance)
    fill = lib.step(typed(a, "csr2csr_compress"), *filled, *tolerance)
    return filter_race(a, c, [count, fill], theirs)


def prune(lib: Library, a: Matrix, by_percentage: bool = False) -> Race | None:
    if a.dtype.kind == "c":
        return None
    rank = (a.nnz + 1) // 2 - 1
    limit = (lambda sizes: np.partition(sizes, rank)[rank]) if by_percentage else (lambda _: 0.5)
    theirs = partial(without_small, a, limit)
    c, name = blank(theirs()), typed(a, "prune_csr2csr")
    how, info = ("_by_percentage", [lib.create("mat_info")]) if by_percentage else ("", [])
    level = c_double(50) if by_percentage else scalar(0.5, a.dtype)
    if by_percentage and a.dtype == np.float32:
        level = c_float(50)
    start = (*a.shape, a.nnz, lib.descr, *arrays(a), level, lib.descr)
    buffer = lib.buffer(f"{name}{how}_buffer_size", *start, *arrays(c), *info)
    count = lib.step(f"{name}_nnz{how}", *start, c.indptr, scalar(0, np.int32), *info, buffer)
    fill = lib.step(f"{name}{how}", *start, *arrays(c), *info, buffer)
    return filter_race(a, c, [count, fill], theirs)


def dense_part(a: Matrix) -> Matrix:
    side = int(MOST_DENSE_VALUES**0.5)
    rows = min(a.shape[0], max(side, MOST_DENSE_VALUES // a.shape[1]))
    return a[:rows, : MOST_DENSE_VALUES // rows]


def to_dense(lib: Library, a: Matrix, order: Literal["C", "F"] = "C") -> Race:
    a = dense_part(a)
    ours, theirs = (np.zeros(a.shape, a.dtype, order) for _ in range(2))
    start = (lib.sparse(a), lib.dense(ours), 0)
    buffer = lib.buffer("sparse_to_dense", *start, last=(None,))
    step = lib.step("sparse_to_dense", *start, byref(c_size_t(buffer.size)), buffer)
    return Race([step], ours, lambda: a.toarray(out=theirs))


def from_dense(lib: Library, a: Matrix) -> Race:
    a = dense_part(a)
    dense, c = a.toarray(), blank(a)
    start = (lib.dense(dense), lib.sparse(c), 0)
    buffer = lib.buffer("dense_to_sparse", *start, last=(None,))
    sizes = (None, byref(c_size_t(buffer.size)))  # for the count and for the fill
    steps = [lib.step("dense_to_sparse", *start, size, buffer) for size in sizes]
    return Race(steps, c, lambda: sparse.csr_array(dense))


def convert(lib: Library, a: Matrix, source: str, target: str) -> Race:
    a = with_blocks(a, 3) if "bsr" in (source, target) else a
    a = a.asformat(source)
    theirs = partial(a.tobsr, (3, 3)) if target == "bsr" else partial(a.asformat, target, True)
    c = blank(theirs())
    pair = (lib.sparse(a), lib.sparse(c))
    descr = lib.create("sparse_to_sparse_descr", *pair, 0)
    lib.bind("sparse_to_sparse_permissive", descr)()
    steps = []
    for stage in (0, 1):
        buffer = lib.buffer("sparse_to_sparse_buffer_size", descr, *pair, stage)
        steps.append(lib.step("sparse_to_sparse", descr, *pair, stage, buffer.size, buffer))
        steps[-1]()
    return Race(steps, c, theirs)


def sort_rows(lib: Library, a: Matrix) -> Race:
    order = np.lexsort((random.random(a.nnz), a.tocoo().row))
    shuffled, columns = a.data[order], a.indices[order]
    c, their_c, positions = a.copy(), a.copy(), np.zeros(a.nnz, np.int32)

    def restore() -> None:
        for matrix in (c, their_c):
            matrix.indices[:], matrix.data[:], matrix.has_sorted_indices = columns, shuffled, False

    start = (*a.shape, a.nnz)
    buffer = lib.buffer("csrsort_buffer_size", *start, c.indptr, c.indices)
    steps = [
        lib.step("create_identity_permutation", a.nnz, positions),
        lib.step("csrsort", *start, lib.descr, c.indptr, c.indices, positions, buffer),
        lib.step(typed(a, "gthr"), a.nnz, shuffled, c.data, positions, 0),
    ]
    return Race(steps, c, lambda: their_c.sort_indices() or their_c, restore)


def extract(lib: Library, a: Matrix) -> Race | None:
    if a.shape[0] != a.shape[1]:
        return None
    c = blank(sparse.tril(a, format="csr"))
    pair = (lib.sparse(a), lib.sparse(c))
    lib.bind("spmat_set_attribute", pair[1], 2, scalar(3, np.int32), 4)()  # triangular
    descr = lib.create("extract_descr", *pair, 0)
    steps = []
    for stage in (0, 1):
        buffer = lib.buffer("extract_buffer_size", descr, *pair, stage)
        steps.append(lib.step("extract", descr, *pair, stage, buffer.size, buffer))
    steps.insert(1, lib.step("extract_nnz", descr, byref(c_int64())))
    return Race(steps, c, lambda: sparse.tril(a, format="csr"))


def solve(lib: Library, a: Matrix) -> Race | None:
    if a.shape[0] != a.shape[1]:
        return None
    diagonal = sparse.diags_array((2 * np.diff(a.indptr) + 1).astype(a.dtype))
    lower = (sparse.tril(a, -1) + diagonal).tocsr()
    x, y = values(a.shape[0], a.dtype), np.zeros(a.shape[0], a.dtype)
    terms = (scalar(1, a.dtype), lib.sparse(lower), lib.dense(x), lib.dense(y))
    start = (PLAIN, *terms, DATATYPES[a.dtype.char], 0)
    buffer = lib.buffer("spsv", *start, 1, last=(None,))
    size = byref(c_size_t(buffer.size))
    lib.step("spsv", *start, 2, size, buffer)()
    step = lib.step("spsv", *start, 3, size, buffer)
    return Race([step], y, lambda: sparse.linalg.spsolve_triangular(lower, x))


def tridiagonal(lib: Library, a: Matrix) -> Race | None:
    rows = a.shape[0]
    if rows != a.shape[1]:
        return None
    bands, b = values((3, rows), a.dtype), values(rows, a.dtype)
    bands[1] += 4
    bands[0, 0] = bands[2, -1] = 0
    x = b.copy()
    start = (rows, 1, np.roll(bands[2], 1), bands[1], np.roll(bands[0], -1), x, rows)
    buffer = lib.buffer(typed(a, "gtsv_buffer_size"), *start)
    theirs = partial(linalg.solve_banded, (1, 1), bands, b, check_finite=False)
    return Race([lib.step(typed(a, "gtsv"), *start, buffer)], x, theirs, lambda: np.copyto(x, b))


def sparse_dot(lib: Library, a: Matrix) -> Race:
    y, result = values(a.shape[1], a.dtype), scalar(0, a.dtype)
    step = lib.step(typed(a, "doti"), a.nnz, a.data, a.indices, y, result, 0)
    return Race([step], result, lambda: np.atleast_1d(a.data @ y.take(a.indices)))


def diagonal(lib: Library, a: Matrix) -> Race:
    d = np.zeros(min(a.shape), a.dtype)
    return Race([lib.step("ext_diagonal", lib.sparse(a), lib.dense(d))], d, a.diagonal)


def scale(lib: Library, a: Matrix) -> Race:
    left, right = (values(size, a.dtype) for size in a.shape)
    c = a.copy()
    step = lib.step("ext_scale", lib.dense(left), lib.sparse(c), lib.dense(right))

    def theirs() -> Array:
        return np.repeat(left, np.diff(a.indptr)) * a.data * right.take(a.indices)

    return Race([step], c.data, theirs, lambda: np.copyto(c.data, a.data))


def permute(lib: Library, a: Matrix) -> Race:
    rows, cols = (random.permutation(size).astype(np.int32) for size in a.shape)
    c = blank(a)

    def theirs() -> Matrix:  # sorted, as ours is
        b = a[rows][:, cols]
        b.sort_indices()
        return b

    return Race([lib.step("ext_permute", lib.sparse(a), rows, cols, lib.sparse(c))], c, theirs)


Job = Callable[..., Race | None]

# These also take values of 8 and 16 bits.
PRODUCTS: dict[str, Job] = {
    "SpMV": product,
    "Transposed SpMV": partial(product, op=TRANSPOSED),
    "COO SpMV": partial(product, form="coo"),
    "BSR SpMV": partial(product, form="bsr3"),
    "SpMM, 4 columns": partial(product, width=4),
    "SpMM, 32 columns": partial(product, width=32),
    "Transposed SpMM": partial(product, width=16, op=TRANSPOSED),
    "BSR SpMM": partial(product, form="bsr4", width=16),
}
JOBS: dict[str, Job] = PRODUCTS | {
    "SDDMM": sddmm,
    "Sparse product": spgemm,
    "Sparse sum": csrgeam,
    "Compress": compress,
    "Prune": prune,
    "Prune by percentage": partial(prune, by_percentage=True),
    "Lower triangle": extract,
    "CSR to dense by rows": to_dense,
    "CSR to dense by columns": partial(to_dense, order="F"),
    "Dense to CSR": from_dense,
    **{
        f"{source.upper()} to {target.upper()}": partial(convert, source=source, target=target)
        for source, target in map(
            str.split, ("csr csc", "csr coo", "coo csr", "coo csc", "csr bsr", "bsr csr")
        )
    },
    "Sort rows": sort_rows,
    "Triangular solve": solve,
    "Tridiagonal solve": tridiagonal,
    "Sparse dot product": sparse_dot,
    "Diagonal": diagonal,
    "Scale": scale,
    "Permute": permute,
}
