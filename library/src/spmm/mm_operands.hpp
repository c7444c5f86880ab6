// The typed form of sp_mm for the kernels that finish whole rows of C, a panel at a time.
#pragma once

#include "dense/panel.hpp"
#include "parallel/multiply_add.hpp"
#include "parallel/pattern.hpp"
#include "spmm/mm.h"
#include "spmm/sums.hpp"

namespace sp {

template <class X, class T, int Width>
struct MmOperands {
    using Sum = T;
    using Pack = typename Panel<X, Width>::Pack;
    static constexpr int size = Panel<X, Width>::size;
    using Sums = sp::Sums<T, size>;

    // An entry of A as it was loaded. Nothing waits for it until it is used.
    struct Entry {
        uint32_t based_column;
        X value;
    };

    template <int Lanes>
    struct Board {
        Posted<uint32_t> columns[Lanes / team_size];
        Posted<T> values[Lanes / team_size];
    };

    Pattern A;
    Values<T> values;
    int value_size;
    bool conjugated;
    Panel<X, Width> B;
    T *C;
    int64_t cols, c_row_stride, c_batch_stride, panels, batch_count;
    Scalar<T> alpha, beta;

    // Of this lane.
    int64_t first_value = 0, first_index = 0, column = 0;
    bool is_idle = false; // beyond the last column; it then reads the first

    MmOperands(const sp_mm &product)
        : A(product.A), values(product.A.values, product.A.value_type),
          value_size(static_cast<int>(sp_value_size(product.A.value_type))),
          conjugated(product.conjugated), B(product.B), C(static_cast<T *>(product.C.values)),
          cols(product.C.cols), c_row_stride(product.C.row_stride),
          c_batch_stride(product.C.batch_stride), panels(sp_divide_up(product.C.cols, Width)),
          batch_count(product.C.batch_count), alpha(product.alpha), beta(product.beta)
    {
    }

    // How many times a kernel must go over A.
    int64_t passes() const { return panels * batch_count; }

    // Moves on to the panel and the matrices of that pass.
    SP_DEVICE void prepare(const Team &team, int64_t pass)
    {
        if (pass >= panels) {
            const int64_t batch = pass / panels;
            pass -= batch * panels;
            first_value = A.select(batch);
            B.values += batch * B.batch_stride;
            C += batch * c_batch_stride;
        }
        take_columns(team, pass * Width);
        alpha.fetch();
        beta.fetch();
    }

    // Where a pass over a tile starts in A, B and C. A is CSR, and its batch shares its offsets.
    struct Origin {
        int64_t batch, entry, input, result, column;
    };

    SP_DEVICE Origin origin_of(int64_t pass, int64_t row, int64_t entry) const
    {
        const int64_t batch = pass < panels ? 0 : pass / panels;
        return {batch, batch * A.slots_stride + entry, batch * B.batch_stride,
                batch * c_batch_stride + row * c_row_stride, (pass - batch * panels) * Width};
    }

    // Stands in for prepare(), but for the scalars. Rows and entries then count from the origin.
    SP_DEVICE void move_to(const Team &team, const Origin &origin)
    {
        first_value = first_index = origin.entry;
        B.values += origin.input;
        C += origin.result;
        take_columns(team, origin.column);
    }

    SP_DEVICE void take_columns(const Team &team, int64_t first)
    {
        column = first + team.rank * size;
        is_idle = column >= cols;
        column = is_idle ? 0 : column;
        C += column;
    }

    SP_DEVICE X value(int64_t position) const
    {
        if constexpr (sizeof(X) > 4)
            return values[first_value + position]; // may be narrower
        else
            return static_cast<const X *>(values.data)[first_value + position];
    }

    // Starts to fetch these entries of CSR, or else every round of them would wait for memory.
    SP_DEVICE void prefetch(int64_t first, int64_t end) const
    {
        const auto fetch = [&](const void *array, int size) {
            const char *bytes = static_cast<const char *>(array);
            platform::prefetch(bytes + first * size, bytes + end * size);
        };
        fetch(A.col_indices.data, A.col_indices.is_wide ? 8 : 4);
        fetch(values.data, value_size);
    }

    SP_DEVICE Entry entry(int64_t position) const
    {
        return {A.col_indices.stored_low_half(first_index + position), value(position)};
    }

    // Adds each lane's entry that exists, times its row of B, to the team's sums, and calls
    // after(i) for each lane.
    template <class Shared, class After>
    SP_DEVICE void add_terms(const Team &team, Shared &board, Entry entry, bool exists, Sums &sums,
                             After after) const
    {
        const uint32_t row = entry.based_column - A.col_indices.base;
        exists = exists && row < static_cast<uint32_t>(A.cols);
        team.group.sync();
        board.columns[team.index].by[team.rank] = exists ? row : 0;
        board.values[team.index].by[team.rank] = conjugate_if(conjugated, convert<T>(entry.value));
        team.group.sync();
        const uint32_t existing = team.ballot(exists);
        const Posted<uint32_t> rows = board.columns[team.index];
        Pack packs[team_size];
        SP_UNROLL
        for (int i = 0; i < team_size; ++i) {
            packs[i] = B.load(rows.by[i], column);
        }
        const Posted<T> &factors = board.values[team.index];
        SP_UNROLL
        for (int i = 0; i < team_size; ++i) {
            SP_UNROLL
            for (int j = 0; j < size; ++j) {
                const T sum = multiply_add(factors.by[i], convert<T>(packs[i][j]), sums.of[j]);
                sums.of[j] = existing >> i & 1 ? sum : sums.of[j];
            }
            after(i);
        }
    }

    // The same for one entry that all the team's lanes have. Slow, but they need not keep in step.
    SP_DEVICE void add_term(Entry entry, Sums &sums) const
    {
        const uint32_t row = entry.based_column - A.col_indices.base;
        if (row >= static_cast<uint32_t>(A.cols)) return;
        const Pack pack = B.load(row, column);
        const T factor = conjugate_if(conjugated, convert<T>(entry.value));
        SP_UNROLL
        for (int j = 0; j < size; ++j) {
            sums.of[j] = multiply_add(factor, convert<T>(pack[j]), sums.of[j]);
        }
    }

    SP_DEVICE void finish(int64_t row, Sums sums) const
    {
        if (is_idle) return;
        T *to = C + row * c_row_stride;
        if constexpr (has_lanes) {
            Sums &whole = *reinterpret_cast<Sums *>(to);
            Sums old{};
            if (beta.value != T(0)) old = whole;
            SP_UNROLL
            for (int j = 0; j < size; ++j) {
                sums.of[j] = alpha.value * sums.of[j] + beta.value * old.of[j];
            }
            whole = sums;
        } else {
            for (int j = 0; j < smaller<int64_t>(size, cols - column); ++j) {
                to[j] = plus_scaled(alpha.value * sums.of[j], beta.value, to[j]);
            }
        }
    }
};

// Calls work(operands) with the product's types.
template <class Work>
rocsparse_status with_operands(const sp_mm &product, Work work)
{
    return with_input_and_sum_type(product.B.type, product.C.type, [&](auto input, auto sum) {
        using X = decltype(input);
        using T = decltype(sum);
        if constexpr (sizeof(X) == 2) {
            constexpr int whole_line = panel_width<X>;
            if (product.C.cols % whole_line == 0)
                return work(MmOperands<X, T, whole_line>(product));
        }
        return work(MmOperands<X, T, panel_width<T>>(product));
    });
}

} // namespace sp
