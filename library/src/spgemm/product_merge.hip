// The first tier of a product. A lane merges the few runs of its row, and so gets the columns in
// order and each sum whole, with no table. A row goes to the next tier if its runs turn out
// unsorted or broken, or if it is not the row that C has.
#include "parallel/dispatch.hpp"
#include "spgemm/product_terms.hpp"
#include "spgemm/tuning.hpp"

using namespace sp;
using namespace sp::spgemm;

namespace {

// What is left of a run. Its column is in B's base.
template <class Key, class Value>
struct Head {
    static constexpr Key spent = ~Key{0};

    int entry, end;
    Key column;
    Value scale;
};

template <class Index, class Values, int Runs>
struct RowMerge {
    using Key = std::make_unsigned_t<Index>;
    using Value = typename Values::Value;
    using Run = Head<Key, Value>;

    const Terms<Index, Values> &terms;
    Run runs[Runs], D;
    int64_t term_count = 0;
    Key column = Run::spent; // the next one
    bool has_failed = false;

    SP_DEVICE RowMerge(const Terms<Index, Values> &all, RowSpan factors, RowSpan row_of_D)
        : terms(all)
    {
        Index rows[Runs];
        SP_UNROLL
        for (int i = 0; i < Runs; ++i) {
            rows[i] = i < factors.length ? terms.A.column(factors.begin + i) : 0;
            runs[i].scale = i < factors.length ? terms.values.of_A(factors.begin + i) : Value{};
        }
        if (factors.length > 0 && terms.B.rows.is_narrow()) {
            start_narrow_runs(rows, static_cast<int>(factors.length));
        } else {
            start_runs(rows, static_cast<int>(factors.length));
        }
        start(D, row_of_D, true);
        D.column = D.entry < D.end ? column_of_D() : Run::spent;
        column = D.column;
        SP_UNROLL
        for (Run &run : runs) {
            run.column = run.entry < run.end ? terms.B.columns[run.entry] : Run::spent;
            column = smaller(column, run.column);
        }
        has_failed = has_failed || column < static_cast<Key>(terms.B.rows.offsets.base);
    }

    SP_DEVICE bool is_row_of_B(Index row) const
    {
        return static_cast<Key>(row) < static_cast<Key>(terms.depth);
    }

    SP_DEVICE void start_runs(const Index (&rows)[Runs], int count)
    {
        SP_UNROLL
        for (int i = 0; i < Runs; ++i) {
            const bool selects = i < count && is_row_of_B(rows[i]);
            const RowSpan span = selects ? terms.B.rows[rows[i]] : RowSpan{0, 0};
            const bool is_sound = selects && terms.B.rows.holds(span);
            has_failed = has_failed || (i < count && !is_sound);
            start(runs[i], span, is_sound);
        }
    }

    // The same in 32 bits, and with all the loads at once.
    SP_DEVICE void start_narrow_runs(const Index (&rows)[Runs], int count)
    {
        SP_UNROLL
        for (int i = 0; i < Runs; ++i) {
            const int64_t row = is_row_of_B(rows[i]) ? rows[i] : 0;
            runs[i].entry = terms.B.rows.narrow_begin(row);
            runs[i].end = terms.B.rows.narrow_begin(row + 1);
        }
        const auto room = static_cast<uint32_t>(terms.B.rows.nnz);
        SP_UNROLL
        for (int i = 0; i < Runs; ++i) {
            Run &run = runs[i];
            const auto end = static_cast<uint32_t>(run.end);
            const bool is_sound =
                is_row_of_B(rows[i]) && static_cast<uint32_t>(run.entry) <= end && end <= room;
            has_failed = has_failed || (i < count && !is_sound);
            if (i >= count || !is_sound) run.end = run.entry;
            term_count += run.end - run.entry;
        }
    }

    SP_DEVICE void start(Run &run, RowSpan span, bool exists)
    {
        run.entry = static_cast<int>(span.begin);
        run.end = run.entry + (exists ? static_cast<int>(span.length) : 0);
        term_count += run.end - run.entry;
    }

    SP_DEVICE Key column_of_D() const
    {
        return static_cast<Key>(terms.D.column(D.entry)) + terms.B.rows.offsets.base;
    }

    SP_DEVICE bool is_done() const { return column == Run::spent; }

    // Also notices a column of -1, which has ended its run early.
    SP_DEVICE bool has_taken_all() const
    {
        bool has_all = !has_failed && D.entry == D.end;
        SP_UNROLL
        for (const Run &run : runs) {
            has_all = has_all && run.entry == run.end;
        }
        return has_all;
    }

    // Gives the value in `column`, and moves on. All the loads go out before any is used.
    SP_DEVICE Value take()
    {
        Value sum{};
        if (D.column == column) {
            sum = terms.values.of_D(D.entry);
            D.column = ++D.entry < D.end ? column_of_D() : Run::spent;
        }
        bool hits[Runs];
        Value factors[Runs];
        SP_UNROLL
        for (int i = 0; i < Runs; ++i) {
            Run &run = runs[i];
            hits[i] = run.column == column;
            factors[i] = hits[i] ? terms.values.of_B(run.entry) : Value{};
            run.entry += hits[i] ? 1 : 0;
            if (hits[i]) run.column = Run::spent;
            if (hits[i] && run.entry < run.end) run.column = terms.B.columns[run.entry];
        }
        Key next = D.column;
        SP_UNROLL
        for (int i = 0; i < Runs; ++i) {
            if constexpr (Terms<Index, Values>::has_values)
                sum = hits[i] ? sum + runs[i].scale * factors[i] : sum;
            next = smaller(next, runs[i].column);
        }
        const auto beyond = static_cast<Key>(terms.cols) + terms.B.rows.offsets.base;
        has_failed = has_failed || next <= column || column >= beyond;
        column = next;
        return sum;
    }
};

// Counts if `counts` is given, and else writes C's columns, its values or both.
template <class Index, class Values>
struct MergeRows : Kernel<tuning::merge_rows::threads> {
    using Value = typename Values::Value;
    static constexpr bool has_values = Terms<Index, Values>::has_values;
    static constexpr int batch = tuning::merge_rows::batch;
    static constexpr int resident_blocks =
        has_values ? tuning::merge_rows::resident_blocks<sizeof(Value), sizeof(Index)>
                   : tuning::merge_rows::resident_patterns<sizeof(Index)>;

    struct Shared {
        RowSpan rows[threads];
        Index columns[threads][batch + 1]; // in C's base
        Value values[threads][batch + 1];
    };

    RowTiers tiers;
    Terms<Index, Values> terms;
    CsrPattern<Index> C;
    Value *values;
    bool writes_columns;

    SP_DEVICE void operator()(Block block, Shared &shared)
    {
        const Group<> group;
        const int64_t row = block.index * block.size + block.rank;
        const int tier = row < tiers.rows ? tiers.tier_of(row) : RowTiers::none;
        if (group.ballot(tier > 0)) tiers.append_together(tier, row);
        const bool is_own = tier == 0;
        if (!group.ballot(is_own)) return;
        if constexpr (has_values) terms.fetch_scalars();
        const RowSpan factors = is_own ? terms.A.rows[row] : RowSpan{0, 0};

        // Every step pays for every run, so a group takes the smallest size that suits its rows.
        const int64_t own = is_own ? row : RowTiers::none;
        if (!group.ballot(factors.length > tuning::merge_rows::few_runs)) {
            merge<tuning::merge_rows::few_runs>(block, shared, own, factors);
        } else if (!group.ballot(factors.length > tuning::merge_rows::more_runs)) {
            merge<tuning::merge_rows::more_runs>(block, shared, own, factors);
        } else {
            merge<RowTiers::most_merged_runs>(block, shared, own, factors);
        }
    }

    template <int Runs>
    SP_DEVICE void merge(Block block, Shared &shared, int64_t row, RowSpan factors) const
    {
        const bool has_row = row != RowTiers::none;
        RowMerge<Index, Values, Runs> merged(terms, factors,
                                             has_row ? terms.D.rows[row] : RowSpan{0, 0});
        if (!has_values && tiers.counts.data) {
            int count = 0;
            merged.has_failed = merged.has_failed || merged.term_count > tiers.longest_merged;
            for (; !merged.has_failed && !merged.is_done(); ++count) {
                merged.take();
            }
            if (has_row) tiers.counts.set(row, count);
        } else {
            fill(block, shared, merged, has_row ? C.rows[row] : RowSpan{0, 0});
        }
        if (has_row && !merged.has_taken_all())
            tiers.append(tiers.C.exists ? 1 : +SP_RUN_TIER, row);
    }

    // A row that does not come to C's length fails, and the next tier writes all of it again.
    // If the columns are C's own and one differs, all the group's rows fail.
    template <int Runs>
    SP_DEVICE void fill(Block block, Shared &shared, RowMerge<Index, Values, Runs> &merged,
                        RowSpan result) const
    {
        const Group<> group;
        const auto length = static_cast<int>(result.length);
        constexpr bool has_spare_registers = Runs < RowTiers::most_merged_runs;
        const bool compares = has_values && !writes_columns;
        shared.rows[block.rank] = result;
        if (compares) prefetch_columns(result);
        Index differences = 0;
        for (int done = 0; group.ballot(done < length); done += batch) {
            group.sync();
            Index expected[batch] = {};
            if (compares && has_spare_registers) load_columns(shared, done, expected);
            for (int i = 0; i < smaller(batch, length - done); ++i) {
                merged.has_failed = merged.has_failed || merged.is_done();
                if (merged.has_failed) break;
                shared.columns[block.rank][i] = static_cast<Index>(
                    merged.column - terms.B.rows.offsets.base + C.rows.offsets.base);
                shared.values[block.rank][i] = merged.take();
            }
            if (compares && !has_spare_registers) load_columns(shared, done, expected);
            group.sync();
            const int i = group.rank % batch;
            SP_UNROLL
            for (int turn = 0; turn < batch; ++turn) {
                const int owner = owner_in(turn);
                const RowSpan to = shared.rows[owner];
                if (done + i >= static_cast<int>(to.length)) continue;
                if (compares) {
                    differences |= shared.columns[owner][i] ^ expected[turn];
                } else {
                    C.columns[to.begin + done + i] = shared.columns[owner][i];
                }
                if constexpr (has_values) values[to.begin + done + i] = shared.values[owner][i];
            }
        }
        if (has_values && group.ballot(differences != 0)) merged.has_failed = true;
    }

    // A group writes its lanes' batches in turns, and each entry of a batch from another lane.
    static SP_DEVICE int owner_in(int turn)
    {
        const Group<> group;
        return group.index * group.size + turn * (SP_GROUP_LANES / batch) + group.rank / batch;
    }

    // C's columns in the group's rows, if its first and last are merged and no long one lies
    // between.
    SP_DEVICE void prefetch_columns(RowSpan row) const
    {
        const Group<> group;
        const int64_t end = group.shuffle(row.begin + row.length, group.size - 1);
        if (group.rank > 0 || row.length == 0) return;
        if (!is_inside(end - row.begin, tuning::merge_rows::longest_prefetch)) return;
        platform::prefetch(reinterpret_cast<const char *>(C.columns + row.begin),
                           reinterpret_cast<const char *>(C.columns + end));
    }

    // The columns that C has where this lane will write.
    SP_DEVICE void load_columns(const Shared &shared, int done, Index (&columns)[batch]) const
    {
        const int i = done + Group<>().rank % batch;
        SP_UNROLL
        for (int turn = 0; turn < batch; ++turn) {
            const RowSpan row = shared.rows[owner_in(turn)];
            if (i < static_cast<int>(row.length)) columns[turn] = C.columns[row.begin + i];
        }
    }
};

template <class Values>
rocsparse_status merge_rows(sp_call *call, const sp_product &P, sp_product_pass &pass,
                            const Values &values)
{
    if (!pass.lists.data) TRY(sp_scratch_indices(call, 2 * P.C.rows, P.C.index_type, &pass.lists));
    return with_index_type(P.C.index_type, [&](auto index) {
        using Work = MergeRows<decltype(index), Values>;
        auto *results = static_cast<typename Work::Value *>(P.C.values);
        const Work work{{},          {call, P, pass}, {call, P, values},
                        {P.C, true}, results,         pass.writes_columns};
        return launch(call, sp_divide_up(P.C.rows, Work::threads), work);
    });
}

} // namespace

rocsparse_status sp_merge_product_rows(sp_call *call, const sp_product *P, sp_product_pass *pass)
{
    if constexpr (has_lanes) {
        if (!pass->writes_values) return merge_rows(call, *P, *pass, NoValues{});
        return with_floating_type(P->C.value_type, [&](auto value) {
            return merge_rows(call, *P, *pass, TermValues<decltype(value)>(*P));
        });
    } else {
        return sp_product_on_cpu(call, P, pass);
    }
}
