// A product on a CPU, by Gustavson's method: each thread has a mark and a sum for every column.
// In a banded product they cover only a window of columns, which moves along with the row.
// The operands are checked first, which costs less than a test in each term.
#include "parallel/parts.hpp"
#include "spgemm/cpu/operands.hpp"
#include "spgemm/cpu/product_job.hpp"
#include "spgemm/tuning.hpp"

#include <algorithm>
#include <limits>

using namespace sp;
using namespace sp::spgemm;

namespace {

// Zero only for +0, and cheaper than a comparison.
template <class T>
uint64_t bits_of(T sum)
{
    if constexpr (is_complex<T>) {
        return bits_of(sum.x) | bits_of(sum.y);
    } else {
        return bit_cast<std::conditional_t<sizeof(T) == 4, uint32_t, uint64_t>>(sum);
    }
}

// The distinct columns of one row. Marks and bits are zeros between rows.
template <class Index>
struct Columns {
    Index *list;
    uint8_t *marks;
    uint64_t *words, *summary; // a bit for each column, and one for each of those words
    int64_t width;
    int64_t origin = 0; // the window's first column; the marks are indexed by column, the bits not
    int64_t count = 0;

    // With no branch: each column counts those that are smaller.
    void sort_few() const
    {
        constexpr int few = tuning::cpu_product::most_counted_columns;
        Index own[few];
        for (int i = 0; i < few; ++i) {
            own[i] = i < count ? list[i] : std::numeric_limits<Index>::max();
        }
        for (int i = 0; i < count; ++i) {
            int place = 0;
            for (const Index other : own) {
                place += other < own[i] ? 1 : 0;
            }
            list[place] = own[i];
        }
    }

    // Through the bits, unless the columns are too few for their span.
    void sort() const
    {
        if (count <= tuning::cpu_product::most_counted_columns) return sort_few();
        uint64_t least = INT64_MAX; // among the summary's words
        uint64_t most = 0;
        std::for_each(list, list + count, [&](uint64_t column) {
            least = smaller(least, (column - origin) / 4096);
            most = larger(most, (column - origin) / 4096);
        });
        if (most - least >
            tuning::cpu_product::summary_words_per_column * static_cast<uint64_t>(count))
            return std::sort(list, list + count);
        std::for_each(list, list + count, [&](uint64_t column) {
            const uint64_t bit = column - origin;
            words[bit / 64] |= uint64_t{1} << bit % 64;
            summary[bit / 4096] |= uint64_t{1} << bit / 64 % 64;
        });
        const auto take_bits = [](uint64_t *array, uint64_t i, auto visit) {
            for (uint64_t bits = std::exchange(array[i], 0); bits; bits &= bits - 1) {
                visit(64 * i + __builtin_ctzll(bits));
            }
        };
        for (Index *next = list; least <= most; ++least) {
            take_bits(summary, least, [&](uint64_t word) {
                take_bits(words, word, [&](uint64_t bit) { *next++ = origin + bit; });
            });
        }
    }
};

// The rows as wide as C that the threads can afford together, for operands of this size.
int64_t affordable_rows(const sp_product &P)
{
    if (!sp_multiplies(&P) || P.C.cols == 0) return 0;
    return (tuning::cpu_product::dense_columns_per_entry * (P.A.nnz + P.B.nnz) +
            tuning::cpu_product::dense_columns) /
           P.C.cols;
}

template <class Index, class Values>
struct ProductRows : ProductJob<Index, Values> {
    using Job = ProductJob<Index, Values>;
    using Job::alarm, Job::base, Job::C, Job::cols, Job::counts, Job::pattern, Job::terms,
        Job::values, Job::writes_columns;
    using T = typename Values::Value;
    static constexpr bool has_values = Terms<Index, Values>::has_values;

    int64_t reach = INT64_MAX; // no column of a row is further from the diagonal

    // Of the latest row whose columns were written.
    RowSpan latest{0, 0};
    Index latest_first_found = 0;

    // The latest row whose columns were found, and their number.
    int64_t found_row = -2;
    int64_t found_count = 0;

    // The unknowns of one node of a mesh have the same columns in A, and so in the product.
    bool repeats_found_row(int64_t row) const
    {
        if (row != found_row + 1 || pattern.D.rows.exists) return false;
        const RowSpan own = pattern.A.rows[row];
        const Index *columns = pattern.A.columns + own.begin;
        return own.length > tuning::cpu_product::short_row &&
               own.length == pattern.A.rows[found_row].length &&
               columns[0] == columns[-own.length] &&
               std::equal(columns, columns + own.length, columns - own.length);
    }

    void repeat_found_row(int64_t row, RowSpan result, [[maybe_unused]] T *sums)
    {
        if (counts.data) counts.set(row, found_count);
        if (C.rows.exists && result.length != found_count) return alarm.raise();
        found_row = row;
        if (!C.rows.exists) return;
        std::copy_n(C.columns + result.begin - found_count, found_count, C.columns + result.begin);
        if constexpr (has_values) find_values(row, result, sums);
    }

    // On a regular mesh most rows are the one before, moved sideways. If every column of that guess
    // is marked and there are as many, it is the row, and needs no sort.
    bool write_shifted(RowSpan row, const Columns<Index> &own) const
    {
        if (latest.length != own.count || row.length != own.count) return false;
        const Index shift = own.list[0] - latest_first_found;
        const int64_t moved = int64_t{shift} + base() - own.origin;
        if (!is_inside(C.column(latest.begin) + moved, own.width) ||
            !is_inside(C.column(latest.begin + latest.length - 1) + moved, own.width))
            return false;
        for (int64_t i = 0; i < row.length; ++i) {
            if (!own.marks[C.column(latest.begin + i) + shift + base()]) return false;
            C.columns[row.begin + i] = C.columns[latest.begin + i] + shift;
        }
        return true;
    }

    void write_columns(RowSpan row, const Columns<Index> &own)
    {
        const Index first_found = own.list[0];
        if (!write_shifted(row, own)) {
            own.sort();
            for (int64_t i = 0; i < row.length; ++i) {
                C.set_column(row.begin + i, own.list[i] - base());
            }
        }
        latest = row;
        latest_first_found = first_found;
    }

    // Most terms of a long row go the same way, and a branch spares them their stores. A short row
    // has none: a column that was marked before is overwritten by the next.
    void find_columns(int64_t row, Columns<Index> &own) const
    {
        if (pattern.A.rows[row].length > tuning::cpu_product::short_row) {
            return walk(pattern, row, [&](int64_t column, NoValue /*term*/) {
                if (own.marks[column]) return;
                own.marks[column] = 1;
                own.list[own.count++] = column;
            });
        }
        walk(pattern, row, [&](int64_t column, NoValue /*term*/) {
            own.list[own.count] = column;
            own.count += own.marks[column] ^ 1U;
            own.marks[column] = 1;
        });
    }

    void find_columns_and_sums(int64_t row, Columns<Index> &own, T *sums) const
    {
        walk(terms, row, [&](int64_t column, T term) {
            if (own.marks[column]) {
                sums[column] += term;
            } else {
                own.marks[column] = 1;
                own.list[own.count++] = column;
                sums[column] = T(0) + term; // as find_values has it, down to the sign of a zero
            }
        });
    }

    // For the columns that C has. Unless this pass has written those, a term may lie in another.
    // So the sums are zeros between rows, and one that is not gives such a term away.
    void find_values(int64_t row, RowSpan result, T *sums) const
    {
        const Index *columns = C.columns + result.begin;
        const int own_base = C.rows.offsets.base;
        T *sums_in_own_base = sums + (base() - own_base);
        uint64_t strays = 0;
#pragma GCC unroll 4
        for (int64_t i = 0; i < result.length; ++i) {
            const int64_t column = columns[i];
            if (static_cast<uint64_t>(column) - own_base >= static_cast<uint64_t>(cols))
                return alarm.raise();
            if (writes_columns) sums_in_own_base[column] = T(0);
            strays |= bits_of(sums_in_own_base[column]);
        }
        if (strays != 0) alarm.raise();
        walk(terms, row, [&](Index column, T term) { sums[column] += term; });
#pragma GCC unroll 4
        for (int64_t i = 0; i < result.length; ++i) {
            values[result.begin + i] = std::exchange(sums_in_own_base[columns[i]], T(0));
        }
    }

    void take_row(int64_t row, Columns<Index> &own, [[maybe_unused]] T *sums)
    {
        const RowSpan result = C.rows[row];
        if (!Job::takes(row, result)) return;
        if (writes_columns && repeats_found_row(row)) return repeat_found_row(row, result, sums);
        const bool in_one_walk = has_values && writes_columns && Job::has_all_terms();
        if (writes_columns) {
            own.count = 0;
            if constexpr (has_values) {
                if (in_one_walk) find_columns_and_sums(row, own, sums);
            }
            if (!in_one_walk) find_columns(row, own);
            if (counts.data) counts.set(row, own.count);
            const bool fits = own.count == result.length;
            if (fits && result.length > 0) write_columns(result, own);
            std::for_each(own.list, own.list + own.count,
                          [&](Index column) { own.marks[column] = 0; });
            if (!fits && C.rows.exists) return alarm.raise();
            found_row = row;
            found_count = own.count;
        }
        if constexpr (has_values) {
            if (!in_one_walk) return find_values(row, result, sums);
            for (int64_t entry = result.begin; entry < result.begin + result.length; ++entry) {
                values[entry] = sums[C.column(entry) + base()];
            }
        }
    }

    __attribute__((flatten)) void take_steps(int64_t begin, int64_t end, Columns<Index> home,
                                             T *sums) const
    {
        const RowSpan part = Job::rows_in(begin, end);
        ProductRows copy = *this; // which no store can change
        if constexpr (has_values) copy.terms.fetch_scalars();
        for (int64_t row = part.begin; row < part.begin + part.length; ++row) {
            Columns<Index> own = home;
            own.origin = larger<int64_t>(row - reach, 0);
            own.marks -= own.origin;
            copy.take_row(row, own, sums - own.origin);
        }
    }

    rocsparse_status find_reach(sp_call *call, const sp_product &P)
    {
        int64_t of_product = 0;
        int64_t of_D = 0;
        int64_t of_C = 0;
        TRY(add_reach(call, pattern.A, P.A.rows, &of_product));
        if (has_same_pattern(P.A, P.B)) {
            of_product *= 2;
        } else {
            TRY(add_reach(call, pattern.B, P.B.rows, &of_product));
        }
        TRY(add_reach(call, pattern.D, P.C.rows, &of_D));
        if (!writes_columns) TRY(add_reach(call, C, P.C.rows, &of_C));
        const int64_t found = larger(of_product, larger(of_D, of_C));
        if (found < cols / 2) reach = found;
        return rocsparse_status_success;
    }

    rocsparse_status run(sp_call *call, const sp_product &P)
    {
        TRY(check_operands<Index>(call, P));
        const int workers = workers_for_product(P, affordable_rows(P));
        // A window costs a look at the operands, so it is for scratch that would rival them.
        if (workers > 1 && 2 * workers * cols > P.A.nnz && sp_may_wait(call))
            TRY(find_reach(call, P));
        const int64_t width = ((reach == INT64_MAX ? cols : 2 * reach + 1) / 64 + 1) * 64;
        // Words for the marks, both levels of bits, and a cache line between two workers.
        const int64_t zeros =
            width / 8 + width / 64 + width / 4096 + SP_CPU_LINE_BYTES / int{sizeof(uint64_t)};
        auto *words = scratch_for<uint64_t>(call, workers * zeros);
        auto *lists = scratch_for<Index>(call, workers * width);
        auto *sums = scratch_for<T>(call, workers * width);
        if (!words || !lists || !sums) return rocsparse_status_memory_error;
        TRY_HIP(call, hipMemsetAsync(words, 0, workers * zeros * sizeof *words, call->stream));
        if (!writes_columns)
            TRY_HIP(call, hipMemsetAsync(sums, 0, workers * width * sizeof(T), call->stream));
        TRY(for_parts(call, workers, tuning::cpu_product::parts_per_worker * workers, steps_of(P),
                      [=, *this](int worker, int64_t begin, int64_t end) {
                          uint64_t *own = words + worker * zeros;
                          take_steps(begin, end,
                                     {lists + worker * width, reinterpret_cast<uint8_t *>(own),
                                      own + width / 8, own + width / 8 + width / 64, width},
                                     sums + worker * width);
                      }));
        if constexpr (has_values) {
            const auto is_stray = [=](int64_t i) { return bits_of(sums[i]) != 0; };
            if (!writes_columns) TRY(raise_if_any(call, workers * width, is_stray));
        }
        return rocsparse_status_success;
    }
};

} // namespace

rocsparse_status sp_product_on_cpu(sp_call *call, const sp_product *P, const sp_product_pass *pass)
{
    if (affordable_rows(*P) == 0) return hash_product_rows(call, *P, *pass);
    return run_product_job<ProductRows>(call, *P, *pass);
}
