#include "bench/family.h"

#include <fnmatch.h>

bool function_matches(const options *set, const char *const *patterns)
{
    for (; *patterns; ++patterns) {
        if (fnmatch(*patterns, option_text(set, "function"), 0) == 0) return true;
    }
    return false;
}

family family_of(const options *set)
{
    if (FUNCTION_IS(set, "*mv", "*mv_*")) return VECTOR_PRODUCT;
    if (FUNCTION_IS(set, "sddmm*")) return SAMPLED_PRODUCT;
    if (FUNCTION_IS(set, "*gemm", "*gemm_reuse")) return SPARSE_PRODUCT;
    if (FUNCTION_IS(set, "*mm", "*mm_*", "gemmi")) return DENSE_PRODUCT;
    if (FUNCTION_IS(set, "*sv", "spitsv_csr")) return SOLVE_OF_ONE;
    if (FUNCTION_IS(set, "*sm")) return SOLVE_OF_MANY;
    if (FUNCTION_IS(set, "*ilu0*", "*ic0", "*ildlt0")) return FACTORISATION;
    return FUNCTION_IS(set, "*dense*", "nnz") ? DENSE_CONVERSION : OTHER_FAMILY;
}

static bool has_oblong_blocks(const options *set)
{
    return FUNCTION_IS(set, "*gebs*", "statistics");
}

/* Each kind of function prefers its own option, and takes the other kind's in its absence. */
static int64_t block_side(const options *set, const char *oblong)
{
    const bool is_square = has_oblong_blocks(set)
                               ? option_given(set, "blockdim") && !option_given(set, oblong)
                               : option_given(set, "blockdim");
    return option_integer(set, is_square ? "blockdim" : oblong);
}

shape block_shape(const options *set)
{
    return (shape){block_side(set, "row-blockdimA"), block_side(set, "col-blockdimA")};
}

static bool names_format_with_blocks(const options *set, const char *option)
{
    const int64_t format = option_integer(set, option);
    return format == rocsparse_format_bsr || format == rocsparse_format_bell;
}

void check_block_shape(const options *set)
{
    const shape block = block_shape(set);
    if (block.rows == block.cols || has_oblong_blocks(set)) return;
    if (FUNCTION_IS(set, "*bsr*", "*bell*") || names_format_with_blocks(set, "format") ||
        names_format_with_blocks(set, "formatA") || names_format_with_blocks(set, "formatB")) {
        give_up("%s has only square blocks, not %lld x %lld; give their side as --blockdim",
                option_text(set, "function"), (long long)block.rows, (long long)block.cols);
    }
}

shape generated_shape(const options *set)
{
    const family kind = family_of(set);
    const int64_t m = option_integer(set, "sizem");
    shape size = {m, option_integer(set, "sizen")};
    if (kind == DENSE_PRODUCT || kind == SPARSE_PRODUCT) size.cols = option_integer(set, "sizek");
    /* It is op(A) that has -m rows. */
    if (kind == DENSE_PRODUCT && *option_text(set, "transposeA") != 'N') {
        size = (shape){size.cols, m};
    }
    const bool is_square = kind == SOLVE_OF_ONE || kind == SOLVE_OF_MANY || kind == FACTORISATION;
    if ((is_square && !option_given(set, "sizen")) ||
        FUNCTION_IS(set, "bsrsm", "bsrpad_value", "csrcolor")) {
        size.cols = m;
    }
    if (FUNCTION_IS(set, "bsrmv", "v2_spmv_bsr", "gebsrmv", "gebsr2*", "bellmm*")) {
        size.rows *= block_shape(set).rows;
        size.cols *= block_shape(set).cols;
    }
    return size;
}
