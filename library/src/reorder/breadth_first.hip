// A level at a time, in three steps: its vertices claim their neighbours, of whom the first in the
// queue wins; they count what they have won; and they append that. This gives the serial order.
#include "parallel/counts.h"
#include "parallel/numbers.hpp"
#include "reorder/graph.h"
#include "reorder/tuning.hpp"

using namespace sp;

namespace {

// Places in the queue.
struct Level {
    int64_t begin, end;
};

enum class Step {
    claim,
    count,
    append
};

struct Search {
    Indices offsets, neighbours, queue;
    int64_t *parents;

    // Each lane of the group takes the step for the vertex at its place, if that is before `end`.
    // Returns how many it has won, which are appended from `to` on.
    SP_DEVICE int64_t take(Step step, int64_t place, int64_t end, int64_t to = 0) const
    {
        const Group<> group;
        const int64_t first = place < end ? offsets[queue[place]] : 0;
        const int64_t last = place < end ? offsets[queue[place] + 1] : 0;
        const bool is_long = last - first > tuning::breadth_first::longest_for_a_lane;
        int64_t won = 0;
        for (int64_t entry = first; entry < last && !is_long; ++entry) {
            if (!wins(step, place, entry)) continue;
            if (step == Step::append) queue.set(to + won, neighbours[entry]);
            ++won;
        }
        for (uint32_t left = group.ballot(is_long); left; left &= left - 1) {
            begin_round();
            const int owner = lowest_bit(left);
            const int64_t found =
                take_as_group(step, place - group.rank + owner, group.shuffle(to, owner));
            if (group.rank == owner) won = found;
        }
        return won;
    }

    SP_DEVICE int64_t take_as_group(Step step, int64_t place, int64_t to) const
    {
        const Group<> group;
        const int64_t last = offsets[queue[place] + 1];
        int64_t won = 0;
        for (int64_t first = offsets[queue[place]]; first < last; first += group.size) {
            begin_round();
            const int64_t entry = first + group.rank;
            const bool has_won = entry < last && wins(step, place, entry);
            const uint32_t votes = group.ballot(has_won);
            if (has_won && step == Step::append)
                queue.set(to + won + group.count_before(votes), neighbours[entry]);
            won += count_bits(votes);
        }
        return won;
    }

    // A vertex of an earlier level has a parent before any of this one, and so keeps it.
    SP_DEVICE bool wins(Step step, int64_t place, int64_t entry) const
    {
        int64_t *parent = &parents[neighbours[entry]];
        const int64_t so_far = load_relaxed(parent);
        if (step == Step::claim && place < so_far) atomic_min(parent, place);
        return so_far == place;
    }
};

// One block goes on for as long as the levels are narrow, which spares each of them its launches.
struct SearchNarrowLevels : Kernel<> {
    Search search;
    Level first;
    Level *stop;

    SP_DEVICE void operator()(Block block, Shared & /*shared*/) const
    {
        Level level = first;
        while (level.begin < level.end &&
               level.end - level.begin <= tuning::breadth_first::widest_for_a_block) {
            begin_round();
            level = {level.end, expand(block, level)};
        }
        if (block.rank == 0) *stop = level;
    }

    // A part of the level can be finished before the next, whose claims would lose anyway.
    SP_DEVICE int64_t expand(Block block, Level level) const
    {
        int64_t end = level.end;
        for (int64_t part = level.begin; part < level.end; part += block.size) {
            begin_round();
            const int64_t place = part + block.rank;
            search.take(Step::claim, place, level.end);
            block.sync();
            const int64_t won = search.take(Step::count, place, level.end);
            search.take(Step::append, place, level.end, end + block.exclusive_sum(won));
            end += block.sum(won);
        }
        return end;
    }
};

struct TakeStep : Kernel<> {
    Search search;
    Step step;
    Level level;
    Indices counts; // or, once they are added up, offsets

    SP_DEVICE void operator()(Block block, Shared & /*shared*/) const
    {
        const int64_t i = block.index * block.size + block.rank;
        const bool exists = level.begin + i < level.end;
        const int64_t to = exists && step == Step::append ? level.end + counts[i] : 0;
        const int64_t won = search.take(step, level.begin + i, level.end, to);
        if (exists && step == Step::count) counts.set(i, won);
    }
};

rocsparse_status expand_wide_level(sp_call *call, const Search &search, sp_indices counts,
                                   Level *level)
{
    const int held = call->allocation_count;
    const int64_t width = level->end - level->begin;
    const int64_t blocks = sp_divide_up(width, TakeStep::Block::size);
    int64_t total = 0;
    TRY(launch(call, blocks, TakeStep{{}, search, Step::claim, *level, counts}));
    TRY(launch(call, blocks, TakeStep{{}, search, Step::count, *level, counts}));
    TRY(sp_prefix_sum(call, width, counts, counts));
    TRY(launch(call, blocks, TakeStep{{}, search, Step::append, *level, counts}));
    TRY(sp_read_index(call, counts, width, &total));
    *level = {level->end, level->end + total};
    return sp_release_since(call, held);
}

rocsparse_status search_by_levels(sp_call *call, const Search &search, int64_t vertices,
                                  int64_t roots)
{
    const int held = call->allocation_count;
    sp_indices counts;
    auto *stop = scratch_for<Level>(call, 1);
    if (!stop) return rocsparse_status_memory_error;
    TRY(sp_scratch_indices(call, vertices + 1, sp_type_for(vertices), &counts));
    for (Level level{0, roots}; level.begin < level.end;) {
        if (level.end - level.begin > tuning::breadth_first::widest_for_a_block) {
            TRY(expand_wide_level(call, search, counts, &level));
        } else {
            TRY(launch(call, 1, SearchNarrowLevels{{}, search, level, stop}));
            TRY(sp_read_back(call, &level, stop, sizeof level));
        }
    }
    return sp_release_since(call, held);
}

} // namespace

rocsparse_status sp_search_breadth_first(sp_call *call, const sp_search_tree *tree)
{
    const sp_matrix *graph = &tree->graph;
    const Search search{sp_offsets(graph), sp_col_indices(graph), tree->queue, tree->parents};
    TRY(sp_fill_indices(call, graph->rows, sp_int64s(tree->parents), SP_UNMET));
    TRY(for_each(call, tree->roots,
                 [=] SP_LAMBDA(int64_t place) { search.parents[search.queue[place]] = -1; }));
    if constexpr (has_lanes) {
        return search_by_levels(call, search, graph->rows, tree->roots);
    } else {
        return sp_search_on_cpu(call, tree);
    }
}
