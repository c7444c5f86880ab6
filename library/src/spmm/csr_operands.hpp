// The typed form of sp_mm for the kernels of csr_mm.h. A block goes over its rows of A once for
// each panel. A team of lanes covers the panel's width, and each lane keeps the sums of a few
// columns.
#pragma once

#include "dense/panel.hpp"
#include "parallel/checked_offsets.hpp"
#include "parallel/multiply_add.hpp"
#include "spmm/csr_mm.h"
#include "spmm/sums.hpp"

namespace sp {

// An entry of A, ready to be used: `value` times that row of B.
template <class T>
struct alignas(sizeof(T) == 4 ? 8 : alignof(T)) Term {
    uint32_t row;
    T value;
};

// Terms in shared memory. Those of 8 bytes are read in one go; the others would only be padded.
template <class T, int Count, bool = sizeof(T) == 4>
struct alignas(SP_PACK_BYTES) Terms {
    Term<T> terms[Count];

    SP_DEVICE Term<T> operator[](int slot) const { return terms[slot]; }
    SP_DEVICE void set(int slot, Term<T> term) { terms[slot] = term; }
    SP_DEVICE uint32_t &row(int slot) { return terms[slot].row; }

    // At least 4 bytes for each slot from that one on.
    SP_DEVICE void *room_from(int slot) { return terms + slot; }
};

template <class T, int Count>
struct alignas(SP_PACK_BYTES) Terms<T, Count, false> {
    alignas(sizeof(T)) T values[Count];
    uint32_t rows[Count];

    SP_DEVICE Term<T> operator[](int slot) const { return {rows[slot], values[slot]}; }

    SP_DEVICE void set(int slot, Term<T> term)
    {
        rows[slot] = term.row;
        values[slot] = term.value;
    }

    SP_DEVICE uint32_t &row(int slot) { return rows[slot]; }
    SP_DEVICE void *room_from(int slot) { return rows + slot; }
};

// The values in a pack.
template <class X>
constexpr int pack_size = SP_PACK_BYTES / static_cast<int>(sizeof(X));

// Whether one multiplication of 32-bit numbers finds a row.
inline bool has_near_rows(const sp_strided &B)
{
    return static_cast<uint64_t>(B.row_stride) <= UINT32_MAX / sp_value_size(B.type);
}

// The lanes of a team, for as few panels as hold that many lanes, all of the same width.
inline int equal_team(int64_t lanes, int widest)
{
    return static_cast<int>(sp_divide_up(lanes, sp_divide_up(lanes, widest)));
}

// A lane reads a row of B in `Loads` loads of `Run` neighbouring values, and the lanes of a team
// are side by side in each of them. A run is one value, which suits any strides, or a pack of a
// packed B. Several packs need panels of whole cache lines.
template <class X, class T, int Run, int Loads>
struct CsrOperands {
    using Sum = T;
    static constexpr bool reads_packs = Run == pack_size<X>;
    static constexpr int loads = Loads;
    // Packs lie at fixed distances, so they need only one address in a row of B.
    static constexpr int starts = reads_packs ? 1 : Loads; // NOLINT(bugprone-branch-clone)
    static constexpr int size = Run * Loads;               // the columns of a lane
    using Sums = sp::Sums<T, size>;

    // An entry of A as it was loaded. Nothing waits for it until it is made a term.
    struct Entry {
        uint32_t based_column;
        X value;
    };

    const char *columns;
    const X *values;
    uint32_t index_bytes, base, a_cols;
    bool conjugated;
    int64_t entries_stride;
    sp_strided B, C;
    uint32_t b_row_bytes;
    bool c_is_packed;
    int team_lanes;
    int64_t panels, last_run; // the column at which that starts
    Scalar<T> alpha, beta;

    // Of this lane, once it has taken its pass and its columns.
    int64_t batch = 0, column = 0;
    int columns_left = 0; // from its first to the end of C, as far as that matters
    const char *b_starts[starts] = {};
    T *c_start = nullptr;

    CsrOperands(const sp_mm &product, int lanes)
        : columns(static_cast<const char *>(product.A.col_indices)),
          values(static_cast<const X *>(product.A.values)),
          index_bytes(static_cast<uint32_t>(sp_index_size(product.A.index_type))),
          base(product.A.properties.base), a_cols(static_cast<uint32_t>(product.A.cols)),
          conjugated(product.conjugated),
          entries_stride(product.A.batch_count > 1 ? product.A.entries_stride : 0), B(product.B),
          C(product.C), b_row_bytes(static_cast<uint32_t>(B.row_stride * sizeof(X))),
          c_is_packed(sp_is_packed(&C)), team_lanes(lanes),
          panels(sp_divide_up(C.cols, int64_t{lanes} * size)), last_run((C.cols - 1) / Run * Run),
          alpha(product.alpha), beta(product.beta)
    {
    }

    // How many times a kernel must go over A.
    int64_t passes() const { return panels * C.batch_count; }

    // Moves on to the panel and the matrices of that pass. Entries then count from the given one.
    SP_DEVICE void take_pass(int64_t pass, int64_t entry)
    {
        if (pass >= panels) {
            batch = pass / panels;
            pass -= batch * panels;
            entry += batch * entries_stride;
            B.values = static_cast<X *>(B.values) + batch * B.batch_stride;
            C.values = static_cast<T *>(C.values) + batch * C.batch_stride;
        }
        column = pass * (team_lanes * size);
        columns += entry * index_bytes;
        values += entry;
    }

    // For the lane of that rank in its team. Rows of B and C then count from the given ones.
    SP_DEVICE void take_columns(int rank, int64_t b_row, int64_t c_row)
    {
        column += rank * Run;
        columns_left = static_cast<int>(smaller<int64_t>(C.cols - column, team_lanes * size));
        const X *b = static_cast<const X *>(B.values) + b_row * B.row_stride;
        SP_UNROLL
        for (int load = 0; load < starts; ++load) {
            // Past the last column, a lane reads what a neighbour does.
            const int64_t first = smaller(column + offset_of(load * Run), last_run);
            b_starts[load] =
                reinterpret_cast<const char *>(b + (reads_packs ? first : first * B.col_stride));
        }
        c_start = static_cast<T *>(C.values) + c_row * C.row_stride +
                  smaller(column, last_run) * C.col_stride;
        alpha.fetch();
        beta.fetch();
    }

    // How far the lane's column i is from its first.
    SP_DEVICE int offset_of(int i) const { return i / Run * team_lanes * Run + i % Run; }
    SP_DEVICE bool has_column(int i) const { return offset_of(i) < columns_left; }

    // The columns fit 32 bits, so the low half of a wide one is enough.
    template <class Position>
    SP_DEVICE Entry entry(Position position) const
    {
        const char *index = columns + static_cast<uint64_t>(position) * index_bytes;
        return {load_once(reinterpret_cast<const uint32_t *>(index)), load_once(values + position)};
    }

    SP_DEVICE Term<T> term_of(Entry entry) const
    {
        const uint32_t column_of_a = entry.based_column - base;
        if (column_of_a >= a_cols) return {0, no_value<T>()};
        return {column_of_a, conjugate_if(conjugated, convert<T>(entry.value))};
    }

    // The lane's columns of one row of B.
    struct Inputs {
        std::conditional_t<reads_packs, Pack<X, pack_size<X>>, X> of[Loads];

        SP_DEVICE T operator[](int i) const
        {
            if constexpr (reads_packs) {
                return convert<T>(of[i / Run][i % Run]);
            } else {
                return convert<T>(of[i]);
            }
        }
    };

    SP_DEVICE Inputs inputs(uint32_t row) const
    {
        using Loaded = std::remove_extent_t<decltype(Inputs::of)>;
        const uint64_t distance = uint64_t{row} * b_row_bytes;
        Inputs read;
        SP_UNROLL
        for (int load = 0; load < Loads; ++load) {
            const char *start = b_starts[reads_packs ? 0 : load] + distance;
            read.of[load] = *reinterpret_cast<const Loaded *>(
                start + (reads_packs ? load * SP_GPU_LINE_BYTES : 0));
        }
        return read;
    }

    static SP_DEVICE void add_to(Sums &sums, T factor, const Inputs &read)
    {
        SP_UNROLL
        for (int i = 0; i < size; ++i) {
            sums.of[i] = multiply_add(factor, read[i], sums.of[i]);
        }
    }

    // Adds term(i) for each i below both `count` and `Together`, and calls after(i) each time. All
    // their rows of B are on their way at once.
    template <int Together, class GetTerm, class After>
    SP_DEVICE void add_terms(int count, GetTerm term, Sums &sums, After after) const
    {
        T factors[Together] = {};
        Inputs read[Together] = {};
        SP_UNROLL
        for (int i = 0; i < Together; ++i) {
            if (i >= count) continue;
            const Term<T> next = term(i);
            factors[i] = next.value;
            read[i] = inputs(next.row);
        }
        SP_UNROLL
        for (int i = 0; i < Together; ++i) {
            add_to(sums, factors[i], read[i]);
            after(i);
        }
    }

    // The same for the terms from `first` on.
    template <int Together, class Staged>
    SP_DEVICE void add_terms(const Staged &terms, int first, int count, Sums &sums) const
    {
        add_terms<Together>(
            count, [&](int i) { return terms[first + i]; }, sums, [](int /*i*/) {});
    }

    SP_DEVICE void finish(int64_t row, Sums sums) const
    {
        T *to = c_start + row * C.row_stride;
        if constexpr (reads_packs) {
            if (c_is_packed) return finish_packs(to, sums);
        }
        Sums old{};
        if (beta.value != T(0)) {
            SP_UNROLL
            for (int i = 0; i < size; ++i) {
                if (has_column(i)) old.of[i] = to[offset_of(i) * C.col_stride];
            }
        }
        SP_UNROLL
        for (int i = 0; i < size; ++i) {
            if (has_column(i)) to[offset_of(i) * C.col_stride] = result_of(sums.of[i], old.of[i]);
        }
    }

private:
    SP_DEVICE T result_of(T sum, T old) const { return alpha.value * sum + beta.value * old; }

    SP_DEVICE void finish_packs(T *to, const Sums &sums) const
    {
        if (columns_left <= 0) return;
        SP_UNROLL
        for (int load = 0; load < Loads; ++load) {
            auto &place = *reinterpret_cast<sp::Sums<T, Run> *>(to + offset_of(load * Run));
            sp::Sums<T, Run> pack{};
            if (beta.value != T(0)) pack = place;
            SP_UNROLL
            for (int i = 0; i < Run; ++i) {
                pack.of[i] = result_of(sums.of[load * Run + i], pack.of[i]);
            }
            place = pack;
        }
    }
};

} // namespace sp
