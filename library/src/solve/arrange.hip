// Entries in any order are sorted by a key that has their row above their column. The sort is
// stable, so duplicates add up in the order in which they are stored.
#include "solve/arrange.h"

#include "parallel/bisect.hpp"
#include "parallel/counts.h"
#include "parallel/dispatch.hpp"
#include "parallel/sort.h"

using namespace sp;

namespace {

struct Totals {
    int64_t entries, sources, repeating_row;
};

// ELL's padding gets the row after the last.
rocsparse_status list_entries(sp_call *call, const sp_problem &problem, int64_t slots,
                              int column_bits, sp_pairs pairs)
{
    const sp_matrix R = sp_by_rows(&problem.A);
    const Indices offsets(sp_offsets(&R));
    const Indices row_indices(sp_row_indices(&R));
    const Indices columns(sp_col_indices(&R));
    const Indices keys(pairs.keys);
    const Indices sources(pairs.payload);
    const int64_t rows = R.rows;
    const int stride = sp_index_stride(&R);
    const bool transposes = sp_needs_transposing(&problem);
    return for_each(call, slots, [=] SP_LAMBDA(int64_t slot) {
        const int64_t row = offsets.data       ? first_at_least(offsets, 0, rows, slot + 1) - 1
                            : row_indices.data ? row_indices[slot * stride]
                                               : slot % rows;
        const int64_t column = columns[slot * stride];
        sources.set(slot, slot);
        if (column < 0) return keys.set(slot, rows << column_bits);
        keys.set(slot, transposes ? column << column_bits | row : row << column_bits | column);
    });
}

// Sets places[i] to the number of distinct entries among the first i keys. Blocks.
rocsparse_status count_entries(sp_call *call, Indices keys, int64_t slots, int64_t rows,
                               int column_bits, sp_indices places, Totals *totals)
{
    Totals *found = nullptr;
    TRY(allocate(call, 1, &found));
    TRY(for_each(call, 1, [=] SP_LAMBDA(int64_t) {
        *found = {0, first_at_least(keys, 0, slots, rows << column_bits), SP_NO_ROW};
    }));
    const Indices counts(places);
    TRY(for_each(call, slots, [=] SP_LAMBDA(int64_t i) {
        const int64_t row = keys[i] >> column_bits;
        const bool repeats = i > 0 && keys[i] == keys[i - 1];
        counts.set(i, row < rows && !repeats ? 1 : 0);
        if (repeats && row < load_relaxed(&found->repeating_row)) {
            atomic_min(&found->repeating_row, row);
        }
    }));
    TRY(sp_prefix_sum(call, slots, places, places));
    TRY(for_each(call, 1, [=] SP_LAMBDA(int64_t) { found->entries = counts[slots]; }));
    return sp_read_back(call, totals, found, sizeof *totals);
}

rocsparse_status write_pattern(sp_call *call, Indices keys, Indices places, int column_bits,
                               Totals totals, const sp_system &system)
{
    const Indices offsets(system.triangle.offsets);
    const Indices columns(system.triangle.columns);
    const Indices runs(system.runs);
    TRY(for_each(call, system.triangle.rows + int64_t{1}, [=] SP_LAMBDA(int64_t row) {
        offsets.set(row, places[first_at_least(keys, 0, totals.sources, row << column_bits)]);
    }));
    return for_each(call, totals.sources, [=] SP_LAMBDA(int64_t i) {
        if (i == 0 && runs.data) runs.set(totals.entries, totals.sources);
        if (places[i] == places[i + 1]) return;
        columns.set(places[i], keys[i] & ((int64_t{1} << column_bits) - 1));
        if (runs.data) runs.set(places[i], i);
    });
}

// Where the values of a system with sources are, and where their sorted copies.
template <class T>
struct ValueMap {
    Indices sources, runs;
    T *stored, *sorted;
    int64_t area, per_member, stored_stride;

    ValueMap(const sp_system &system, void *copy)
        : sources(system.sources), runs(system.runs), stored(static_cast<T *>(system.values)),
          sorted(static_cast<T *>(copy)),
          area(int64_t{system.triangle.block_dim} * system.triangle.block_dim),
          per_member(system.entries * area), stored_stride(system.values_stride)
    {
    }

    SP_DEVICE int64_t entry_of(int64_t i) const { return i % per_member / area; }

    // What that source holds of sorted value i.
    SP_DEVICE T &original(int64_t i, int64_t source) const
    {
        return stored[i / per_member * stored_stride + sources[source] * area + i % area];
    }
};

template <class T>
struct Gather : ValueMap<T> {
    SP_DEVICE void operator()(int64_t i) const
    {
        const Indices &runs = ValueMap<T>::runs;
        const int64_t entry = this->entry_of(i);
        const int64_t first = runs.data ? runs[entry] : entry;
        T sum = this->original(i, first);
        for (int64_t source = first + 1; runs.data && source < runs[entry + 1]; ++source) {
            sum += this->original(i, source);
        }
        this->sorted[i] = sum;
    }
};

template <class T>
struct Scatter : ValueMap<T> {
    SP_DEVICE void operator()(int64_t i) const
    {
        this->original(i, this->entry_of(i)) = this->sorted[i];
    }
};

int64_t values_per_member(const sp_system &system)
{
    return system.entries * system.triangle.block_dim * system.triangle.block_dim;
}

// A batch may share its values.
int64_t value_count(const sp_system &system)
{
    return values_per_member(system) * (system.values_stride ? system.batch_count : 1);
}

} // namespace

rocsparse_status sp_arrange_by_sorting(sp_call *call, const sp_problem *problem,
                                       sp_arrangement *arrangement, sp_system *system,
                                       int64_t *repeating_row)
{
    const int64_t rows = problem->A.rows;
    const int64_t slots = arrangement->slots;
    const int column_bits = sp_bits_for(rows - 1);
    sp_pairs pairs[2];
    for (sp_pairs &pair : pairs) {
        TRY(sp_scratch_indices(call, slots, rocsparse_indextype_i64, &pair.keys));
        TRY(sp_scratch_indices(call, slots + 1, system->sources.type, &pair.payload));
    }
    TRY(list_entries(call, *problem, slots, column_bits, pairs[0]));
    TRY(sp_sort_pairs(call, slots, column_bits + sp_bits_for(rows), &pairs[0], &pairs[1]));
    TRY(sp_release(call, pairs[1].keys.data));

    const sp_indices places = pairs[1].payload;
    Totals totals{};
    TRY(count_entries(call, pairs[0].keys, slots, rows, column_bits, places, &totals));
    arrangement->entries = system->entries = totals.entries;
    arrangement->sources = totals.sources;
    *repeating_row = totals.repeating_row;

    sp_triangle &triangle = system->triangle;
    system->sources = pairs[0].payload;
    triangle.offsets.data = sp_scratch(call, rows + 1, sp_index_size(triangle.offsets.type));
    triangle.columns.data = scratch_for<int32_t>(call, totals.entries);
    if (!triangle.offsets.data || !triangle.columns.data) return rocsparse_status_memory_error;
    if (totals.sources > totals.entries) {
        TRY(sp_scratch_indices(call, totals.entries + 1, system->runs.type, &system->runs));
    }
    TRY(write_pattern(call, pairs[0].keys, places, column_bits, totals, *system));
    TRY(sp_release(call, places.data));
    return sp_release(call, pairs[0].keys.data);
}

rocsparse_status sp_gather_values(sp_call *call, const sp_system *system, sp_system *sorted)
{
    const sp_system from = *system;
    *sorted = from;
    if (!from.sources.data) return rocsparse_status_success;
    sorted->values = sp_allocate(call, value_count(from), sp_value_size(from.type));
    if (!sorted->values) return rocsparse_status_memory_error;
    sorted->sources.data = sorted->runs.data = nullptr;
    if (from.values_stride) sorted->values_stride = values_per_member(from);
    return with_floating_type(from.type, [&](auto value) {
        return for_each(call, value_count(from), Gather<decltype(value)>{{from, sorted->values}});
    });
}

rocsparse_status sp_scatter_values(sp_call *call, const sp_system *sorted, const sp_system *system)
{
    if (!system->sources.data) return rocsparse_status_success;
    return with_floating_size(system->type, [&](auto value) {
        return for_each(call, value_count(*system),
                        Scatter<decltype(value)>{{*system, sorted->values}});
    });
}
