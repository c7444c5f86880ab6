// A radix sort of positions, in one launch. Each group walks along its own run of them twice in a
// pass: to count the digits, and once those counts are added up, to put each in its place.
#include "sort/order.h"

#include "parallel/alarm.hpp"
#include "parallel/lanes_alike.hpp"
#include "parallel/phases.hpp"
#include "parallel/sort.h"
#include "sort/tuning.hpp"

using namespace sp;

namespace {

constexpr int digit_count = 1 << SP_MOST_DIGIT_BITS;
constexpr int groups_per_share = Kernel<>::Block::groups;

// One fill clears both.
struct Words {
    int32_t verdicts[2];
    PhaseWords phases;
};

struct OrderEntries {
    static constexpr int batch = tuning::order::batch;
    enum {
        count_phase,
        add_phase,
        place_phase,
        phases_per_pass
    };
    struct Shared {
        int64_t next[groups_per_share][digit_count];
    };

    Condition is_needed;
    Indices row_indices, col_indices;
    int stride;
    int64_t rows, cols, nnz;
    int column_passes, passes;
    int runs;
    Indices order, spare;
    Indices table; // for each digit, a count for each run and then their total
    Alarm alarm;

    SP_DEVICE int count_phases() const { return is_needed.holds() ? passes * phases_per_pass : 0; }

    SP_DEVICE void run(Kernel<>::Block /*block*/, Shared &shared, int phase, int share) const
    {
        const Group<> group;
        const int own_run = share * groups_per_share + group.index;
        if (phase % phases_per_pass == add_phase) return add_up_counts(own_run);
        const bool places = phase % phases_per_pass == place_phase;
        int64_t *next = shared.next[group.index];
        int64_t start = 0;
        for (int digit = group.rank; digit < digit_count; digit += group.size) {
            const int64_t total = places ? table[cell(digit, runs)] : 0;
            const int64_t through = group.inclusive_sum(total);
            next[digit] = places ? start + through - total + table[cell(digit, own_run)] : 0;
            start += group.shuffle(through, group.size - 1);
        }
        walk(own_run, phase / phases_per_pass, places, next);
        group.sync();
        for (int digit = group.rank; digit < digit_count && !places; digit += group.size) {
            table.set(cell(digit, own_run), next[digit]);
        }
    }

    SP_DEVICE int cell(int digit, int run) const { return digit * (runs + 1) + run; }

    // Turns each count into the sum of the earlier runs' of that digit.
    SP_DEVICE void add_up_counts(int own_run) const
    {
        const Group<> group;
        for (int digit = own_run; digit < digit_count; digit += runs) {
            int64_t earlier = 0;
            for (int first = 0; first <= runs; first += group.size) {
                begin_round();
                const int run = first + group.rank;
                const int64_t count = run < runs ? table[cell(digit, run)] : 0;
                const int64_t through = group.inclusive_sum(count);
                if (run <= runs) table.set(cell(digit, run), earlier + through - count);
                earlier += group.shuffle(through, group.size - 1);
            }
        }
    }

    SP_DEVICE void walk(int own_run, int pass, bool places, int64_t *next) const
    {
        const Group<> group;
        const bool ends_in_order = (passes - pass) % 2 == 1;
        const Indices from = ends_in_order ? spare : order;
        const Indices to = ends_in_order ? order : spare;
        const int64_t length = nnz / runs + 1;
        const int64_t end = smaller(nnz, (own_run + 1) * length);
        for (int64_t first = own_run * length; first < end; first += batch * group.size) {
            begin_round();
            int64_t entries[batch];
            int digits[batch];
            SP_UNROLL
            for (int i = 0; i < batch; ++i) {
                const int64_t item = smaller(first + i * group.size + group.rank, end - 1);
                entries[i] = pass == 0 ? item : from[item];
            }
            SP_UNROLL
            for (int i = 0; i < batch; ++i) {
                digits[i] = digit_of(entries[i], pass);
            }
            SP_UNROLL
            for (int i = 0; i < batch; ++i) {
                const bool exists = first + i * group.size + group.rank < end;
                const uint32_t alike = lanes_alike(group, digits[i], exists);
                group.sync();
                const int64_t place = next[digits[i]] + group.count_before(alike);
                group.sync();
                if (alike >> group.rank == 1) next[digits[i]] = place + 1;
                if (exists && places) to.set(place, entries[i]);
            }
        }
    }

    SP_DEVICE int digit_of(int64_t entry, int pass) const
    {
        const bool is_of_row = pass >= column_passes;
        const int64_t size = is_of_row ? rows : cols;
        int64_t index = is_of_row ? row_indices[entry * stride] : col_indices[entry * stride];
        if (!is_inside(index, size)) {
            alarm.raise();
            index = size - 1;
        }
        const int low_bit = (is_of_row ? pass - column_passes : pass) * SP_MOST_DIGIT_BITS;
        return static_cast<int>(index >> low_bit) & (digit_count - 1);
    }
};

int shares_of(const sp_call *call, const sp_matrix &A)
{
    return shares_for(call, A.nnz / (groups_per_share * tuning::order::entries_per_group));
}

int passes_for(int64_t size)
{
    return static_cast<int>(sp_divide_up(sp_bits_for(size - 1), SP_MOST_DIGIT_BITS));
}

} // namespace

rocsparse_status sp_begin_ordering(sp_call *call, const sp_matrix *A, int verdict_count,
                                   sp_ordering *ordering)
{
    const size_t bytes = offsetof(Words, phases) + PhaseWords::bytes_for(shares_of(call, *A));
    auto *words = static_cast<Words *>(sp_scratch(call, 1, bytes));
    if (!words) return rocsparse_status_memory_error;
    *ordering = {words->verdicts, verdict_count, {}, &words->phases};
    return sp_hip(call, hipMemsetAsync(words, 0, bytes, call->stream));
}

rocsparse_status sp_order_entries(sp_call *call, const sp_matrix *A, sp_ordering *ordering)
{
    const int shares = shares_of(call, *A);
    const int runs = shares * groups_per_share;
    const rocsparse_indextype type = sp_type_for(A->nnz);
    sp_indices spare;
    sp_indices table;
    TRY(sp_scratch_indices(call, A->nnz, type, &ordering->order));
    const int held = call->allocation_count;
    TRY(sp_scratch_indices(call, A->nnz, type, &spare));
    TRY(sp_scratch_indices(call, int64_t{digit_count} * (runs + 1), type, &table));
    TRY(run_in_phases(call, shares, static_cast<PhaseWords *>(ordering->phase_words),
                      OrderEntries{{ordering->verdicts, ordering->verdict_count},
                                   sp_row_indices(A),
                                   sp_col_indices(A),
                                   sp_index_stride(A),
                                   A->rows,
                                   A->cols,
                                   A->nnz,
                                   passes_for(A->cols),
                                   passes_for(A->cols) + passes_for(A->rows),
                                   runs,
                                   ordering->order,
                                   spare,
                                   table,
                                   call}));
    return sp_release_since(call, held);
}
