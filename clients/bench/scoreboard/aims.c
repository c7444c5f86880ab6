/* The rows of the scoreboard. A job whose options are not listed gets a row of its own. */
#include "bench/scoreboard/scoreboard.h"

#define MAIN "The main job"
#define CONVERT "Conversions and sorts"
#define DENSE "Products with dense operands"
#define COMBINE "Sums and products of sparse matrices"
#define SOLVE "Solvers"
#define SMALL "Small problems"

// clang-format off
const aim aims[] = {
    {MAIN, "CSR SpMV, f64", "-f csrmv -r d", .target = 1.15},
    {MAIN, "Transposed SpMV", "-f csrmv -r d --transposeA T", .target = 1.1},
    {MAIN, "Compress, f32, tolerance 0.5", "-f csr2csr_compress --alpha 0.5", .target = 4},
    {MAIN, "Prune by 90%, f32", "-f prune_csr2csr_by_percentage --percentage 90", .target = 25},
    {MAIN, "Prune dense f32 by threshold, 10% kept", "-f prune_dense2csr --threshold 0.9",
     0.6, .measure = COPY_SHARE},
    {MAIN, "Prune dense f32 by 90%", "-f prune_dense2csr_by_percentage --percentage 90",
     .target = 25},

    {CONVERT, "csr2csc, f64", "-f csr2csc -r d", .target = 1.5},
    {CONVERT, "Sort shuffled COO", "-f coosort", .target = 8},
    {CONVERT, "csrsort", "-f csrsort", .target = 2},
    {CONVERT, "csr2bsr, f64", "-f csr2bsr -r d --blockdim 3", .target = 2},
    {CONVERT, "csr2coo", "-f csr2coo", 0.6, .measure = COPY_SHARE},
    {CONVERT, "coo2csr", "-f coo2csr", 0.6, .measure = COPY_SHARE},
    {CONVERT, "csr2ell, f64", "-f csr2ell -r d", 0.6, .measure = COPY_SHARE},
    {CONVERT, "csr2hyb, f64", "-f csr2hyb -r d", 0.6, .measure = COPY_SHARE},
    {CONVERT, "Dense f32 to CSR, 10% kept", "-f dense_to_sparse_csr --percentage 90", .target = 2},
    {CONVERT, "CSR to dense", "-f sparse_to_dense_csr --percentage 90", 0.6, .measure = COPY_SHARE},

    {DENSE, "SpMM, f32, row-major, 32 columns", "-f csrmm --order 0 -n 32", .target = 1.4},
    {DENSE, "SpMM, f32, row-major, 128 columns", "-f csrmm --order 0 -n 128", .target = 1.4},
    {DENSE, "SpMM, f32, column-major, 32 columns", "-f csrmm --order 1 -n 32", .target = 1.2},
    {DENSE, "SpMM, f16, 128 columns", "-f csrmm --order 0 -n 128 --datatype f16", .target = 1.2},
    {DENSE, "SDDMM, depth 128", "-f sddmm --formatA 2 --order 0 --transposeB T -k 128",
     .target = 1.3},
    {DENSE, "COO SpMV, f64", "-f coomv -r d", .target = 1.1},
    {DENSE, "Sliced ELL SpMV, f64", "-f sellmv -r d --slicesize 32", .target = 1.1},
    {DENSE, "BSR SpMV, f64", "-f bsrmv -r d --blockdim 3", .target = 1.1},
    {DENSE, "The slowest of even rows, mostly empty rows and one full row",
     "-f csrmv_uneven -r d -k 4194304 -z 4000000", 0, COPY_SHARE, "SpMV"},
    {DENSE, "The slowest of even rows, mostly empty rows and one full row",
     "-f csrmm_uneven --order 0 -k 4194304 -z 4000000", 0, COPY_SHARE, "SpMM"},

    {COMBINE, "A·A, f64, all stages", "-f csrgemm -r d", .target = 2.5},
    {COMBINE, "A·A, its values again", "-f csrgemm_reuse -r d", .target = 1},
    {COMBINE, "A + Aᵀ", "-f csrgeam -r d", .target = 1.5},

    {SOLVE, "Lower solve, f64", "-f csrsv -r d", .target = 1.3},
    {SOLVE, "Lower solve's analysis", "-f csrsv -r d", 1.5, .measure = ANALYSIS_RATIO},
    {SOLVE, "Solve with 32 right-hand sides", "-f csrsm -r d -k 32", .target = 1.2},
    {SOLVE, "ILU0", "-f csrilu0 -r d", .target = 1.5},
    {SOLVE, "ILU0 with analysis", "-f csrilu0 -r d", 5, .measure = RATIO_WITH_ANALYSIS},
    {SOLVE, "IC0", "-f csric0 -r d", .target = 1.5},
    {SOLVE, "IC0 with analysis", "-f csric0 -r d", 5, .measure = RATIO_WITH_ANALYSIS},
    {SOLVE, "BSR solve", "-f bsrsv -r d --blockdim 3", .target = 1.2},
    {SOLVE, "BSR ILU0", "-f bsrilu0 -r d --blockdim 3", .target = 1.2},
    {SOLVE, "Tridiagonal, f64", "-f gtsv -r d", 1.5, RATIO, "One long system"},
    {SOLVE, "Tridiagonal, f64", "-f gtsv_no_pivot_strided_batch -r d", 1.5, RATIO, "Strided batch"},
    {SOLVE, "Tridiagonal, f64", "-f gtsv_interleaved_batch -r d --gtsv_interleaved_alg 1",
     1.5, RATIO, "Interleaved, Thomas"},
    {SOLVE, "Tridiagonal, f64", "-f gtsv_interleaved_batch -r d",
     1.5, RATIO, "Interleaved, pivoting"},

    /* --file stands for any file. */
    {SMALL, "Small SpMV, f64", "--file - -f csrmv -r d", .target = 1},
    {SMALL, "Small SpMM, f32, 32 columns", "--file - -f csrmm --order 0 -n 32", .target = 1},
    {SMALL, "Small lower solve, f64", "--file - -f csrsv -r d", .target = 1},
    {0},
};
// clang-format on
