// The rows of a sum that the merge has left: those that are unsorted, repeat a column, or are
// broken. A lane or a block sorts the numbers of a row's entries by column, and then adds up each
// column's entries in the order of the arrays. Sound input costs two launches that end at once.
#include "parallel/alarm.hpp"
#include "parallel/dispatch.hpp"
#include "parallel/row_spans.hpp"
#include "parallel/spoiler.hpp"
#include "spgeam/sum.h"
#include "spgeam/tuning.hpp"

using namespace sp;

namespace {

// One lane, with the operations of a Block that a row needs.
struct Alone {
    static constexpr int size = 1, rank = 0;

    static SP_DEVICE void sync() {}
    static SP_DEVICE int64_t sum(int64_t value) { return value; }
    static SP_DEVICE int64_t exclusive_sum(int64_t /*value*/) { return 0; }
};

// A bitonic sort, which needs no scratch. put_in_order(low, high) compares and swaps two places.
template <class Lanes, class PutInOrder>
SP_DEVICE void sort_in_place(Lanes lanes, int64_t count, PutInOrder put_in_order)
{
    for (int64_t half = 1; half < count; half *= 2) {
        for (int64_t distance = half; distance > 0; distance /= 2) {
            begin_round();
            for (int64_t pair = lanes.rank;; pair += lanes.size) {
                const int64_t low = 2 * pair - (pair & (distance - 1));
                const int64_t high = low ^ (distance == half ? 2 * half - 1 : distance);
                if (low >= count) break;
                if (high < count) put_in_order(low, high);
            }
            lanes.sync();
        }
    }
}

template <class T>
struct Operand {
    RowSpans rows;
    Indices columns;
    T *values;

    Operand(const sp_matrix &A)
        : rows(A, A.nnz > 0), columns(sp_col_indices(&A)), values(static_cast<T *>(A.values))
    {
    }
};

// Its entries are numbered through A's and then B's.
struct Row {
    int64_t index;
    RowSpan a, b;
    uint32_t *order;

    SP_DEVICE int64_t length() const { return a.length + b.length; }
};

enum class Host {
    none,
    A,
    B
};

template <class T>
struct RowSum {
    Operand<T> A, B, C;
    Indices counts;
    int64_t cols, area;
    Scalar<T> alpha, beta;
    bool conjugates_A, conjugates_B;
    Host host = Host::none;
    bool may_reorder_host = false; // no term keeps other values for C's columns

    RowSum(const sp_sum &S, sp_indices row_counts)
        : A(S.A), B(S.B), C(S.C), counts(row_counts), cols(S.C.cols),
          area(larger<int64_t>(S.C.block_rows * S.C.block_cols, 1)), alpha(S.alpha), beta(S.beta),
          conjugates_A(S.conjugates_A), conjugates_B(S.conjugates_B)
    {
        const sp_matrix *term = sp_host_of_sum(&S);
        if (term) host = term == &S.A ? Host::A : Host::B;
        may_reorder_host = (!sp_shares_columns(&S.A, &S.C) || sp_shares_values(&S.A, &S.C)) &&
                           (!sp_shares_columns(&S.B, &S.C) || sp_shares_values(&S.B, &S.C));
    }

    SP_DEVICE int64_t column_of(const Row &row, int64_t number) const
    {
        return number < row.a.length ? A.columns[row.a.begin + number]
                                     : B.columns[row.b.begin + number - row.a.length];
    }

    // These take places in the order.

    SP_DEVICE bool starts_column(const Row &row, int64_t place) const
    {
        return place == 0 ||
               column_of(row, row.order[place]) != column_of(row, row.order[place - 1]);
    }

    SP_DEVICE int64_t end_of_column(const Row &row, int64_t place) const
    {
        do {
            ++place;
        } while (place < row.length() && !starts_column(row, place));
        return place;
    }

    // A matrix whose scalar is zero is not read, so a NaN in it does not survive.
    SP_DEVICE T sum_of(const Row &row, int64_t first, int64_t end, int64_t element) const
    {
        T a(0), b(0);
        bool has_A = false, has_B = false;
        for (int64_t place = first; place < end; ++place) {
            const int64_t number = row.order[place];
            if (number < row.a.length && alpha.value != T(0)) {
                a += A.values[(row.a.begin + number) * area + element];
                has_A = true;
            } else if (number >= row.a.length && beta.value != T(0)) {
                b += B.values[(row.b.begin + number - row.a.length) * area + element];
                has_B = true;
            }
        }
        return (has_A ? alpha.value * conjugate_if(conjugates_A, a) : T(0)) +
               (has_B ? beta.value * conjugate_if(conjugates_B, b) : T(0));
    }

    SP_DEVICE void write(const Row &row, int64_t first, int64_t end, int64_t position) const
    {
        C.columns.set(position, column_of(row, row.order[first]));
        for (int64_t element = 0; C.values && element < area; ++element) {
            C.values[position * area + element] = sum_of(row, first, end, element);
        }
    }

    // The host's first entry in the column gets the sum, and any others zeros. So no column writes
    // what another reads. Returns false if the host has none.
    SP_DEVICE bool write_in_place(const Row &row, int64_t first, int64_t end) const
    {
        const RowSpan own = host == Host::A ? row.a : row.b;
        const int64_t first_number = host == Host::A ? 0 : row.a.length;
        bool is_written = false;
        for (int64_t place = first; place < end; ++place) {
            const int64_t rank = row.order[place] - first_number;
            if (!is_inside(rank, own.length)) continue;
            write(row, is_written ? place : first, is_written ? place : end, own.begin + rank);
            is_written = true;
        }
        return is_written;
    }

    template <class Lanes>
    SP_DEVICE void sort_result(Lanes lanes, RowSpan result) const
    {
        sort_in_place(lanes, result.length, [&](int64_t low, int64_t high) {
            low += result.begin;
            high += result.begin;
            const int64_t column = C.columns[low];
            if (column <= C.columns[high]) return;
            C.columns.set(low, C.columns[high]);
            C.columns.set(high, column);
            for (int64_t element = 0; element < area; ++element) {
                const T value = C.values[low * area + element];
                C.values[low * area + element] = C.values[high * area + element];
                C.values[high * area + element] = value;
            }
        });
    }

    // Sets the row's order. Returns false if a column is out of range.
    template <class Lanes>
    SP_DEVICE bool sort_entries(Lanes lanes, const Row &row) const
    {
        int64_t faults = 0;
        for (int64_t number = lanes.rank; number < row.length(); number += lanes.size) {
            row.order[number] = static_cast<uint32_t>(number);
            faults += is_inside(column_of(row, number), cols) ? 0 : 1;
        }
        if (lanes.sum(faults) > 0) return false;
        sort_in_place(lanes, row.length(), [&](int64_t low, int64_t high) {
            const uint32_t x = row.order[low];
            const uint32_t y = row.order[high];
            const int64_t rise = column_of(row, y) - column_of(row, x);
            if (rise > 0 || (rise == 0 && y > x)) return;
            row.order[low] = y;
            row.order[high] = x;
        });
        return true;
    }

    // Counts or writes the row. Returns false if it is broken, or does not fit its place in C.
    template <class Lanes>
    SP_DEVICE bool add(Lanes lanes, const Row &row) const
    {
        if (!sort_entries(lanes, row)) return false;
        const int64_t share = (row.length() + lanes.size - 1) / lanes.size;
        const int64_t first = lanes.rank * share;
        const int64_t end = smaller(first + share, row.length());
        int64_t own = 0;
        for (int64_t place = first; place < end; ++place) {
            own += starts_column(row, place) ? 1 : 0;
        }
        const int64_t count = lanes.sum(own);
        if (counts.data) {
            if (lanes.rank == 0) counts.set(row.index, count);
            return true;
        }

        const RowSpan result = C.rows[row.index];
        const RowSpan wanted = host == Host::none ? RowSpan{result.begin, count}
                               : host == Host::A  ? row.a
                                                  : row.b;
        if (!C.rows.holds(result) || result.begin != wanted.begin || result.length != wanted.length)
            return false;
        int64_t position = result.begin + lanes.exclusive_sum(own);
        int64_t faults = 0;
        for (int64_t place = first; place < end; ++place) {
            if (!starts_column(row, place)) continue;
            if (host == Host::none) {
                write(row, place, end_of_column(row, place), position++);
            } else {
                faults += write_in_place(row, place, end_of_column(row, place)) ? 0 : 1;
            }
        }
        if (lanes.sum(faults) > 0) return false;
        if (host != Host::none && may_reorder_host) sort_result(lanes, result);
        return true;
    }
};

// In the first launch each block has a part of the scratch. The second is one block: it takes the
// rows that need more, and then spoils C if any has failed.
template <class T>
struct SumLeftRows : Kernel<> {
    static constexpr int longest_for_a_lane = tuning::unordered::longest_for_a_lane;

    RowSum<T> sum;
    sp_sum_leftovers left;
    int64_t rows, blocks;
    uint32_t *scratch;
    int64_t room;       // of each block
    int64_t done_up_to; // the length of row; -1 in the first launch
    Alarm alarm;
    Spoiler result;

    SP_DEVICE bool is_last() const { return done_up_to >= 0; }

    SP_DEVICE void operator()(Block block, Shared & /*shared*/)
    {
        const sp_sum_verdict &verdict = *left.verdict;
        if (is_last() ? verdict.has_long_rows : verdict.leaves_all || verdict.leaves_tiles) {
            sum.alpha.fetch();
            sum.beta.fetch();
            const int64_t ranges =
                verdict.leaves_all ? (rows + threads - 1) / threads : left.tile_count;
            for (int64_t i = block.index; i < ranges; i += blocks) {
                begin_round();
                take(block, verdict.leaves_all
                                ? sp_row_range{i * threads, smaller(rows, (i + 1) * threads)}
                                : left.tiles[i]);
            }
            block.sync();
        }
        if (!is_last() || sum.counts.data || !alarm.is_raised()) return;
        result.spoil(sum.C.rows.bounded_begin(0) + block.rank, sum.C.rows.bounded_begin(rows),
                     block.size);
    }

    SP_DEVICE void fail(int64_t row) const
    {
        if (sum.counts.data) sum.counts.set(row, 0);
        alarm.raise();
    }

    // A row with broken offsets has the length -1.
    SP_DEVICE Row row_at(int64_t index, uint32_t *order) const
    {
        const Row row{index, sum.A.rows[index], sum.B.rows[index], order};
        if (sum.A.rows.holds(row.a) && sum.B.rows.holds(row.b)) return row;
        return {index, {0, -1}, {0, 0}, order};
    }

    SP_DEVICE void take(Block block, sp_row_range range) const
    {
        const int64_t longest_done = larger<int64_t>(done_up_to, longest_for_a_lane);
        uint32_t order[longest_for_a_lane];
        int long_rows = 0;
        for (int64_t index = range.first + block.rank; index < range.end; index += block.size) {
            const Row row = row_at(index, order);
            if (row.length() > longest_done) long_rows = 1;
            if (is_last() || row.length() > longest_for_a_lane) continue;
            if (row.length() < 0 || !sum.add(Alone{}, row)) fail(index);
        }
        if (block.sum(long_rows) == 0) return;
        for (int64_t index = range.first; index < range.end; ++index) {
            begin_round();
            const Row row = row_at(index, scratch + block.index * room);
            if (row.length() <= longest_done) continue;
            if (row.length() > room && !is_last()) {
                store_relaxed(&left.verdict->has_long_rows, int32_t{1});
            } else if ((row.length() > room || !sum.add(block, row)) && block.rank == 0) {
                fail(index);
            }
        }
    }
};

} // namespace

rocsparse_status sp_sum_unordered(sp_call *call, const sp_sum *S, sp_sum_leftovers left,
                                  sp_indices counts)
{
    const int64_t full_rows = 2 * smaller<int64_t>(S->C.cols, INT32_MAX);
    const int64_t room =
        smaller(S->A.nnz + S->B.nnz, larger<int64_t>(full_rows, tuning::unordered::least_room));
    auto *scratch = scratch_for<uint32_t>(call, room);
    if (!scratch) return rocsparse_status_memory_error;
    const int64_t blocks =
        smaller(sp_divide_up(left.tile_count, tuning::unordered::tiles_per_block),
                tuning::unordered::blocks_per_unit * sp_compute_units(call));

    sp_matrix spoilt = S->C;
    if (sp_shares_columns(&S->A, &S->C) || sp_shares_columns(&S->B, &S->C))
        spoilt.col_indices = nullptr;
    return with_floating_type(S->C.value_type, [&](auto value) {
        using Work = SumLeftRows<decltype(value)>;
        const auto run = [&](int64_t count, int64_t done_up_to) {
            return launch(call, count,
                          Work{{},
                               {*S, counts},
                               left,
                               S->C.rows,
                               count,
                               scratch,
                               room / count,
                               done_up_to,
                               call,
                               spoilt});
        };
        TRY(run(blocks, -1));
        return run(1, room / blocks);
    });
}
