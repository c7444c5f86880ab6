/* rocSPARSE's other names for routines. */
#include "bench/bench.h"

static void run_bellmm(bench *b)
{
    run_as(b, "bellmm");
}

static void run_csritsv(bench *b)
{
    run_as(b, "csritsv");
}

BENCH_ROUTINE(bellmm_batched, run_bellmm, "bellmm, by the name that goes with batch counts")
BENCH_ROUTINE(spitsv_csr, run_csritsv, "csritsv, by the name of its generic routine")
