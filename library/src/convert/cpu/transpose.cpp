// Transposition on a CPU is a counting sort. Each part of the entries has a counter for every
// column, but touches only those that it spans: few, if the matrix is banded.
#include "convert/transpose.h"
#include "convert/entries.hpp"
#include "convert/tuning.hpp"
#include "parallel/alarm.hpp"
#include "parallel/bisect.hpp"
#include "parallel/checked_offsets.hpp"
#include "parallel/counts.h"
#include "parallel/narrow.hpp"
#include "parallel/parts.hpp"

#include <algorithm>

using namespace sp;

namespace {

template <class Array>
struct CountingSort {
    using Index = typename Array::Index;
    struct Span {
        Index begin, end;
        bool is_broken; // the part's pattern
    };

    sp_matrix A, T;
    int64_t parts;
    Span *spans;
    Index *counters; // for each part, and then the totals
    Alarm alarm;

    // A column outside the matrix counts as the last, and so cannot write outside an array.
    auto clamped_columns() const
    {
        using Unsigned = std::make_unsigned_t<Index>;
        return [columns = Array(sp_col_indices(&A)), last = Unsigned(A.cols - 1)](Index entry) {
            return static_cast<Index>(smaller<Unsigned>(columns[entry], last));
        };
    }

    Index first_entry(int64_t part) const
    {
        const EntryRange all = CheckedOffsets(sp_offsets(&A), A.rows, A.nnz).of_all();
        return static_cast<Index>(all.begin + (all.end - all.begin) * part / parts);
    }

    // Those of the rows that are this part's to judge.
    bool has_broken_offsets(int64_t part) const
    {
        const CheckedOffsets offsets(sp_offsets(&A), A.rows, A.nnz);
        const int64_t first = A.rows * part / parts;
        return offsets.of_all().is_broken || offsets[1] < offsets[0] ||
               offsets.have_fault(larger<int64_t>(first, 1), A.rows * (part + 1) / parts, 1);
    }

    Span span_of(Index begin, Index end) const
    {
        const auto column = clamped_columns();
        auto least = static_cast<Index>(A.cols - 1);
        Index most = 0;
        for (Index entry = begin; entry < end; ++entry) {
            least = smaller(least, column(entry));
            most = larger(most, column(entry));
        }
        return {smaller(least, most), most + 1, false};
    }

    bool has_bad_column(Index begin, Index end) const
    {
        using Unsigned = std::make_unsigned_t<Index>;
        const Array columns(sp_col_indices(&A));
        Unsigned most = 0;
        for (Index entry = begin; entry < end; ++entry) {
            most = larger<Unsigned>(most, columns[entry]);
        }
        return most >= static_cast<Unsigned>(A.cols);
    }

    void count(int64_t part) const
    {
        const auto column = clamped_columns();
        const Index begin = first_entry(part), end = first_entry(part + 1);
        Span span{0, static_cast<Index>(A.cols), false};
        if (parts > 1) with_vectors([&](auto /*bytes*/) { span = span_of(begin, end); });
        Index *own = counters + part * A.cols;
        std::fill(own + span.begin, own + span.end, 0);
        for (Index entry = begin; entry < end; ++entry) {
            ++own[column(entry)];
        }
        // Only the last column's counter can hide any that are outside.
        if (span.end == A.cols && own[A.cols - 1] > 0)
            with_vectors([&](auto /*bytes*/) { span.is_broken = has_bad_column(begin, end); });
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

    template <class Value>
    void scatter(int64_t part, Indices sources) const
    {
        constexpr int lead = tuning::cpu_transpose::lead;
        const Array offsets(sp_offsets(&A));
        const auto column = clamped_columns();
        const Array starts(sp_offsets(&T)), rows(sp_col_indices(&T));
        const auto *from = static_cast<const Value *>(A.values);
        auto *to = from ? static_cast<Value *>(T.values) : nullptr;
        Index *next = counters + part * A.cols;
        for (Index i = spans[part].begin, end = spans[part].end; i < end; ++i) {
            next[i] += starts[i];
        }
        if (spans[part].is_broken) {
            starts.set(static_cast<Index>(A.cols), -1 - starts.base);
            alarm.raise();
        }
        const Index end = first_entry(part + 1);
        Index entry = first_entry(part);
        const Index first_row = first_at_least<Index>(offsets, 1, A.rows, entry + 1) - 1;
        for (Index row = first_row; entry < end; ++row) {
            const Index stop = row + 1 < A.rows ? smaller(offsets[row + 1], end) : end;
            for (; entry < stop; ++entry) {
                // Scattered stores would each wait for their cache line.
                const Index later = next[column(smaller<Index>(entry + lead, end - 1))];
                fetch_early(static_cast<Index *>(rows.data), later);
                if (to) fetch_early(to, later);
                const Index place = next[column(entry)]++;
                rows.set(place, row);
                if (to) to[place] = from[entry];
                if (sources.data) sources.set(place, entry);
            }
        }
    }

    rocsparse_status run(sp_call *call, sp_indices sources)
    {
        // The counters take at most 16 bytes for each entry, as the caller's buffer does.
        const int workers = workers_for(A.nnz, 16 / sizeof(Index) * A.nnz / A.cols - 1);
        parts = workers;
        spans = scratch_for<Span>(call, parts);
        counters = static_cast<Index *>(sp_scratch(call, A.cols, (parts + 1) * sizeof(Index)));
        if (!spans || !counters) return rocsparse_status_memory_error;
        TRY(for_parts(call, workers, parts, parts,
                      [*this](int, int64_t part, int64_t) { count(part); }));
        TRY(for_parts(call, workers, sp_divide_up(A.cols, tuning::cpu_transpose::columns_per_part),
                      A.cols, [*this](int, int64_t first, int64_t last) { add_up(first, last); }));
        const auto type = sizeof(Index) == 4 ? rocsparse_indextype_i32 : rocsparse_indextype_i64;
        TRY(sp_prefix_sum(call, A.cols, sp_indices_of(counters + parts * A.cols, type, 0),
                          sp_offsets(&T)));
        return with_value_size(A.value_type, [&](auto value) {
            return for_parts(call, workers, parts, parts, [=, *this](int, int64_t part, int64_t) {
                scatter<decltype(value)>(part, sources);
            });
        });
    }
};

} // namespace

rocsparse_status sp_transpose_on_cpu(sp_call *call, const sp_matrix *A, const sp_matrix *T,
                                     sp_indices sources)
{
    if (is_narrow(*A) && is_narrow(*T))
        return CountingSort<NarrowIndices>{*A, *T, 0, nullptr, nullptr, call}.run(call, sources);
    return CountingSort<AnyIndices>{*A, *T, 0, nullptr, nullptr, call}.run(call, sources);
}
