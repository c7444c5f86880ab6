// Which kernel multiplies a matrix of blocks.
#include "parallel/tile_product.hpp"
#include "spmm/blocks/blocks.h"
#include "spmm/blocks/dense_operands.hpp"
#include "spmm/blocks/tuning.hpp"

using namespace sp;
using namespace sp::blocks;
using namespace tuning::block_tiles;

namespace {

bool is_filled(int64_t size, int64_t side)
{
    return 100 * size >= least_percent_filled * sp_divide_up(size, side) * side;
}

bool suits_tiles(const sp_mm &product)
{
    const int64_t rows = product.A.block_rows;
    const int64_t cols = product.C.cols;
    if (sp_value_size(product.B.type) <= 2) return rows >= least_rows && rows * cols >= least_sums;
    return product.B.type == rocsparse_datatype_f64_r && is_filled(cols, square_side) &&
           is_filled(rows, rows <= LowDoubles::rows ? +LowDoubles::rows : +HighDoubles::rows);
}

bool reads_turned(const sp_mm &product)
{
    const size_t bytes = product.A.block_cols * sp_value_size(product.B.type);
    return suits_tiles(product) && is_turned(product.B) && bytes % sizeof(Chunk) == 0 &&
           bytes >= least_turned_bytes;
}

} // namespace

bool sp_suits_block_mm(const sp_mm *product)
{
    const sp_matrix &A = product->A;
    return has_lanes && sp_has_blocks(&A) && A.block_rows > 1 && !product->transposed &&
           A.value_type == product->B.type && product->B.rows <= INT32_MAX &&
           A.block_rows <= INT32_MAX / A.block_cols && product->C.cols <= SP_MOST_PACKED_COLS;
}

size_t sp_block_mm_scratch_size(sp_mm product)
{
    product.B.values = nullptr;
    return reads_turned(product) ? 0 : sp_pack_size(product.B);
}

rocsparse_status sp_block_mm(sp_call *call, sp_mm product)
{
    if (!reads_turned(product)) TRY(sp_pack(call, &product.B));
    return suits_tiles(product) ? sp_block_mm_by_tiles(call, &product)
                                : sp_block_mm_by_strips(call, &product);
}
