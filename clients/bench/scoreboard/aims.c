/* The rows of both boards. A job of the first whose options are not listed gets a row of its own.
 */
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

const wide_aim wide_aims[] = {
    {"mv-f64-2m", "SpMV, f64, 2 M entries", "-f csrmv -r d", 1.15},
    {"mv-f32-2m", "SpMV, f32, 2 M entries", "-f csrmv", 1.15},
    {"mv-f64-30m", "SpMV, f64, 30 M entries", "-f csrmv -r d", 1.15},
    {"mv-f32-30m", "SpMV, f32, 30 M entries", "-f csrmv", 1.15},
    {"mv-unanalysed", "SpMV without analysis, 2 M", "-f csrmv --no-stage-analysis", 1.05},
    {"mv-transposed", "Transposed SpMV, 2 M and 30 M", "-f csrmv -r d --transposeA T", 1.15},
    {"mv-complex", "SpMV, double complex", "-f csrmv -r z", 1.1},
    {"mv-f16", "SpMV, f16", "-f csrmv --datatype f16", 1.15},

    {"mm-few-col", "SpMM, f64, 1 to 16 columns, column-major", "-f csrmm -r d --order 1", 1.8},
    {"mm-few-row", "SpMM, f64, 1 to 16 columns, row-major", "-f csrmm -r d --order 0", 1.8},
    {"mm-odd", "SpMM, f32, row-major, odd widths", "-f csrmm --order 0", 1.4},
    {"mm-transposed", "Transposed SpMM, f32, 64 columns",
     "-f csrmm --transposeA T --order 0 -n 64", 1.3},
    {"pruned-f32", "SpMM of pruned, f32", "-f csrmm --order 0", 1.5},
    {"pruned-f16", "SpMM of pruned, f16", "-f csrmm --order 0 --datatype f16", 3},
    {"bsr-f64", "BSR SpMM, f64, 32 columns", "-f bsrmm -r d -n 32", 1.2},
    {"bsr-f16", "BSR SpMM, f16, 1024 columns", "-f bsrmm --datatype f16 --order 0 -n 1024", 5},
    {"bell-f16", "Blocked ELL SpMM, f16, 1024 columns", "-f bellmm --datatype f16 --order 0", 1},
    {"sddmm-f32", "SDDMM, f32, depth 8 to 128",
     "-f sddmm --formatA 2 --order 0 --transposeB T", 1.5},
    {"sddmm-f16", "SDDMM, f16, depth 8 to 128",
     "-f sddmm --formatA 2 --order 0 --transposeB T --datatype f16", 1.5},

    {"gemm-square", "A·A, 0.2 M entries", "-f csrgemm -r d", 2},
    {"gemm-galerkin", "A·P and Pᵀ·(A·P)", "-f csrgemm -r d", 2},
    {"csr2csc-2m", "csr2csc, 2 M entries", "-f csr2csc -r d", 1.4},
    {"csr2csc-30m", "csr2csc, 30 M entries", "-f csr2csc -r d", 1.4},
    {"compress-200k", "Compress, 0.2 M entries", "-f csr2csr_compress --alpha 0.5", 1.3},
    {"compress-2m", "Compress, 2 M entries", "-f csr2csr_compress --alpha 0.5", 2},
    {"ilu0-2m", "ILU0, 2 M entries", "-f csrilu0 -r d", 1.5},
    {"ilu0-20m", "ILU0, 20 M entries", "-f csrilu0 -r d", 1.5},
    {"ic0-2m", "IC0, 2 M entries", "-f csric0 -r d", 1.5},
    {"ic0-20m", "IC0, 20 M entries", "-f csric0 -r d", 1.5},
    {0},
};
// clang-format on
