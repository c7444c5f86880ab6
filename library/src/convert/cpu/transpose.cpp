// Transposition on a CPU is a counting sort. Each part of the entries has a counter for every
// column, but touches only those that it spans: few, if the matrix is banded. A single part counts
// in the result's offsets.
#include "convert/transpose.h"
#include "convert/entries.hpp"
#include "convert/tuning.hpp"
#include "parallel/alarm.hpp"
#include "parallel/bisect.hpp"
#include "parallel/counts.h"
#include "parallel/extent.hpp"
#include "parallel/narrow.hpp"
#include "parallel/parts.hpp"

#include <algorithm>

using namespace sp;

namespace {

template <class Array>
struct CountingSort {
    using Index = typename Array::Index;
    using Unsigned = std::make_unsigned_t<Index>;
    struct Span {
        Index begin, end;
        bool is_broken;            // the part's pattern
        bool is_scattered = false; // whether neighbouring entries mostly have far columns
    };

    sp_matrix A, T;
    int64_t parts;
    Span *spans;
    Index *counters; // for each part, and then the totals
    Alarm alarm;

    // A column outside the matrix counts as the last, and so cannot write outside an array.
    // `shift` is 1 for interleaved indices.
    auto clamped_columns(int shift) const
    {
        return
            [columns = Array(sp_col_indices(&A)), last = Unsigned(A.cols - 1), shift](Index entry) {
                return static_cast<Index>(smaller<Unsigned>(columns[entry << shift], last));
            };
    }

    Index first_entry(int64_t part) const
    {
        const EntryRange all = Extent(sp_extent_of(&A)).entries();
        return static_cast<Index>(all.begin + start_of_part(all.end - all.begin, parts, part));
    }

    // Once a column's entries are placed, its counter is where the next column starts.
    Array counters_of(int64_t part) const
    {
        if (parts > 1) return sp_indices_of(counters + part * A.cols, counter_type(), 0);
        return sp_indices_of(sp_index_at(sp_offsets(&T), 1), T.offset_type, 0);
    }

    static rocsparse_indextype counter_type()
    {
        return sizeof(Index) == 4 ? rocsparse_indextype_i32 : rocsparse_indextype_i64;
    }

    // Those of the rows that are this part's to judge.
    bool has_broken_offsets(int64_t part) const
    {
        const CheckedOffsets offsets(sp_offsets(&A), A.rows, A.nnz);
        return A.offsets && (offsets.of_all().is_broken ||
                             offsets.descend(start_of_part(A.rows, parts, part),
                                             start_of_part(A.rows, parts, part + 1)));
    }

    // Of those entries' indices, as far as they lie below `size`.
    Span span_of(Array indices, int64_t size, Index begin, Index end) const
    {
        Unsigned least = ~Unsigned{0};
        Unsigned most = 0;
        const auto take = [&](Index stride) {
            for (Index entry = begin; entry < end; ++entry) {
                least = smaller<Unsigned>(least, indices[entry * stride]);
                most = larger<Unsigned>(most, indices[entry * stride]);
            }
        };
        sp_index_stride(&A) == 1 ? take(1) : take(2);
        const auto last = static_cast<Index>(smaller<Unsigned>(most, size - 1));
        return {static_cast<Index>(smaller<Unsigned>(least, last)), last + 1,
                most >= static_cast<Unsigned>(size)};
    }

    // The counters are for columns as they are stored.
    void count_checked(Index *counts, int64_t first, int64_t last) const
    {
        const auto *columns = static_cast<const Index *>(A.col_indices);
#pragma GCC unroll 4
        for (int64_t entry = first; entry < last; ++entry) {
            ++counts[columns[entry]];
        }
    }

    void count(int64_t part) const
    {
        const auto column = clamped_columns(sp_index_stride(&A) - 1);
        const Index begin = first_entry(part), end = first_entry(part + 1);
        Span span{0, static_cast<Index>(A.cols), false};
        if (parts > 1) span = span_of(sp_col_indices(&A), A.cols, begin, end);
        const Array own = counters_of(part);
        for (Index i = span.begin; i < span.end; ++i) {
            own.set(i, 0);
        }
        int64_t in_wide_stretches = 0;
        for (Index first = begin, last = 0; first < end; first = last) {
            last = first + smaller<Index>(end - first, tuning::cpu_transpose::stretch);
            const Span met = span_of(sp_col_indices(&A), A.cols, first, last);
            if (met.end - met.begin > tuning::cpu_transpose::near_columns)
                in_wide_stretches += last - first;
            span.is_broken = span.is_broken || met.is_broken;
            if constexpr (sizeof(Index) == 4) {
                if (!met.is_broken && sp_index_stride(&A) == 1) {
                    count_checked(own.data - A.properties.base, first, last);
                    continue;
                }
            }
            for (Index entry = first; entry < last; ++entry) {
                const Index i = column(entry);
                own.set(i, own[i] + 1);
            }
        }
        span.is_scattered = in_wide_stretches > (end - begin) / 2;
        if (!A.offsets && span_of(sp_row_indices(&A), A.rows, begin, end).is_broken) alarm.raise();
        span.is_broken = span.is_broken || has_broken_offsets(part);
        spans[part] = span;
    }

    // Replaces each count by the sum of the earlier parts'.
    void add_up(Index first, Index last) const
    {
        Index *totals = counters + parts * A.cols;
        std::fill(totals + first, totals + last, 0);
        for (int64_t part = 0; part < parts; ++part) {
            Index *own = counters + part * A.cols;
            const Index end = smaller(last, spans[part].end);
            for (Index i = larger(first, spans[part].begin); i < end; ++i) {
                const Index count = own[i];
                own[i] = totals[i];
                totals[i] += count;
            }
        }
    }

    // Sets the part's counters to the stored offsets of its first entries.
    void start_counters(int64_t part) const
    {
        const Array next = counters_of(part);
        const Array starts(sp_offsets(&T));
        const Span span = spans[part];
        if (parts > 1) {
            for (Index i = span.begin; i < span.end; ++i) {
                next.set(i, next[i] + starts[i] + starts.base);
            }
            return;
        }
        starts.set(0, 0);
        for (Index i = 0, start = starts.base; i < span.end; ++i) {
            const Index count = next[i];
            next.set(i, start);
            start += count;
        }
    }

    template <class Value>
    __attribute__((flatten, noinline)) void scatter(int64_t part, const Indices sources) const
    {
        constexpr int lead = tuning::cpu_transpose::lead;
        const int shift = sp_index_stride(&A) - 1;
        const auto column = clamped_columns(shift);
        Array next = counters_of(part);
        next.base = T.properties.base; // so that the last counters are the result's offsets
        const Array rows(sp_col_indices(&T));
        const int64_t index_size = sizeof(Index) == 4 ? 4 : sp_index_size(T.index_type);
        const auto *from = static_cast<const Value *>(A.values);
        auto *to = from ? static_cast<Value *>(T.values) : nullptr;
        const Index end = first_entry(part + 1);
        const auto place = [=](Index row, Index entry) {
            // Scattered stores would each wait for their cache line.
            const Index later = next[column(smaller<Index>(entry + lead, end - 1))];
            fetch_early(reinterpret_cast<char *>(rows.data), later * index_size);
            if (to) fetch_early(to, later);
            const Index own = column(entry);
            const Index position = next[own];
            next.set(own, position + 1);
            rows.set(position, row);
            if (to) to[position] = from[entry];
            if (sources.data) sources.set(position, entry);
        };
        Index entry = first_entry(part);
        if (!A.offsets) {
            for (const Array named(sp_row_indices(&A)); entry < end; ++entry) {
                place(named[entry << shift], entry);
            }
            return;
        }
        const Array offsets(sp_offsets(&A));
        for (Index row = first_at_least<Index>(offsets, 1, A.rows, entry + 1) - 1; entry < end;
             ++row) {
            for (const Index stop = smaller(offsets[row + 1], end); entry < stop; ++entry) {
                place(row, entry);
            }
        }
    }

    // The same for 32-bit arrays with values, once the count has found them sound. The bases come
    // off the arrays once.
    template <class Value, bool Fetches>
    __attribute__((flatten, noinline)) void scatter_checked(int64_t part) const
    {
        const int base = T.properties.base;
        const auto *columns = static_cast<const Index *>(A.col_indices);
        Index *next = counters_of(part).data - A.properties.base;
        Index *rows = static_cast<Index *>(T.col_indices) - base;
        const auto *from = static_cast<const Value *>(A.values);
        auto *to = static_cast<Value *>(T.values) - base;
        const int64_t end = first_entry(part + 1);
        const auto place = [=](Index stored_row, int64_t entry) {
            if constexpr (Fetches) {
                const Index later =
                    next[columns[smaller(entry + tuning::cpu_transpose::lead, end - 1)]];
                fetch_early(rows, later);
                fetch_early(to, later);
            }
            const Index position = next[columns[entry]]++;
            rows[position] = stored_row;
            to[position] = from[entry];
        };
        int64_t entry = first_entry(part);
        const Array named(A.offsets ? sp_offsets(&A) : sp_row_indices(&A));
        if (!A.offsets) {
            for (; entry < end; ++entry) {
                place(named.data[entry] + (base - named.base), entry);
            }
            return;
        }
        for (Index row = first_at_least<Index>(named, 1, A.rows, entry + 1) - 1; entry < end;
             ++row) {
            for (const int64_t stop = smaller<int64_t>(named[row + 1], end); entry < stop;
                 ++entry) {
                place(row + base, entry);
            }
        }
    }

    template <class Value>
    void fill(int64_t part, Indices sources) const
    {
        start_counters(part);
        if constexpr (sizeof(Index) == 4) {
            const bool is_plain = A.values && T.values && !sources.data && sp_index_stride(&A) == 1;
            if (is_plain && !spans[part].is_broken) {
                return spans[part].is_scattered ? scatter_checked<Value, true>(part)
                                                : scatter_checked<Value, false>(part);
            }
        }
        scatter<Value>(part, sources);
        if (!spans[part].is_broken) return;
        const Array starts(sp_offsets(&T));
        starts.set(static_cast<Index>(A.cols), -1 - starts.base);
        alarm.raise();
    }

    rocsparse_status run(sp_call *call, sp_indices sources)
    {
        // The counters take at most 16 bytes for each entry, as the caller's buffer does.
        const int workers = workers_for(A.nnz, 16 / sizeof(Index) * A.nnz / A.cols - 1);
        parts = workers;
        spans = scratch_for<Span>(call, parts);
        counters = static_cast<Index *>(
            sp_scratch(call, parts > 1 ? A.cols : 0, (parts + 1) * sizeof(Index)));
        if (!spans || !counters) return rocsparse_status_memory_error;
        TRY(for_parts(call, workers, parts, parts, [*this](int, int64_t part, int64_t) {
            with_vectors([&](auto /*widest*/) { count(part); });
        }));
        if (parts > 1) {
            TRY(for_parts(call, workers,
                          sp_divide_up(A.cols, tuning::cpu_transpose::columns_per_part), A.cols,
                          [*this](int, int64_t first, int64_t last) { add_up(first, last); }));
            TRY(sp_prefix_sum(call, A.cols,
                              sp_indices_of(counters + parts * A.cols, counter_type(), 0),
                              sp_offsets(&T)));
        }
        return with_value_size(A.value_type, [&](auto value) {
            return for_parts(call, workers, parts, parts, [=, *this](int, int64_t part, int64_t) {
                fill<decltype(value)>(part, sources);
            });
        });
    }
};

} // namespace

rocsparse_status sp_transpose_on_cpu(sp_call *call, const sp_matrix *A, const sp_matrix *T,
                                     sp_indices sources)
{
    sp_matrix source = *A;
    if (sp_is_coo(A)) source.offset_type = A->index_type;
    if (is_narrow(source) && is_narrow(*T))
        return CountingSort<NarrowIndices>{*A, *T, 0, nullptr, nullptr, call}.run(call, sources);
    return CountingSort<AnyIndices>{*A, *T, 0, nullptr, nullptr, call}.run(call, sources);
}
