// y += alpha * A^T * x for CSR, with atomics. A symmetric matrix adds A * x too.
//
// Atomic additions to y set the pace, and the memory system takes a sector of them at a time. So a
// block adds its terms up in bins first, each for a few neighbouring columns, and sends those to y
// in the end. A bin goes to the first columns that ask for it, among which frequent ones are bound
// to be. The terms of other columns go straight to y.
#include "parallel/bisect.hpp"
#include "spmv/mv_operands.hpp"
#include "spmv/strip.hpp"
#include "spmv/symmetric.hpp"

using namespace sp;

namespace {

// What changes no bit of a sum, not even the sign of a zero. With it, an exact result is the same
// whether its terms pass through a bin or not.
template <class T>
SP_DEVICE T no_term()
{
    if constexpr (is_complex<T>) {
        return {no_term<RealOf<T>>(), no_term<RealOf<T>>()};
    } else {
        return -T{};
    }
}

template <class T>
using BitsOf = std::conditional_t<sizeof(T) == 4, uint32_t, uint64_t>;

template <class T>
SP_DEVICE bool is_no_term(T term)
{
    if constexpr (is_complex<T>) {
        return is_no_term(term.x) && is_no_term(term.y);
    } else {
        return bit_cast<BitsOf<T>>(term) == bit_cast<BitsOf<T>>(no_term<T>());
    }
}

// Adds the term to a sum in shared memory, or returns false and leaves in it what was not added.
// NVIDIA's GPUs add floats there by trial, at which lanes with the same sum hold each other up, so
// these soon give in.
template <class T>
SP_DEVICE bool try_to_add(T *sum, T *term)
{
    if constexpr (is_complex<T>) {
        if (try_to_add(&sum->x, &term->x)) term->x = no_term<RealOf<T>>();
        if (try_to_add(&sum->y, &term->y)) term->y = no_term<RealOf<T>>();
        return is_no_term(*term);
    } else {
        using Bits = BitsOf<T>;
        auto expected = bit_cast<Bits>(*sum);
        bool is_done = false;
        SP_UNROLL
        for (int i = 0; i < tuning::scatter::tries; ++i) {
            if (is_done) continue;
            const auto wanted = bit_cast<Bits>(bit_cast<T>(expected) + *term);
            const Bits found =
                shared_compare_exchange(reinterpret_cast<Bits *>(sum), expected, wanted);
            is_done = found == expected;
            expected = found;
        }
        return is_done;
    }
}

template <class T, class Index>
struct Bins {
    static constexpr int width = tuning::scatter::bin_width;
    static constexpr int count = tuning::scatter::binned_columns<sizeof(T)> / width;
    static constexpr Index nobody = -1;

    T sums[count * width];
    Index owners[count]; // a column divided by the width

    template <class Block>
    SP_DEVICE void clear(Block block)
    {
        for (int i = block.rank; i < count * width; i += block.size) {
            sums[i] = no_term<T>();
        }
        for (int bin = block.rank; bin < count; bin += block.size) {
            owners[bin] = nobody;
        }
    }

    // The column's place among the sums, or -1 if other columns have its bin.
    SP_DEVICE int place_of(Index column)
    {
        const auto key =
            static_cast<Index>(static_cast<std::make_unsigned_t<Index>>(column) / width);
        const uint32_t bin = static_cast<uint32_t>(key) * 0x9e3779b1U / (UINT32_MAX / count + 1);
        Index owner = owners[bin];
        if (owner == nobody) owner = shared_compare_exchange(&owners[bin], nobody, key);
        if (owner != nobody && owner != key) return -1;
        return static_cast<int>(bin * width + static_cast<uint32_t>(column) % width);
    }

    // A place that no term has reached may lie beyond y's end.
    template <class Block>
    SP_DEVICE void add_to(Block block, T *y) const
    {
        for (int i = block.rank; i < count * width; i += block.size) {
            const T sum = sums[i];
            if (!is_no_term(sum)) atomic_add(&y[owners[i / width] * width + i % width], sum);
        }
    }
};

template <class Operands>
struct ScatterStrip : Kernel<tuning::scatter::threads> {
    using T = typename Operands::Sum;
    using Index = typename Operands::Columns::Index;
    static constexpr int resident_blocks = tuning::scatter::resident_blocks<sizeof(T)>;
    static constexpr unsigned chunk = SP_GROUP_LANES;

    struct Shared {
        Bins<T, Index> bins;
        Strip strip;
        uint16_t first_lines[Strip::most_slots / chunk + 1]; // of each chunk of slots
        int32_t odd_lines; // whose length is not that of the line before
        bool has_long_line;
    };

    Strips strips;
    Operands operands;
    Mirroring mirroring;
    int64_t cols;

    SP_DEVICE void operator()(Block block, Shared &shared)
    {
        Strip &strip = shared.strip;
        operands.prepare();
        shared.bins.clear(block);
        if (block.rank == 0) {
            shared.odd_lines = 0;
            shared.has_long_line = false;
        }
        strip.take(block, strips);
        if (block.rank == SP_GROUP_LANES) fetch_first_round(strip);
        find_lines(block, shared);
        if (!strip.fits) return scatter_loosely(block, strip);
        if (strip.begin == strip.end) return;

        if (mirroring.applies()) {
            scatter_and_sum(block, shared);
        } else if (shared.has_long_line ||
                   shared.odd_lines * tuning::scatter::lines_per_odd_one > strip.last_line) {
            scatter_by_slots(block, shared);
        } else {
            scatter_by_lines(block, shared);
        }
        block.sync();
        shared.bins.add_to(block, operands.y);
    }

    SP_DEVICE void fetch_first_round(const Strip &strip) const
    {
        const auto fetch = [](const auto *first, int count) {
            platform::prefetch(reinterpret_cast<const char *>(first),
                               reinterpret_cast<const char *>(first + count));
        };
        const int slots = smaller(strip.end, tuning::scatter::fetched_slots);
        fetch(operands.values + strip.origin, slots);
        if constexpr (!std::is_same_v<typename Operands::Columns, AnyIndices>)
            fetch(operands.columns.data + strip.origin, slots);
        fetch(operands.x.data + strip.row_of(1), strip.last_line - 1);
    }

    SP_DEVICE void find_lines(Block block, Shared &shared) const
    {
        Strip &strip = shared.strip;
        if (block.rank == 0) {
            shared.first_lines[(strip.end + chunk - 1) / chunk] =
                static_cast<uint16_t>(strip.last_line);
        }
        strip.load_starts(block, strips);
        strip.check_lines(block, [&](int line, unsigned begin, unsigned end) {
            if (line > 0 && end - begin > tuning::scatter::short_line) {
                shared.has_long_line = true;
            } else if (line > 2 && end - begin != begin - strip.starts[line - 1]) {
                shared_add(&shared.odd_lines, 1);
            }
            SP_NO_UNROLL
            for (unsigned i = (begin + chunk - 1) / chunk; i * chunk < end; ++i) {
                shared.first_lines[i] = static_cast<uint16_t>(line);
            }
        });
    }

    static SP_DEVICE int line_of(int slot, const Shared &shared)
    {
        const uint16_t *bounds = shared.first_lines + slot / chunk;
        return first_where<unsigned>(bounds[0], bounds[1], [&](unsigned line) {
            return shared.strip.starts[line + 1] > slot;
        });
    }

    // Neighbouring lanes take neighbouring entries.
    SP_DEVICE void scatter_by_slots(Block block, Shared &shared) const
    {
        constexpr int together = tuning::scatter::slots_together;
        const Group<> group;
        const Strip &strip = shared.strip;
        SP_NO_UNROLL
        for (int first = group.index * together * group.size; first < strip.end;
             first += together * block.size) {
            begin_round();
            const auto slot = [&](int i) { return first + i * group.size + group.rank; };
            // Copies, which no addition to the bins can change as far as a compiler knows.
            const int least = strip.begin;
            const int most = strip.end - 1;
            const int64_t origin = strip.origin;
            const int64_t row_of_line_0 = strip.row_of(0);
            const auto nearest = [&](int i) { return larger(smaller(slot(i), most), least); };
            T terms[together];
            Index columns[together];
            SP_UNROLL
            for (int i = 0; i < together; ++i) {
                terms[i] = operands.value(origin + nearest(i));
                columns[i] = operands.column(origin + nearest(i));
            }
            T inputs[together];
            SP_UNROLL
            for (int i = 0; i < together; ++i) {
                inputs[i] = operands.x[row_of_line_0 + line_of(nearest(i), shared)];
            }
            SP_UNROLL
            for (int i = 0; i < together; ++i) {
                terms[i] *= inputs[i];
            }
            SP_UNROLL
            for (int i = 0; i < together; ++i) {
                add(group, slot(i) == nearest(i), columns[i], terms[i], shared.bins);
            }
        }
    }

    // Neighbouring lanes take neighbouring lines. In a banded matrix they then meet neighbouring
    // columns, which fill their sectors with no help from the bins. The halves of a group share the
    // same lines, and so mostly read them in one go: the cache would not keep them for a second.
    SP_DEVICE void scatter_by_lines(Block block, Shared &shared) const
    {
        constexpr int together = tuning::scatter::entries_of_line_together;
        constexpr int half = SP_GROUP_LANES / 2;
        const Group<> group;
        const Strip &strip = shared.strip;
        bool has_stray = false;
        SP_NO_UNROLL
        for (int first = 1 + group.index * half; first <= strip.last_line;
             first += block.groups * half) {
            begin_round();
            const int wanted = first + group.rank % half;
            const int line = smaller(wanted, strip.last_line);
            const int end = line == wanted ? strip.starts[line + 1] : 0;
            int slot = strip.starts[line] + group.rank / half;
            const T input = slot < end ? operands.x[strip.row_of(line)] : T{};
            SP_NO_UNROLL
            for (; group.ballot(slot < end); slot += 2 * together) {
                begin_round();
                T values[together] = {};
                Index columns[together] = {};
                const int64_t entry = strip.origin + slot;
                SP_UNROLL
                for (int i = 0; i < together; ++i) {
                    if (slot + 2 * i >= end) continue;
                    values[i] = operands.value(entry + 2 * i);
                    columns[i] = operands.column(entry + 2 * i);
                }
                SP_UNROLL
                for (int i = 0; i < together; ++i) {
                    const bool has_term = slot + 2 * i < end;
                    const bool is_sound = has_term && is_inside(columns[i], cols);
                    const T product = values[i] * input;
                    if (is_band(group, is_sound, columns[i])) {
                        if (is_sound)
                            atomic_add(&operands.y[columns[i]], operands.alpha.value * product);
                        has_stray |= has_term && !is_sound;
                    } else if (group.ballot(has_term)) {
                        add(group, has_term, columns[i], product, shared.bins);
                    }
                }
            }
        }
        if (has_stray) operands.spoil(0);
    }

    // Whether many of the group's terms are for the column after their neighbour's.
    static SP_DEVICE bool is_band(Group<> group, bool has_term, Index column)
    {
        const auto bits = static_cast<uint32_t>(column);
        const bool follows = bits - 1 == group.shuffle(bits, group.rank + group.size - 1);
        return count_bits(group.ballot(has_term && follows)) >= tuning::scatter::least_band;
    }

    // For a symmetric matrix.
    SP_DEVICE void scatter_and_sum(Block block, Shared &shared)
    {
        const Group<> group;
        const Strip &strip = shared.strip;
        mirroring.fetch();
        SP_NO_UNROLL
        for (int slot = block.rank; slot - group.rank < strip.end; slot += block.size) {
            begin_round();
            const int own = larger(smaller(slot, strip.end - 1), strip.begin);
            const T value = operands.value(strip.origin + own);
            const Index column = operands.column(strip.origin + own);
            const int line = line_of(own, shared);
            const int64_t row = strip.row_of(line);
            const bool is_in_range = is_inside(column, cols);
            const bool counts = own == slot && is_in_range && mirroring.counts(row, column);
            T sum = counts ? value * operands.x[column] : T{};
            const bool has_image = !is_in_range || mirroring.takes_image(row, column);
            add(group, own == slot && has_image, column, value * operands.x[row], shared.bins);

            const int lanes_left = smaller(strip.starts[line + 1] - slot, group.size - group.rank);
            SP_NO_UNROLL
            for (int distance = 1; distance < group.size; distance *= 2) {
                const T later = group.shuffle(sum, group.rank + distance);
                if (distance < lanes_left) sum += later;
            }
            if (own == slot && (group.rank == 0 || slot == strip.starts[line]))
                atomic_add(&operands.y[row], operands.alpha.value * sum);
        }
    }

    // The whole group takes part. A column that is out of range spoils y's first element.
    SP_DEVICE void add(Group<> group, bool has_term, Index column, T product,
                       Bins<T, Index> &bins) const
    {
        const bool is_in_range = is_inside(column, cols);
        T term = is_in_range ? operands.alpha.value * product : no_value<T>();
        if (!is_in_range) column = 0;
        const int place = has_term ? bins.place_of(column) : -1;
        // Lanes that have gone different ways would otherwise add one after the other.
        group.sync();
        if (place >= 0) has_term = !try_to_add(&bins.sums[place], &term);
        group.sync();
        if (has_term) atomic_add(&operands.y[column], term);
    }

    // A group for each row.
    SP_DEVICE void scatter_loosely(Block block, const Strip &strip)
    {
        const Group<> group;
        mirroring.fetch();
        for (int64_t row = strip.cuts[0].row + group.index; row <= strip.cuts[1].row;
             row += block.groups) {
            const EntryRange range = strip.loose_part(strips, row);
            if (range.is_broken && group.rank == 0) operands.spoil(smaller(row, cols - 1));
            SP_NO_UNROLL
            for (int64_t entry = range.begin + group.rank; entry < range.end; entry += group.size) {
                add_entry(row, operands.column(entry),
                          operands.alpha.value * operands.value(entry));
            }
        }
    }

    SP_DEVICE void add_entry(int64_t row, int64_t column, T value) const
    {
        if (!is_inside(column, cols)) return operands.spoil(0);
        if (mirroring.takes_image(row, column))
            atomic_add(&operands.y[column], value * operands.x[row]);
        if (mirroring.applies() && mirroring.counts(row, column))
            atomic_add(&operands.y[row], value * operands.x[column]);
    }
};

} // namespace

rocsparse_status sp_scattering_csr_mv(sp_call *call, const sp_mv *product, const sp_plan *plan,
                                      sp_mirroring mirroring)
{
    if constexpr (!has_lanes) return sp_scattering_csr_mv_on_cpu(call, product, mirroring);
    sp_strips strips;
    TRY(sp_find_strips(call, &product->A, plan, &strips));
    TRY(sp_start_y(call, product));
    return with_operands(*product, [&](auto operands) {
        using Scatter = ScatterStrip<decltype(operands)>;
        return launch_on_strips(call, Scatter{{}, strips, operands, mirroring, product->A.cols});
    });
}
