// One pass over the arrays, in slices that know nothing of rows. Rows strictly ascend if every
// index that is no larger than the one before it starts a row. So the slices of the indices count
// such descents, and those of the offsets take off the ones at which a row starts.
#include "solve/survey.h"

#include "solve/fingerprint.hpp"
#include "validate/input.h"

using namespace sp;

namespace {

struct Findings {
    int64_t slots, descents;
    int32_t is_broken, has_several_patterns;
};

// So that not even an extreme index overflows.
Indices as_stored(sp_indices indices)
{
    return sp_indices_of(indices.data, indices.type, 0);
}

// A slice's words are 32 bits each.
int log_of_words(rocsparse_indextype type)
{
    return type == rocsparse_indextype_i64 ? 1 : 0;
}

int log_of_words_per_entry(const sp_matrix &R)
{
    return log_of_words(R.index_type) + (R.format == rocsparse_format_coo_aos ? 1 : 0);
}

struct Survey : Kernel<> {
    Fingerprint fingerprint;
    Indices offsets, row_indices, columns; // the first two are null in a format without them
    int64_t rows, nnz, base;
    int index_stride, offset_shift, entry_shift;
    bool has_padding;
    Findings *findings;

    SP_DEVICE void operator()(Block block, Shared & /*shared*/)
    {
        const Group<> group;
        const int64_t slots = offsets.data ? clamped(offsets[rows]) : nnz;
        if (block.index == 0 && block.rank == 0) findings->slots = slots;
        fingerprint.print.words[1] = slots << entry_shift;

        const auto load = [](const uint32_t *word) { return *word; };
        const int64_t end = smaller(fingerprint.slices, (block.index + 1) * slices_per_block);
        int64_t descents = 0;
        for (int64_t i = block.index * slices_per_block + group.index; i < end; i += block.groups) {
            begin_round();
            const Fingerprint::Slice own = fingerprint.slice(i);
            if (is_plain(own)) {
                platform::vectorise([&] {
                    descents +=
                        own.is_of_first_array ? -take_offsets(i, own) : take_columns(i, own);
                });
                continue;
            }
            keep_hash(i, own, load);
            if (!own.is_of_first_array) {
                const int64_t first = own.first >> entry_shift;
                const int count = own.count >> entry_shift;
                descents +=
                    row_indices.data ? check_pairs(first, count) : check_columns(first, count);
            } else if (offsets.data) {
                descents -= check_offsets(own.first >> offset_shift, own.count >> offset_shift);
            }
        }
        descents = block.sum(descents);
        if (block.rank == 0 && descents != 0) atomic_add(&findings->descents, descents);
    }

    SP_DEVICE int64_t clamped(int64_t offset) const
    {
        return smaller(larger(offset, base) - base, nnz);
    }

    SP_DEVICE bool is_valid(int64_t index) const
    {
        return static_cast<uint64_t>(index) - base < static_cast<uint64_t>(rows);
    }

    template <class Load>
    SP_DEVICE void keep_hash(int64_t i, Fingerprint::Slice own, Load load) const
    {
        const uint64_t hash = fingerprint.hash(own, load);
        if (Group<>().rank == 0) fingerprint.print.hashes[i] = hash;
    }

    // A slice of CSR with 32-bit indices, and at neither end of its array. It is checked in the
    // loop that hashes it, without a branch: a GPU sends all its loads together, and a CPU takes it
    // in vectors.
    SP_DEVICE bool is_plain(Fingerprint::Slice own) const
    {
        return offsets.data && offset_shift == 0 && entry_shift == 0 && nnz > 1 &&
               nnz < INT32_MAX && own.first > 0 && own.count == Fingerprint::slice_words &&
               (!own.is_of_first_array || own.first + own.count <= rows);
    }

    // These five return the descents that the lane has met.

    SP_DEVICE int take_offsets(int64_t i, Fingerprint::Slice own) const
    {
        const uint32_t *indices = fingerprint.print.arrays[1];
        const auto most = static_cast<uint32_t>(nnz);
        bool is_broken = false;
        int descents = 0;
        keep_hash(i, own, [&](const uint32_t *word) {
            const uint32_t begin = word[0] - static_cast<uint32_t>(base);
            const uint32_t end = word[1] - static_cast<uint32_t>(base);
            is_broken |= (end < begin) | (end > most);
            const bool follows_entry = (begin > 0) & (begin < end) & (end <= most);
            const uint32_t entry = follows_entry ? begin : 1;
            descents += follows_entry & (indices[entry] <= indices[entry - 1]);
            return word[0];
        });
        return report(is_broken, descents);
    }

    SP_DEVICE int take_columns(int64_t i, Fingerprint::Slice own) const
    {
        uint32_t highest = 0;
        int descents = 0;
        keep_hash(i, own, [&](const uint32_t *word) {
            highest = larger(highest, word[0] - static_cast<uint32_t>(base));
            descents += word[0] <= word[-1];
            return word[0];
        });
        return report(highest >= rows, descents);
    }

    SP_DEVICE int check_offsets(int64_t first, int count) const
    {
        const Group<> group;
        bool is_broken = false;
        int descents = 0;
        for (int64_t row = first + group.rank; row < smaller(first + count, rows);
             row += group.size) {
            const int64_t begin = offsets[row];
            const int64_t end = offsets[row + 1];
            if (begin < base || end < begin || end - base > nnz || (row == 0 && begin != base)) {
                is_broken = true;
            } else if (begin > base && begin < end) {
                descents += columns[begin - base] <= columns[begin - base - 1];
            }
        }
        return report(is_broken, descents);
    }

    SP_DEVICE int check_columns(int64_t first, int count) const
    {
        const Group<> group;
        bool is_broken = false;
        int descents = 0;
        for (int64_t entry = first + group.rank; entry < first + count; entry += group.size) {
            const int64_t column = columns[entry];
            is_broken |= !is_valid(column) && !(has_padding && column == -1);
            descents += entry > 0 && column <= columns[entry - 1];
        }
        return report(is_broken, descents);
    }

    SP_DEVICE int check_pairs(int64_t first, int count) const
    {
        const Group<> group;
        bool is_broken = false;
        int descents = 0;
        for (int64_t entry = first + group.rank; entry < first + count; entry += group.size) {
            const int64_t at = entry * index_stride;
            const int64_t row = row_indices[at];
            const int64_t column = columns[at];
            is_broken |= !is_valid(row) || !is_valid(column);
            if (entry == 0) continue;
            const int64_t before = row_indices[at - index_stride];
            descents += row < before || (row == before && column <= columns[at - index_stride]);
        }
        return report(is_broken, descents);
    }

    SP_DEVICE int report(bool is_broken, int descents) const
    {
        if (is_broken) store_relaxed(&findings->is_broken, int32_t{1});
        return descents;
    }
};

// A batch that has offsets for each matrix must repeat them.
rocsparse_status compare_members(sp_call *call, const sp_matrix &A, Findings *findings)
{
    if (A.batch_count <= 1 || A.offsets_stride == 0 || !A.offsets) return rocsparse_status_success;
    const Indices offsets = as_stored(sp_offsets(&A));
    const int64_t length = A.rows + 1;
    const int64_t stride = A.offsets_stride;
    return for_each(call, (A.batch_count - 1) * length, [=] SP_LAMBDA(int64_t i) {
        if (offsets[(i / length + 1) * stride + i % length] == offsets[i % length]) return;
        store_relaxed(&findings->has_several_patterns, int32_t{1});
    });
}

} // namespace

sp_fingerprint sp_arrays_to_hash(const sp_matrix *A, int64_t slots)
{
    const sp_matrix R = sp_by_rows(A);
    const auto words = [](const void *array) { return static_cast<const uint32_t *>(array); };
    const int64_t count = slots << log_of_words_per_entry(R);
    switch (R.format) {
    case rocsparse_format_coo:
        return {{words(R.row_indices), words(R.col_indices)}, {count, count}, nullptr};
    case rocsparse_format_coo_aos: return {{nullptr, words(R.row_indices)}, {0, count}, nullptr};
    case rocsparse_format_ell: return {{nullptr, words(R.col_indices)}, {0, count}, nullptr};
    default:
        return {{words(R.offsets), words(R.col_indices)},
                {(R.rows + 1) << log_of_words(R.offset_type), count},
                nullptr};
    }
}

int64_t sp_slice_count(const sp_fingerprint *fingerprint)
{
    return Fingerprint(*fingerprint, nullptr).slices;
}

rocsparse_status sp_survey_pattern(sp_call *call, const sp_matrix *A, sp_survey *survey,
                                   sp_fingerprint *fingerprint)
{
    const sp_matrix R = sp_by_rows(A);
    const bool is_ell = R.format == rocsparse_format_ell;
    sp_fingerprint whole = sp_arrays_to_hash(A, A->nnz);
    const int64_t slices = sp_slice_count(&whole);
    Findings *findings = nullptr;
    TRY(allocate(call, slices, &whole.hashes));
    TRY(allocate(call, 1, &findings));
    TRY_HIP(call, hipMemsetAsync(findings, 0, sizeof *findings, call->stream));
    TRY(launch(call, sp_divide_up(slices, slices_per_block),
               Survey{{},
                      Fingerprint(whole, nullptr),
                      as_stored(sp_offsets(&R)),
                      as_stored(sp_row_indices(&R)),
                      as_stored(sp_col_indices(&R)),
                      R.rows,
                      R.nnz,
                      R.properties.base,
                      sp_index_stride(&R),
                      log_of_words(R.offset_type),
                      log_of_words_per_entry(R),
                      is_ell,
                      findings}));
    TRY(compare_members(call, *A, findings));
    Findings found;
    TRY(sp_read_back(call, &found, findings, sizeof found));
    if (found.is_broken) {
        sp_matrix first = *A;
        first.batch_count = 1;
        TRY(sp_refuse_broken(call, &first, SP_ANY_ORDER));
        return sp_fail(call, rocsparse_status_invalid_value, "the matrix's pattern is broken");
    }
    ENSURE(call, !found.has_several_patterns, not_implemented,
           "the matrices of the batch have different offsets, but must share one pattern");
    *survey = {found.slots, found.descents == 0 && !is_ell};
    *fingerprint = sp_arrays_to_hash(A, found.slots);
    fingerprint->hashes = whole.hashes;
    return rocsparse_status_success;
}
