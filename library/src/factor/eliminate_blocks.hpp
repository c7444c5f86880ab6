// ILU0 and IC0 of a BSR matrix: the elimination of eliminate.hpp, with blocks for numbers. A group
// takes a whole row of blocks, and shares out the elements of each block.
#pragma once

#include "factor/pivot_rules.hpp"
#include "factor/rows.hpp"
#include "factor/tuning.hpp"

namespace sp {

// A square block, or a view of its transpose.
template <class T>
struct Square {
    T *values;
    int row_step, column_step;
    bool is_conjugated;

    SP_DEVICE T &at(int row, int column) const
    {
        return values[int64_t{row} * row_step + int64_t{column} * column_step];
    }

    SP_DEVICE T operator()(int row, int column) const
    {
        return conjugate_if(is_conjugated, at(row, column));
    }

    SP_DEVICE Square transposed() const { return {values, column_step, row_step, false}; }
    SP_DEVICE Square adjoint() const { return {values, column_step, row_step, true}; }
};

template <class T, bool IsLu>
struct EliminateBlocks : Kernel<tuning::eliminate_blocks::threads> {
    static constexpr bool is_lu = IsLu;
    static constexpr int resident_blocks = tuning::eliminate_blocks::resident_blocks<sizeof(T)>;
    static constexpr int room = tuning::eliminate_blocks::row_bytes /
                                sizeof(T); // for a row, and half as much for a pivot row
    static constexpr int column_room = tuning::eliminate_blocks::column_room;

    enum State : int32_t {
        pending,
        has_diagonal,
        lacks_diagonal
    };

    struct Copies {
        T values[room], pivot_values[room / 2];
        int32_t columns[column_room];
    };
    struct Shared {
        Copies of[Block::groups];
    };

    Factors<T> A;
    int dim;
    bool is_row_major;
    int32_t *states;
    PivotRules<T> rules;

    SP_DEVICE void operator()(const Share &share, Shared &shared)
    {
        if (!share.has_row) return;
        const Group<> group;
        states += A.move_to(share.copy);
        Copies &copies = shared.of[group.index];
        const Row<T> stored = A.row_of(share, is_lu, area());
        const Row<T> row{staged(stored.columns, stored.length, copies.columns),
                         staged(stored.values, stored.length * area(), copies.values),
                         stored.length};
        group.sync();

        const int count = share.row.length;
        for (int first = 0; first < count; first += group.size) {
            begin_round();
            const int entry = first + group.rank;
            const Segment own =
                A.segment_of(entry < count ? row.columns[entry] - A.base : -1, is_lu);
            for (int i = 0; i < smaller(count - first, +group.size); ++i) {
                take_pivot_row(share, row, first + i, group.shuffle(own, i), copies);
            }
        }
        if (share.row.has_diagonal) finish(row, count, {share.copy, share.row.index});
        if (row.values != stored.values) copy(row.values, row.length * area(), stored.values);
        group.sync();
        if (group.rank > 0) return;
        store_release<int32_t>(&states[share.row.index],
                               share.row.has_diagonal ? has_diagonal : lacks_diagonal);
    }

private:
    SP_DEVICE int64_t area() const { return int64_t{dim} * dim; }

    SP_DEVICE Square<T> block(T *values, int entry) const
    {
        return {values + entry * area(), is_row_major ? dim : 1, is_row_major ? 1 : dim, false};
    }

    template <class Item>
    static SP_DEVICE void copy(const Item *from, int64_t count, Item *to)
    {
        constexpr int batch = tuning::eliminate_blocks::batch;
        const Group<> group;
        for (int first = group.rank; first < count; first += batch * group.size) {
            std::remove_const_t<Item> items[batch] = {};
            SP_UNROLL
            for (int i = 0; i < batch; ++i) {
                if (first + i * group.size < count) items[i] = from[first + i * group.size];
            }
            SP_UNROLL
            for (int i = 0; i < batch; ++i) {
                if (first + i * group.size < count) to[first + i * group.size] = items[i];
            }
        }
    }

    // A copy in shared memory if that fits, and else the items themselves. Sync next.
    template <class Item, int Room>
    static SP_DEVICE Item *staged(Item *items, int64_t count, std::remove_const_t<Item> (&to)[Room])
    {
        if (!has_lanes || count > Room) return items;
        copy(items, count, to);
        return to;
    }

    // Calls visit(row, column) for this lane's elements from (first, first) on.
    template <class Visit>
    SP_DEVICE void for_elements(int first, Visit visit) const
    {
        const Group<> group;
        const int side = dim - first;
        const int across = side > 16 ? 5 : side > 8 ? 4 : side > 4 ? 3 : 2; // bits of a rank
        const int columns = smaller(1 << across, +group.size);
        for (int i = group.rank >> across; i < side; i += larger(group.size >> across, 1)) {
            for (int j = group.rank & (columns - 1); j < side; j += columns) {
                visit(first + i, first + j);
            }
        }
    }

    // C -= L U. With `is_lower`, what is right of C's diagonal is left alone.
    SP_DEVICE void subtract(Square<T> C, Square<T> L, Square<T> U, bool is_lower = false) const
    {
        for_elements(0, [&](int i, int j) {
            if (is_lower && j > i) return;
            T rest = C(i, j);
            for (int k = 0; k < dim; ++k) {
                rest -= L(i, k) * U(k, j);
            }
            C.at(i, j) = rest;
        });
    }

    // Row i of X becomes that of X / U, for the upper triangle of U.
    SP_DEVICE void divide_row(Square<T> X, int i, Square<T> U, bool has_unit_diagonal) const
    {
        for (int j = 0; j < dim; ++j) {
            T rest = X(i, j);
            for (int k = 0; k < j; ++k) {
                rest -= X(i, k) * U(k, j);
            }
            X.at(i, j) = has_unit_diagonal ? rest : quotient(rest, as_divisor(U(j, j)));
        }
    }

    // A block that does not exist is one of zeros.
    SP_DEVICE void divide(Square<T> X, Square<T> U, bool exists) const
    {
        const Group<> group;
        group.sync();
        if (exists) {
            for (int i = group.rank; i < dim; i += group.size) {
                divide_row(X, i, U, false);
            }
        } else {
            for_elements(0, [&](int i, int j) { X.at(i, j) = as_divisor(T(0)); });
        }
        group.sync();
    }

    SP_DEVICE void take_pivot_row(const Share &share, Row<T> row, int entry, Segment from,
                                  Copies &copies) const
    {
        const Group<> group;
        const Matching<T> matching(row, A.row_at(from, 0));
        Match match = group.rank < matching.length ? matching.at(group.rank) : Match{};
        const int32_t *flag = &states[row.columns[entry] - A.base];
        int32_t state = pending;
        wait_until([&] {
            state = load_relaxed(flag);
            return state != pending;
        });
        acquire_fence();

        // The segment and any diagonal block, which comes before it or after it.
        const bool has_pivots = state == has_diagonal;
        const int before = is_lu && has_pivots;
        T *theirs = staged(A.values + (from.begin - before) * area(),
                           (from.length + has_pivots) * area(), copies.pivot_values);
        group.sync();
        const Square<T> own = block(row.values, entry);
        if (is_lu) divide(own, block(theirs, 0), has_pivots);
        for (int first = 0; first < matching.length; first += group.size) {
            begin_round();
            const int i = first + group.rank;
            if (first > 0) match = i < matching.length ? matching.at(i) : Match{};
            for (uint32_t left = group.ballot(match.exists()); left; left &= left - 1) {
                const Match next = group.shuffle(match, lowest_bit(left));
                if (is_lu) {
                    subtract(block(row.values, next.own), own, block(theirs, next.theirs + before));
                } else {
                    subtract(own, block(row.values, next.own),
                             block(theirs, next.theirs).adjoint());
                }
            }
        }
        if (!is_lu) divide(own, block(theirs, from.length).adjoint(), has_pivots);
        if (!is_lu && share.row.has_diagonal) {
            subtract(block(row.values, share.row.length), own, own.adjoint(), true);
        }
        group.sync();
    }

    // Factorises the diagonal block, and applies it to those after it.
    SP_DEVICE void finish(Row<T> row, int diagonal, PivotPlace place) const
    {
        const Group<> group;
        const Square<T> D = block(row.values, diagonal);
        const Square<T> U = is_lu ? D : D.adjoint();
        for (int k = 0; k < dim; ++k) {
            begin_round();
            if (group.rank == 0) {
                D.at(k, k) =
                    is_lu ? rules.settle(D(k, k), place) : rules.settle_root(D(k, k), place);
            }
            group.sync();
            const T pivot = as_divisor(D(k, k));
            for (int i = k + 1 + group.rank; i < dim; i += group.size) {
                D.at(i, k) = quotient(D(i, k), pivot);
            }
            group.sync();
            for_elements(k + 1, [&](int i, int j) {
                if (is_lu || j <= i) D.at(i, j) -= D(i, k) * U(k, j);
            });
            group.sync();
        }
        for (int column = (diagonal + 1) * dim + group.rank; column < row.length * dim;
             column += group.size) {
            divide_row(block(row.values, column / dim).transposed(), column % dim, D.transposed(),
                       true);
        }
        group.sync();
    }
};

} // namespace sp
