#include "parallel/pieces.h"

/* Pieces have from this many slots to twice as many. That keeps their counts under 1% of
 * a matrix of floats. */
enum {
    SHORTEST_PIECE = 128
};

static int64_t pieces_per_row(int64_t row_length)
{
    return row_length < SHORTEST_PIECE ? 1 : row_length / SHORTEST_PIECE;
}

size_t sp_pieces_scratch_size(int64_t rows, int64_t row_length)
{
    const int64_t per_row = pieces_per_row(row_length);
    if (per_row == 1) return 0;
    return sp_scratch_size(1, sizeof(uint64_t)) + sp_scratch_size(rows * per_row, sizeof(int32_t));
}

rocsparse_status sp_cut_pieces(sp_call *call, int64_t rows, int64_t row_length, uint64_t stamp,
                               sp_pieces *pieces)
{
    const int64_t per_row = pieces_per_row(row_length);
    *pieces = (sp_pieces){
        .rows = rows,
        .row_length = row_length,
        .per_row = per_row,
        .length = (int)sp_divide_up(row_length, per_row),
        .expected_stamp = stamp,
    };
    if (per_row == 1) return rocsparse_status_success;
    pieces->stamp = sp_scratch(call, 1, sizeof *pieces->stamp);
    pieces->counts = sp_scratch(call, rows * per_row, sizeof *pieces->counts);
    return pieces->stamp && pieces->counts ? rocsparse_status_success
                                           : rocsparse_status_memory_error;
}

uint64_t sp_stamp(const uint64_t *arguments, int count)
{
    uint64_t stamp = 0;
    for (int i = 0; i < count; ++i) {
        stamp = (stamp ^ stamp >> 29 ^ arguments[i]) * 0x9e3779b97f4a7c15U;
    }
    return stamp | 1;
}
