#include "convert/coo.h"

#include "parallel/bisect.hpp"
#include "parallel/visit_entries.hpp"

using namespace sp;

namespace {

struct WriteRow {
    Indices rows;

    SP_DEVICE void prepare() const {}
    SP_DEVICE Nothing load(int64_t /*entry*/) const { return {}; }
    SP_DEVICE void visit(int64_t row, int64_t entry, Nothing /*item*/) const
    {
        rows.set(entry, row);
    }
};

// Each entry writes the offsets of the rows since its predecessor's. One past the end closes them.
struct MarkRowStarts : Kernel<> {
    static constexpr int run = 8;
    static constexpr int items = run * threads;

    Indices row_indices, offsets;
    int64_t rows, nnz;

    SP_DEVICE void operator()(Block block, Shared & /*shared*/) const
    {
        const int64_t end = smaller(nnz + 1, (block.index + 1) * items);
        for (int64_t start = block.index * items; start < end; start += run * block.size) {
            int64_t before[run];
            int64_t own[run];
            SP_UNROLL
            for (int i = 0; i < run; ++i) {
                const int64_t entry = start + i * block.size + block.rank;
                before[i] = row_indices[smaller(larger<int64_t>(entry, 1), nnz) - 1];
                own[i] = row_indices[smaller(entry, nnz - 1)];
            }
            SP_UNROLL
            for (int i = 0; i < run; ++i) {
                const int64_t entry = start + i * block.size + block.rank;
                mark(entry == 0 ? 0 : larger<int64_t>(before[i] + 1, 0),
                     entry == nnz ? rows : smaller(own[i], rows), entry);
            }
        }
    }

    // A run of empty rows is work for the whole group.
    SP_DEVICE void mark(int64_t first, int64_t last, int64_t entry) const
    {
        const Group<> group;
        if (first == last) offsets.set(first, entry);
        for (uint32_t owners = group.ballot(first < last); owners; owners &= owners - 1) {
            const int owner = lowest_bit(owners);
            const int64_t end = group.shuffle(last, owner);
            for (int64_t row = group.shuffle(first, owner) + group.rank; row <= end;
                 row += group.size) {
                offsets.set(row, entry - group.rank + owner);
            }
        }
    }
};

} // namespace

rocsparse_status sp_offsets_to_rows(sp_call *call, int64_t rows, int64_t nnz, sp_indices offsets,
                                    sp_indices row_indices)
{
    if (rows == 0 || nnz == 0) return rocsparse_status_success;
    const sp_matrix A = sp_row_structure(rows, nnz, offsets);
    sp_tiles tiles;
    TRY(sp_find_tiles(call, &A, nullptr, &tiles));
    return visit_entries(call, tiles, WriteRow{row_indices});
}

rocsparse_status sp_rows_to_offsets(sp_call *call, int64_t rows, int64_t nnz,
                                    sp_indices row_indices, sp_indices offsets)
{
    // A search for each row is faster where rows are long, and where most are empty.
    if (nnz > rows && nnz / 64 < rows) {
        return launch(call, nnz / MarkRowStarts::items + 1,
                      MarkRowStarts{{}, row_indices, offsets, rows, nnz});
    }
    const Indices from(row_indices);
    const Indices to(offsets);
    return for_each(call, rows + 1,
                    [=] SP_LAMBDA(int64_t row) { to.set(row, first_at_least(from, 0, nnz, row)); });
}
