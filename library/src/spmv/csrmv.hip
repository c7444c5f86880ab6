// y = alpha * A * x + beta * y, at a speed that hardly depends on the lengths of the rows.
//
// A block first marks the slots at which its lines end. Each group then takes a chunk of slots at a
// time, whatever the rows, and each lane a run of that. They leave a sum for each line that ends in
// the chunk, and the tail after the last. In the end a lane for each line adds those up. The order
// of a sum follows from the cuts, so a result repeats bit for bit.
#include "spmv/mv_operands.hpp"
#include "spmv/strip.hpp"
#include "spmv/wide_run.hpp"

using namespace sp;

namespace {

// Where the sums of the rows go. Unlike in the other kernels, y may have a narrower type.
template <class T, class Narrow>
struct RowResults {
    void *y;
    Scalar<T> alpha, beta;
    Extras<T> extras;
    bool is_narrow;

    RowResults(const sp_mv &product)
        : y(product.y), alpha(product.alpha), beta(product.beta), extras(product.extras),
          is_narrow(sp_is_16_bit(product.y_type))
    {
    }

    SP_DEVICE void prepare()
    {
        alpha.fetch();
        beta.fetch();
    }

    SP_DEVICE void finish(int64_t row, T sum) const
    {
        sum = extras.added_to(alpha.value * sum, row);
        if (!std::is_same_v<Narrow, T> && is_narrow) {
            update(static_cast<Narrow *>(y) + row, sum);
        } else {
            update(static_cast<T *>(y) + row, sum);
        }
    }

    // A beta of 0 does not even read the element.
    template <class Stored>
    SP_DEVICE void update(Stored *element, T sum) const
    {
        if (beta.value != T(0)) sum += beta.value * convert<T>(*element);
        *element = convert<Stored>(sum);
    }
};

// What a strip contributes to the split rows at its two ends.
template <class T>
struct Carry {
    T head, tail;
    int64_t ended_row;   // the split row that ends in the strip, or -1
    int64_t first_strip; // in which that row begins
};

// The ends of lines in 16 slots: a bit for each slot, and above those the first such line. The sums
// of the lines that end there lie side by side from that line's place on, so empty ones have none.
struct Mark {
    static constexpr unsigned slots = 16;

    uint32_t word;

    static SP_DEVICE uint32_t of_line(int line, unsigned begin, unsigned end)
    {
        const unsigned bit = (end - 1) % slots;
        const bool is_first = begin + bit < end;
        return 1U << bit | (is_first ? static_cast<uint32_t>(line) << slots : 0);
    }

    SP_DEVICE uint32_t ends(unsigned first_slot, int count) const
    {
        return word >> first_slot % slots & ((1U << count) - 1);
    }

    // That of the first line which ends at the slot or later.
    SP_DEVICE int place_of_sum(unsigned slot) const
    {
        return static_cast<int>(word >> slots) + count_bits(word & ((1U << slot % slots) - 1));
    }
};

// The row indices of COO that is taken as CSR.
template <class Index>
struct NamedRows {
    TypedIndices<Index> rows;
    bool *is_stray; // for each strip; null if the matrix is CSR

    // Whether each of this lane's entries lies in the row that it names.
    template <class Block>
    SP_DEVICE bool agree(Block block, const Strip &strip) const
    {
        constexpr int together = tuning::sum_strip::named_bytes_together / sizeof(Index);
        bool all_agree = true;
        SP_NO_UNROLL
        for (int first = strip.begin + block.rank; first < strip.end;
             first += together * block.size) {
            const auto slot = [&](int i) { return smaller(first + i * block.size, strip.end - 1); };
            const Index *stored = rows.data + strip.origin;
            Index named[together];
            SP_UNROLL
            for (int i = 0; i < together; ++i) {
                named[i] = load_once(stored + slot(i));
            }
            using Unsigned = std::make_unsigned_t<Index>;
            const auto first_named = static_cast<Unsigned>(strip.row_of(1) + rows.base);
            SP_UNROLL
            for (int i = 0; i < together; ++i) {
                // A row outside the strip counts as line 0, which has none of these slots.
                const Unsigned later = named[i] - first_named;
                const auto line = later < static_cast<Unsigned>(strip.last_line) ? later + 1 : 0;
                const int own = slot(i);
                all_agree &= (strip.starts[line] <= own) & (own < strip.starts[line + 1]);
            }
        }
        return all_agree;
    }
};

template <class Operands>
struct SumStrip : Kernel<tuning::sum_strip::threads> {
    using T = typename Operands::Sum;
    using Input = typename Operands::Input;
    using Index = typename Operands::Columns::Index;
    static constexpr int run = tuning::sum_strip::run<sizeof(T), sizeof(Index)>;
    static constexpr int chunk = run * SP_GROUP_LANES;
    static constexpr int mark_count = Strip::most_slots / Mark::slots;
    static constexpr int resident_blocks = tuning::strips::resident_blocks(sizeof(T));
    using Narrow = std::conditional_t<sizeof(Input) == 2, Input, T>;
    using Results = RowResults<T, Narrow>;
    using ValueRun = WideRun<typename Operands::Value, run>;
    using ColumnRun = WideRun<Index, run>;
    static_assert(Strip::most_slots % chunk == 0);

    struct Shared {
        T sums[Strip::most_rows + 2];
        T tails[Strip::most_slots / chunk];
        Mark marks[mark_count];
        Strip strip;
        bool is_stray;
    };

    // What a lane has on its way for a chunk.
    struct Factors {
        ValueRun values;
        Input inputs[run];
    };

    Strips strips;
    Operands operands;
    Results results;
    NamedRows<Index> named;
    Carry<T> *carries; // null if no row is split
    bool is_aligned = ValueRun::suits(operands.values) && ColumnRun::suits(operands.columns.data);
    const Input *x_by_stored_column = operands.x.data - operands.columns.base;

    SP_DEVICE void operator()(Block block, Shared &shared)
    {
        Strip &strip = shared.strip;
        SP_UNROLL
        for (int i = 0; i < mark_count; i += block.size) {
            if (i + block.rank < mark_count) shared.marks[i + block.rank].word = 0;
        }
        if (block.rank == 0) shared.is_stray = false;
        strip.take(block, strips);
        if (block.rank == SP_GROUP_LANES) prepare_for_later(block, strip);
        if (strip.end > tuning::sum_strip::long_line * strip.last_line) {
            sum_long_lines(block, shared);
        } else {
            sum_chunks(block, shared);
        }
        if (named.is_stray && !named.agree(block, strip)) shared.is_stray = true;
        results.prepare();
        block.sync();
        if (!strip.fits || shared.is_stray) return sum_loosely(block, strip);
        SP_NO_UNROLL
        for (int line = 1 + block.rank; line <= strip.last_line; line += block.size) {
            deliver(block, strip.row_of(line), line == 1 && strip.continues_row(),
                    line == strip.last_line, sum_of_line(line, shared));
        }
    }

    SP_DEVICE void prepare_for_later(Block block, const Strip &strip) const
    {
        if (named.is_stray) named.is_stray[block.index] = false;
        if (carries) {
            const bool ends_split_row =
                strip.continues_row() && strip.cuts[0].row < strip.cuts[1].row;
            carries[block.index].ended_row = ends_split_row ? strip.cuts[0].row : -1;
            carries[block.index].first_strip = strip.cuts[0].first_tile;
        }
        if (results.extras.count == 0) return;
        const T *first = results.extras.first + strip.row_of(1);
        platform::prefetch(reinterpret_cast<const char *>(first),
                           reinterpret_cast<const char *>(first + strip.last_line - 1));
    }

    SP_DEVICE void mark_lines(Block block, Shared &shared) const
    {
        shared.strip.load_starts(block, strips);
        shared.strip.check_lines(block, [&](int line, unsigned begin, unsigned end) {
            shared_or(&shared.marks[(end - 1) / Mark::slots].word, Mark::of_line(line, begin, end));
        });
    }

    // In a chunk that ends no line, any lane may take any term. So neighbouring lanes gather
    // neighbouring columns, and those in one cache line of x share a request to L2.
    SP_DEVICE void sum_long_lines(Block block, Shared &shared) const
    {
        const Group<> group;
        const Strip &strip = shared.strip;
        mark_lines(block, shared);
        if (!strip.fits) return;
        SP_NO_UNROLL
        for (int first = group.index * chunk; first < strip.end; first += chunk * block.groups) {
            begin_round();
            const int slot = first + group.rank * run;
            const bool ends_a_line = group.ballot(shared.marks[slot / Mark::slots].word != 0);
            const Factors factors = ends_a_line ? load_one_by_one(strip, slot)
                                                : load_striped(strip.origin + first + group.rank);
            sum_chunk(group, first, factors, shared);
        }
    }

    // A group's values and inputs are on their way together with the columns of its next chunk, so
    // it waits for memory once for each chunk.
    SP_DEVICE void sum_chunks(Block block, Shared &shared) const
    {
        const Group<> group;
        Strip &strip = shared.strip;
        const auto *values = operands.values + strip.origin;
        const Index *columns = operands.columns.data + strip.origin;
        const int wide_end = end_of_wide_loads(strip);
        const int last_run = (strip.end - 1) & -run;
        const auto own_run = [&](int first) { return smaller(first + group.rank * run, last_run); };
        constexpr int stride = chunk * Block::groups;

        int first = group.index * chunk;
        ColumnRun next{};
        if (first < wide_end) next = ColumnRun::at(columns, own_run(first));
        mark_lines(block, shared);
        if (!strip.fits) return;

        SP_NO_UNROLL
        for (; first < wide_end; first += stride) {
            begin_round();
            Factors factors;
            factors.values = ValueRun::at(values, own_run(first));
            gather(next, factors);
            if (first + stride < wide_end) next = ColumnRun::at(columns, own_run(first + stride));
            sum_chunk(group, first, factors, shared);
        }
        SP_NO_UNROLL
        for (; first < strip.end && strip.begin < strip.end; first += stride) {
            begin_round();
            sum_chunk(group, first, load_one_by_one(strip, first + group.rank * run), shared);
        }
    }

    // Wide loads also take some entries of the neighbouring strips, whose terms join no line. They
    // must not leave the matrix, beyond which columns may be garbage.
    SP_DEVICE int end_of_wide_loads(const Strip &strip) const
    {
        if (!is_aligned) return 0;
        return strip.end + run <= strip.valid_slots ? strip.end : strip.valid_slots & -chunk;
    }

    SP_DEVICE void gather(const ColumnRun &columns, Factors &factors) const
    {
        SP_UNROLL
        for (int i = 0; i < run; ++i) {
            factors.inputs[i] = x_by_stored_column[columns[i]];
        }
    }

    SP_DEVICE Factors load_one_by_one(const Strip &strip, int slot) const
    {
        const int last = strip.end - 1;
        const auto columns =
            ColumnRun::within(operands.columns.data + strip.origin, slot, strip.begin, last);
        Factors factors;
        factors.values = ValueRun::within(operands.values + strip.origin, slot, strip.begin, last);
        gather(columns, factors);
        return factors;
    }

    SP_DEVICE Factors load_striped(int64_t entry) const
    {
        const auto columns = ColumnRun::striped(operands.columns.data + entry);
        Factors factors;
        factors.values = ValueRun::striped(operands.values + entry);
        gather(columns, factors);
        return factors;
    }

    SP_DEVICE void sum_chunk(Group<> group, unsigned first, const Factors &factors,
                             Shared &shared) const
    {
        const unsigned slot = first + group.rank * run;
        const Mark mark = shared.marks[slot / Mark::slots];
        const uint32_t ends = mark.ends(slot, run);
        T *const first_sum = shared.sums + mark.place_of_sum(slot);
        T *next_sum = first_sum;
        T sum{};
        SP_UNROLL
        for (int i = 0; i < run; ++i) {
            const T value = convert<T>(conjugate_if(operands.conjugated, factors.values[i]));
            sum += value * convert<T>(factors.inputs[i]);
            if (ends >> i & 1) {
                *next_sum++ = sum;
                sum = T{};
            }
        }

        // Each lane gathers what is left open from the nearest lane that ends a line up to itself.
        // Those lanes are the bits of `borders`, from its own at the top downwards.
        const uint32_t borders = (group.ballot(ends != 0) | 1) << (SP_GROUP_LANES - 1 - group.rank);
        SP_UNROLL
        for (int distance = 1; distance < group.size; distance *= 2) {
            const T lower = group.shuffle(sum, group.rank + group.size - distance);
            if (borders < 1U << (SP_GROUP_LANES - distance)) sum += lower;
        }
        const T open_before = group.shuffle(sum, group.rank + group.size - 1);
        if (group.rank == 0) {
            shared.tails[first / chunk] = open_before; // which wraps round to the last lane
        } else if (ends) {
            *first_sum += open_before;
        }
    }

    static SP_DEVICE T sum_of_line(int line, const Shared &shared)
    {
        const unsigned begin = shared.strip.starts[line];
        const unsigned end = shared.strip.starts[line + 1];
        T sum{};
        if (begin == end) return sum;
        const unsigned last = end - 1;
        SP_NO_UNROLL
        for (unsigned i = begin / chunk; i < last / chunk; ++i) {
            sum += shared.tails[i];
        }
        return sum + shared.sums[shared.marks[last / Mark::slots].place_of_sum(last)];
    }

    SP_DEVICE void deliver(Block block, int64_t row, bool began_earlier, bool goes_on, T sum) const
    {
        if (goes_on) {
            if (carries) carries[block.index].tail = sum;
        } else if (began_earlier) {
            carries[block.index].head = sum;
        } else {
            results.finish(row, sum);
        }
    }

    // A group for each row. COO leaves its entries to a later launch.
    SP_DEVICE void sum_loosely(Block block, const Strip &strip)
    {
        const Group<> group;
        const sp_cut &begin = strip.cuts[0];
        const sp_cut &end = strip.cuts[1];
        if (named.is_stray && block.rank == 0) named.is_stray[block.index] = true;
        if (end.row < begin.row && carries) carries[block.index].tail = no_value<T>();
        for (int64_t row = begin.row + group.index; row <= end.row; row += block.groups) {
            begin_round();
            const EntryRange range = named.is_stray ? EntryRange{} : strip.loose_part(strips, row);
            T sum = range.is_broken ? no_value<T>() : T{};
            SP_NO_UNROLL
            for (int64_t entry = range.begin + group.rank; entry < range.end; entry += group.size) {
                sum += operands.term(entry);
            }
            sum = group.sum(sum);
            if (group.rank > 0) continue;
            deliver(block, row, row == begin.row && strip.continues_row(), row == end.row, sum);
        }
    }
};

// A group for each strip, which finishes the split row that ends there, if one does.
template <class T, class Narrow>
struct SumSplitRows : Kernel<> {
    RowResults<T, Narrow> results;
    const Carry<T> *carries;
    int64_t count;

    SP_DEVICE void operator()(Block block, Shared & /*shared*/)
    {
        const Group<> group;
        const int64_t last = block.index * block.groups + group.index;
        if (last >= count || carries[last].ended_row < 0) return;
        results.prepare();
        T sum{};
        for (int64_t i = carries[last].first_strip + group.rank; i < last; i += group.size) {
            sum += carries[i].tail;
        }
        sum = group.sum(sum);
        if (group.rank == 0) results.finish(carries[last].ended_row, sum + carries[last].head);
    }
};

rocsparse_status sum_strips(sp_call *call, const sp_mv &product, const sp_strips &strips,
                            sp_indices named_rows, bool *is_stray)
{
    return with_typed_operands(product, [&](auto operands) {
        using Work = SumStrip<decltype(operands)>;
        using T = typename Work::T;
        Work work{{}, strips, operands, product, {named_rows, is_stray}, nullptr};
        if (!strips.may_split_rows) return launch_on_strips(call, work);

        work.carries = scratch_for<Carry<T>>(call, strips.count);
        if (!work.carries) return rocsparse_status_memory_error;
        TRY(launch_on_strips(call, work));
        using Finish = SumSplitRows<T, typename Work::Narrow>;
        return launch(call, sp_divide_up(strips.count, Finish::Block::groups),
                      Finish{{}, product, work.carries, strips.count});
    });
}

} // namespace

bool sp_multiplies_in_strips(void)
{
    return has_lanes;
}

rocsparse_status sp_csr_mv(sp_call *call, const sp_mv *product, const sp_plan *plan)
{
    if constexpr (!has_lanes) return sp_csr_mv_on_cpu(call, product);
    sp_strips strips;
    TRY(sp_find_strips(call, &product->A, plan, &strips));
    return sum_strips(call, *product, strips, {}, nullptr);
}

rocsparse_status sp_checked_csr_mv(sp_call *call, const sp_mv *product, const sp_plan *plan,
                                   sp_indices named_rows, sp_strays *strays)
{
    if constexpr (!has_lanes) return rocsparse_status_internal_error;
    sp_strips strips;
    TRY(sp_find_strips(call, &product->A, plan, &strips));
    *strays = {strips.cuts, strips.count, scratch_for<bool>(call, strips.count)};
    if (!strays->is_stray) return rocsparse_status_memory_error;
    return sum_strips(call, *product, strips, named_rows, strays->is_stray);
}
