/* Puts a routine's columns in the order of rocSPARSE's client, with ours after those. */
#include "bench/bench.h"
#include "bench/family.h"

#include <string.h>

#define STATISTICS                                                        \
    " min_nnz_per_row max_nnz_per_row median_nnz_per_row min_nnz_per_col" \
    " max_nnz_per_col median_nnz_per_col"
#define POLICIES " analysis_policy solve_policy"
#define TRIANGLE " diag_type fill_mode" POLICIES
#define BYTES " GB/s msec"
#define FLOPS " GFlop/s GB/s msec"
#define ANALYSED_FLOPS " GFlop/s GB/s analysis_msec msec"

/* The first line that matches a function holds. A column that the routine has not added comes from
 * the options, or else is left out, as the statistics are unless they are asked for. */
// clang-format off
static const struct {
    const char *functions[6], *columns;
} legends[] = {
    {{"axpby"}, "size nnz_A alpha beta" FLOPS},
    {{"axpyi"}, "size nnz_A alpha" FLOPS},
    {{"doti", "dotci", "spvv", "rot", "roti"}, "nnz_A" FLOPS},
    {{"gather", "gthr", "gthrz", "scatter", "sctr"}, "nnz_A" BYTES},

    {{"bsrmv", "v2_spmv_bsr"},
     "transA M N nnz_A bdim_A bdir_A" STATISTICS " alpha beta algorithm" FLOPS},
    {{"csrmv_managed", "sellmv", "v2_spmv_sell"}, "M N nnz_A alpha beta algorithm" FLOPS},
    {{"c??mv", "coomv_aos", "ellmv", "csrmv_analysis", "v2_spmv*"},
     "transA M N nnz_A" STATISTICS " alpha beta algorithm" FLOPS},
    {{"bsrxmv"}, "M N bdim_A bdir_A mask_size alpha beta" FLOPS},
    {{"gebsrmv"}, "M N nnzb_A rbdim_A cbdim_A bdir_A alpha beta" FLOPS},
    {{"hybmv"}, "M N nnz_A alpha beta partition ell_width GFlop/s msec"},
    {{"gemvi"}, "M N nnz_A transA alpha beta" FLOPS},

    {{"c??mm", "bellmm"}, "M N K nnz_A alpha beta algorithm" FLOPS},
    {{"*mm_batched"},
     "M N K nnz_A batch_count_A batch_count_B batch_count_C alpha beta algorithm" FLOPS},
    {{"bsrmm"}, "M N K dir_A transA transB nnzb_A bdim_A nnz_B nnz_C alpha beta" FLOPS},
    {{"gebsrmm"}, "M N K bdir_A transA transB nnzb_A rbdim_A cbdim_A nnz_B nnz_C alpha beta" FLOPS},
    {{"gemmi"}, "M N K transA transB nnz_A nnz_B nnz_C alpha beta" FLOPS},
    {{"sddmm"}, "format transA transB M N K nnz_A alpha beta algorithm" FLOPS},
    {{"sddmm_batched_*"}, "transA transB M N K nnz_A batch_count_A batch_count_B batch_count_C"
                          " alpha beta algorithm" FLOPS},

    {{"csrgeam", "spgeam"}, "transA transB M N nnz_A nnz_B nnz_C alpha beta" FLOPS},
    {{"bsrgeam"}, "Mb Nb bdim_A nnzb_A nnzb_B nnzb_C alpha beta" ANALYSED_FLOPS},
    {{"csrgemm"}, "transA transB M N K nnz_A nnz_B nnz_C nnz_D alpha beta" ANALYSED_FLOPS},
    {{"csrgemm_reuse"}, "M N K nnz_A nnz_B nnz_C nnz_D alpha beta" FLOPS},
    {{"bsrgemm"},
     "transA transB Mb Nb Kb bdim_A nnzb_A nnzb_B nnzb_C nnzb_D alpha beta" ANALYSED_FLOPS},

    {{"c??sv", "ellsv", "spitsv_csr"}, "M nnz_A alpha algorithm" FLOPS},
    {{"sptrsv"}, "M nnz_A bdim_A alpha algorithm" FLOPS},
    {{"c??sm", "sptrsm"}, "M nnz_A nrhs alpha algorithm" FLOPS},
    {{"csritsv"}, "M nnz_A alpha nfreeiter nmaxiter pivot transA" TRIANGLE ANALYSED_FLOPS},
    {{"bsrsv"}, "M nnz_A alpha pivot transA" TRIANGLE " analysis_msec" FLOPS},
    {{"bsrsm"}, "M nnz_A nrhs bdim_A alpha pivot transA transX" TRIANGLE ANALYSED_FLOPS},

    {{"csrilu0", "csric0"}, "M nnz_A pivot singular_pivot" POLICIES " GB/s analysis_msec msec"},
    {{"bsrilu0", "bsric0"}, "M nnzb_A bdim_A pivot bdir_A" POLICIES " analysis_msec" BYTES},
    {{"spilu0", "spic0", "spildlt0"}, "M nnz_A nnzb_A bdim_A" BYTES},
    {{"csritilu0*"}, "M nnz_A maxiter freeiter tol presolve msec buffer_size"},
    {{"gtsv", "gtsv_no_pivot"}, "M N" BYTES},
    {{"g?sv_*_batch"}, "M batch_count_A batch_stride" BYTES},
    {{"csrcolor"}, "M nnz_A frac msec"},

    {{"csr2coo", "coo2csr", "hyb2csr", "check_matrix_c??", "check_matrix_ell"}, "M N nnz_A" BYTES},
    {{"csr2csc"}, "M N nnz_A action" BYTES},
    {{"csr2ell"}, "M N ell_width ell_nnz" BYTES},
    {{"ell2csr"}, "M N csr_nnz" BYTES},
    {{"csr2hyb", "check_matrix_hyb"}, "M N ell_nnz coo_nnz" BYTES},
    {{"csr2bsr", "bsr2csr"}, "M N Mb Nb bdim_A nnzb_A" BYTES},
    {{"csr2gebsr", "gebsr2csr"}, "M N Mb Nb rbdim_A cbdim_A nnzb_A" BYTES},
    {{"gebsr2gebsc"}, "Mb Nb nnzb_A rbdim_A cbdim_A action" BYTES},
    {{"gebsr2gebsr"},
     "M N Mb_A Nb_A Mb_C Nb_C rbdim_A cbdim_A rbdim_C cbdim_C nnzb_A nnzb_C" BYTES},
    {{"bsrpad_value"}, "M Mb bdim_A" BYTES},
    {{"dense2c??", "c??2dense"}, "M N LD nnz_A" BYTES},
    {{"nnz"}, "M N LD nnz_A dir_A" BYTES},
    {{"dense_to_sparse_bell"}, "M N LD order" BYTES},
    {{"dense_to_sparse_*", "sparse_to_dense_*"}, "order M N LD nnz_A" BYTES},
    {{"extract"}, "M N nnz_A fill_mode diag_type" BYTES},

    {{"csr2csr_compress", "prune_csr2csr*"}, "M N nnz_A nnz_C threshold percentage" BYTES},
    {{"prune_dense2csr"}, "M N LD nnz_A threshold" BYTES},
    {{"prune_dense2csr_by_percentage"}, "M M nnz_A percentage" BYTES},

    {{"csrsort", "cscsort"}, "M N nnz_A permute" BYTES},
    {{"coosort"}, "M N nnz_A permute dir_A" BYTES},
    {{"spsort_coo"}, "M N nnz_A batch_count_A dir_A" BYTES},
    {{"spsort_*"}, "M N nnz_A batch_count_A batch_count_B" BYTES},
    {{"identity", "inverse_permutation"}, "N" BYTES},

    {{"check_matrix_gebs?"}, "Mb Nb nnzb_A" BYTES},
    {{"check_spmat"}, "M N nnz_A Mb Nb bdim_A nnzb_A" BYTES},
};

/* The columns that show an option's value by name. */
static const struct {
    const char *column, *option, *names[3];
} choices[] = {
    {"transA", "transposeA", {"NT", "T", "CT"}},
    {"transB", "transposeB", {"NT", "T", "CT"}},
    {"transX", "transposeB", {"NT", "T", "CT"}},
    {"diag_type", "diag", {"ND", "UD"}},
    {"fill_mode", "uplo", {"L", "U"}},
    {"analysis_policy", "apolicy", {"reuse", "force"}},
    {"dir_A", "direction", {"row", "column"}},
    {"bdir_A", "direction", {"row", "column"}},
    {"action", "action", {"num", "sym"}},
};

/* Those that show the only value that there is, or that nothing was measured. */
static const struct {
    const char *column, *value;
} constants[] = {
    {"algorithm", "default"}, {"solve_policy", "auto"}, {"permute", "yes"},
    {"GFlop/s", "0.00"}, {"GB/s", "0.00"}, {"analysis_msec", "0.00"}, {"msec", "0.00"},
};
// clang-format on

static const char *implied_value(const options *set, const char *column)
{
    for (size_t i = 0; i < sizeof choices / sizeof *choices; ++i) {
        if (strcmp(choices[i].column, column) != 0) continue;
        return choices[i].names[option_choice(set, choices[i].option)];
    }
    for (size_t i = 0; i < sizeof constants / sizeof *constants; ++i) {
        if (strcmp(constants[i].column, column) == 0) return constants[i].value;
    }
    return NULL;
}

static const char *legend_of(const options *set)
{
    for (size_t i = 0; i < sizeof legends / sizeof *legends; ++i) {
        if (function_matches(set, legends[i].functions)) return legends[i].columns;
    }
    return NULL;
}

/* Moves the first column of that name, from `place` on, to `place`. False if there is none. */
static bool bring_forward(bench *b, const char *name, int place)
{
    for (int i = place; i < b->column_count; ++i) {
        if (strcmp(b->columns[i].name, name) != 0) continue;
        const report_column found = b->columns[i];
        memmove(&b->columns[place + 1], &b->columns[place], (size_t)(i - place) * sizeof found);
        b->columns[place] = found;
        return true;
    }
    return false;
}

void arrange_columns(bench *b)
{
    const char *legend = legend_of(b->options);
    if (!legend) return;
    char *names = arena_text(
        b->memory, "%s iter iters_inner verified function import ctype itype jtype", legend);
    int place = 0;
    char *rest = NULL;
    for (const char *name = strtok_r(names, " ", &rest); name; name = strtok_r(NULL, " ", &rest)) {
        if (!bring_forward(b, name, place)) {
            const char *implied = implied_value(b->options, name);
            if (!implied) continue;
            add_text(b, name, implied);
            bring_forward(b, name, place);
        }
        ++place;
    }
}
