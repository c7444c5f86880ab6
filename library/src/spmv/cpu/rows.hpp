// CSR times a vector or a matrix on a CPU: who takes which rows. Each thread finds its own part,
// so no analysis is needed. Only very long rows are split, and always into the same pieces, so no
// sum depends on the number of threads.
#pragma once

#include "core/matrix.h"
#include "parallel/bisect.hpp"
#include "parallel/checked_offsets.hpp"
#include "parallel/parts.hpp"
#include "spmv/tuning.hpp"

#include <algorithm>

namespace sp {

// In a product with a dense matrix of that many columns.
inline int64_t steps_per_entry(int64_t width)
{
    return sp_divide_up(width, tuning::cpu_rows::columns_per_step);
}

struct RowCutter {
    static constexpr int64_t row_steps = tuning::cpu_rows::row_steps;
    static constexpr int64_t piece = tuning::cpu_rows::piece;

    struct Cut {
        int64_t row, entry;
    };

    CheckedOffsets offsets;
    int64_t rows, steps;

    RowCutter(const sp_matrix &A)
        : offsets(sp_offsets(&A), A.rows, A.nnz), rows(A.rows), steps(A.nnz + row_steps * A.rows)
    {
    }

    // Within the matrix's entries, whatever the offsets hold.
    int64_t start_of(int64_t row) const
    {
        const EntryRange all = offsets.of_all();
        return std::clamp(offsets[row], all.begin, all.end);
    }

    // The last start of a row or piece up to that step. In a row longer than a piece, one starts at
    // each multiple of `piece` steps.
    Cut cut(int64_t step) const { return cut_among(step, 0, rows, -1); }

    // The same, where the row is known to be from `least` to `most`, and probably near the guess.
    Cut cut_among(int64_t step, int64_t least, int64_t most, int64_t guess) const
    {
        const int64_t first = start_of(0);
        // Broken offsets could lead the search astray, and leave rows out.
        if (step == 0) return {0, first};
        if (step == steps) return {rows, start_of(rows)};
        const int64_t row = first_near(least, most, guess, [&](int64_t i) {
            return offsets[i + 1] > first + step - row_steps * (i + 1);
        });
        const int64_t start = start_of(row);
        if (row == rows || start_of(row + 1) - start <= piece) return {row, start};
        const int64_t split = first + step / piece * piece - row_steps * row;
        return {row, std::clamp(split, start, start_of(row + 1))};
    }

    // Whether most rows differ in length from their neighbours, so that a CPU cannot predict their
    // ends. The sample does not depend on the number of threads.
    bool are_uneven() const
    {
        constexpr int places = tuning::cpu_rows::sampled_places;
        constexpr int neighbours = tuning::cpu_rows::sampled_neighbours;
        if (rows < tuning::cpu_rows::least_uneven_rows) return false;
        const auto length = [&](int64_t row) {
            return static_cast<uint64_t>(offsets[row + 1]) - offsets[row];
        };
        int changes = 0;
        for (int place = 0; place < places; ++place) {
            const int64_t first = start_of_part(rows, 2 * places, 2 * place + 1);
            for (int64_t row = first; row < first + neighbours; ++row) {
                changes += length(row) != length(row + 1) ? 1 : 0;
            }
        }
        return 2 * changes > places * neighbours;
    }

    // Whether what a thread takes overflows its own caches.
    bool are_large() const
    {
        return steps > tuning::cpu_rows::cached_steps * platform::thread_count();
    }
};

// Rows that follow each other, or one piece. Each result is their product plus beta times itself.
template <class T>
struct Run {
    Indices ends;
    int64_t first, last, entry; // the first row starts at that entry
    T beta;
    T *result;
    int64_t result_row; // or -1 for a piece
};

template <class T>
struct RowProducts : RowCutter {
    T *result;
    int64_t width, stride; // of its rows
    Scalar<T> beta;
    T *pieces = nullptr;           // the products of all but a row's last piece
    int64_t *piece_rows = nullptr; // or -1

    template <class Multiply>
    void take(int64_t step, int64_t end_step, const Multiply &multiply) const
    {
        const T scale = Scalar<T>(beta).fetch();
        if (offsets.are_withdrawn() || offsets.of_all().is_broken) {
            if (step == 0 && end_step > 0) take_no_entries(scale, multiply);
            return;
        }
        const Cut last = cut(end_step);
        int64_t rows_in_piece = 0;
        for (Cut from = cut(step), to; step < end_step; from = to) {
            step = smaller(end_step, (step / piece + 1) * piece);
            to = step == end_step ? last
                                  : cut_among(step, from.row, last.row, from.row + rows_in_piece);
            rows_in_piece = to.row - from.row;
            if (from.row < to.row) {
                multiply({offsets, from.row + 1, to.row, from.entry, scale,
                          result + from.row * stride, from.row});
                from.entry = start_of(to.row);
            }
            if (from.entry >= to.entry || step < piece) continue;
            const int64_t slot = step / piece - 1;
            piece_rows[slot] = to.row;
            multiply({sp_int64s(&to.entry), 0, 0, from.entry, T{}, pieces + slot * width, -1});
        }
    }

    template <class Multiply>
    void take_no_entries(T scale, const Multiply &multiply) const
    {
        const int64_t end = 0;
        for (int64_t row = 0; row < rows; ++row) {
            multiply({sp_int64s(&end), 0, 0, end, scale, result + row * stride, row});
            if (!offsets.are_withdrawn()) std::fill_n(result + row * stride, width, no_value<T>());
        }
    }

    // Calls multiply(run) until all the rows are done.
    template <class Multiply>
    rocsparse_status run(sp_call *call, Multiply multiply)
    {
        const int64_t slots = steps / piece;
        if (slots > 0) {
            pieces = scratch_for<T>(call, slots * width);
            piece_rows = scratch_for<int64_t>(call, slots);
            if (!pieces || !piece_rows) return rocsparse_status_memory_error;
            TRY_HIP(call, hipMemsetAsync(piece_rows, -1, slots * sizeof(int64_t), call->stream));
        }
        // With one part each, threads find their data in the same caches at the next call.
        const int workers = workers_for(steps * steps_per_entry(width));
        TRY(for_parts(call, workers,
                      are_large() ? tuning::cpu_rows::parts_per_worker * workers : workers, steps,
                      [=, *this](int, int64_t first, int64_t end) { take(first, end, multiply); }));
        return for_parts(call, 1, 1, slots, [*this](int, int64_t slot, int64_t end) {
            for (; slot < end; ++slot) {
                for (int64_t i = 0; piece_rows[slot] >= 0 && i < width; ++i) {
                    result[piece_rows[slot] * stride + i] += pieces[slot * width + i];
                }
            }
        });
    }
};

} // namespace sp
