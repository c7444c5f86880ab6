// A merge sort. Each tile sorts its pieces of rows in shared memory, and then moves each item once.
// The pieces of a row that is split over several tiles are then merged in rounds, between the
// result and spare arrays. The device decides how many, so the host never waits.
#include "sort/rows.hpp"

#include "parallel/bisect.hpp"
#include "parallel/phases.hpp"
#include "parallel/visit_entries.hpp"
#include "sort/tuning.hpp"

using namespace sp;

namespace {

// One fill clears both.
struct Words {
    sp_offset_survey survey;
    PhaseWords phases;
};

// Where the key at `place` goes when the sorted runs on both sides of `middle` are merged. They end
// within `Width`, a power of two.
template <int Width, class Index>
SP_DEVICE int merged_place(const Index *keys, int middle, int end, int place)
{
    const Index key = keys[place];
    const bool is_second = place >= middle;
    constexpr Index lowest = sizeof(Index) == 4 ? INT32_MIN : INT64_MIN;
    if (!is_second && key == lowest) return place;
    const Index bound = is_second ? key : key - 1; // so that equal keys keep their order
    const int last = (is_second ? middle : end) - 1;
    int passed = (is_second ? 0 : middle) - 1; // the last rival that goes before the key
    SP_UNROLL
    for (int step = Width / 2; step > 0; step >>= 1) {
        const int probe = smaller(passed + step, last);
        if (keys[probe] <= bound) passed = probe;
    }
    return place + passed + 1 - middle;
}

SP_DEVICE int rounds_to_merge(int64_t runs)
{
    int rounds = 0;
    for (int64_t merged = 1; merged < runs; merged *= 2) {
        ++rounds;
    }
    return rounds;
}

// A tile's share of its first or its last row.
struct Piece {
    int64_t begin, end;
    int64_t row_begin, row_end;
    int64_t first_tile; // of the row
    int rounds;         // 0 unless the row is split

    SP_DEVICE Piece(const Tiles &tiles, const Tile &tile, bool is_last)
    {
        const int64_t row = tile.first_row + (is_last ? tile.rows : 0);
        const EntryRange whole = tiles.offsets.of(row);
        row_begin = whole.begin;
        row_end = whole.end;
        begin = larger(row_begin, tile.first_entry);
        end = smaller(row_end, tile.first_entry + tile.entries);
        const int64_t first_step = row_begin - tiles.offsets[0] + row;
        first_tile = first_step / SP_TILE_STEP;
        const int64_t last_tile = (first_step + row_end - row_begin) / SP_TILE_STEP;
        const bool is_split = begin < end && end - begin < row_end - row_begin;
        rounds = is_split ? rounds_to_merge(last_tile - first_tile + 1) : 0;
    }
};

template <class Index, class Item>
struct SortTile : TileKernel {
    static constexpr int resident_blocks =
        tuning::sort_rows::resident_blocks<sizeof(Index) + sizeof(Item)>;
    struct Shared {
        alignas(16) Index keys[SP_TILE_CAPACITY + 1];  // a merge looks one past its run
        alignas(16) int16_t sources[SP_TILE_CAPACITY]; // the slot from which each key has come
        SlotRows slots;
    };
    struct Span {
        int begin, end;
    };

    Tiles tiles;
    Entries<Index, Item> from, to, spare;
    const sp_offset_survey *survey;

    SP_DEVICE void operator()(Block block, Shared &shared) const
    {
        const int64_t longest = survey->longest;
        const Tile tile = tiles[block.index];
        if (tile.entries == 0 || longest == SP_ENDLESS) return;
        Index keys[slots_per_lane];
        Item items[slots_per_lane];
        shared.slots.find(block, tiles, tile, [&] {
            for_own_slots(block, tile, [&](int i, int64_t entry) {
                keys[i] = from.columns[entry];
                items[i] = from.item(entry);
            });
            for_own(block, tile, [&](int i, int slot) { shared.keys[slot] = keys[i]; });
        });

        const int longest_piece =
            longest > tuning::sort_rows::longest_counted ? find_longest(block, tile, shared) : 0;
        const bool merges = longest_piece > tuning::sort_rows::longest_counted;
        const int width =
            merges ? tuning::sort_rows::first_run : tuning::sort_rows::longest_counted;
        int places[slots_per_lane] = {};
        for_own(block, tile,
                [&](int i, int slot) { places[i] = place_in_run(shared, width, slot, keys[i]); });
        if (merges) {
            block.sync();
            for_own(block, tile, [&](int i, int slot) {
                shared.keys[places[i]] = keys[i];
                shared.sources[places[i]] = static_cast<int16_t>(slot);
            });
            block.sync();
            for (int merged = width; merged < longest_piece; merged *= 2) {
                begin_round();
                merge_runs(block, tile, merged, shared);
            }
            for_own_slots(block, tile, [&](int i, int64_t entry) {
                places[i] = static_cast<int>(entry - tile.first_entry);
                keys[i] = shared.keys[places[i]];
                items[i] = from.item(tile.first_entry + shared.sources[places[i]]);
            });
            block.sync(); // the sort may be in place
        }

        // The rounds must end in the result, so an odd number of them starts from the spare.
        int first_direct = 0;
        int end_direct = tile.entries;
        if (longest > SP_TILE_SLACK) {
            const Piece head(tiles, tile, false);
            const Piece tail(tiles, tile, true);
            if (head.rounds % 2) first_direct = static_cast<int>(head.end - tile.first_entry);
            if (tail.rounds % 2) end_direct = static_cast<int>(tail.begin - tile.first_entry);
        }
        for_own(block, tile, [&](int i, int slot) {
            const bool is_direct = slot >= first_direct && slot < end_direct;
            const Entries<Index, Item> target{is_direct ? to.columns : spare.columns,
                                              is_direct ? to.items : spare.items};
            target.set(tile.first_entry + places[i], keys[i], items[i]);
        });
    }

    // Calls visit(i, slot) for this lane's slots that hold an entry.
    template <class Visit>
    static SP_DEVICE void for_own(Block block, const Tile &tile, Visit visit)
    {
        for_own_slots(block, tile, [&](int i, int64_t /*entry*/) {
            const int slot = i * block.size + block.rank;
            if (slot < tile.entries) visit(i, slot);
        });
    }

    static SP_DEVICE Span row_of(const Shared &shared, int slot)
    {
        const int row = shared.slots.rows[slot];
        return {shared.slots.starts.begin(row), shared.slots.starts.end(row)};
    }

    static SP_DEVICE int find_longest(Block block, const Tile &tile, const Shared &shared)
    {
        const RowStarts &starts = shared.slots.starts;
        int longest = 0;
        for (int row = block.rank; row <= tile.rows; row += block.size) {
            longest = larger(longest, starts.end(row) - starts.begin(row));
        }
        return block.reduce(longest, Larger{});
    }

    // Counts the keys that come before this one, in its row's run of that width.
    static SP_DEVICE int place_in_run(const Shared &shared, int width, int slot, Index key)
    {
        const Span row = row_of(shared, slot);
        const int begin = slot - ((slot - row.begin) & (width - 1));
        const int end = smaller(begin + width, row.end);
        int place = begin;
        for (int other = begin; other < end; ++other) {
            const Index rival = shared.keys[other];
            place += (rival < key) | ((rival == key) & (other < slot));
        }
        return place;
    }

    // What is left to merge of two neighbouring runs of a row.
    struct Pair {
        int first, middle, second, end;

        SP_DEVICE Pair(const Shared &shared, int width, int slot)
        {
            const Span row = row_of(shared, slot);
            first = slot - ((slot - row.begin) & (2 * width - 1));
            second = middle = smaller(first + width, row.end);
            end = smaller(middle + width, row.end);
        }

        // Passes the keys that go before the slot.
        SP_DEVICE void skip_to(const Index *keys, int slot)
        {
            const int sum = slot + middle; // of the two runs' positions
            first = first_where<int>(larger(first, sum - end), smaller(slot, middle),
                                     [&](int i) { return keys[i] > keys[sum - 1 - i]; });
            second = sum - first;
        }
    };

    // Merges each row's runs of that width in pairs, and syncs. A lane finds where its neighbouring
    // slots of the result start in the two runs, and from there on takes the lesser key.
    static SP_DEVICE void merge_runs(Block block, const Tile &tile, int width, Shared &shared)
    {
        const int own = block.rank * slots_per_lane;
        Index keys[slots_per_lane] = {};
        int16_t sources[slots_per_lane] = {};
        if (own < tile.entries) {
            Pair pair(shared, width, own);
            pair.skip_to(shared.keys, own);
            Index of_first = shared.keys[pair.first];
            Index of_second = shared.keys[pair.second];
            SP_UNROLL
            for (int i = 0; i < slots_per_lane; ++i) {
                if (own + i >= pair.end) {
                    pair = Pair(shared, width, smaller(own + i, tile.entries - 1));
                    of_first = shared.keys[pair.first];
                    of_second = shared.keys[pair.second];
                }
                const bool takes_second = (pair.first >= pair.middle) |
                                          ((pair.second < pair.end) & (of_second < of_first));
                const int taken = takes_second ? pair.second++ : pair.first++;
                keys[i] = takes_second ? of_second : of_first;
                sources[i] = shared.sources[taken];
                const Index next = shared.keys[taken + 1];
                of_first = takes_second ? of_first : next;
                of_second = takes_second ? next : of_second;
            }
        }
        block.sync();
        SP_UNROLL
        for (int i = 0; i < slots_per_lane; ++i) {
            shared.keys[own + i] = keys[i];
            shared.sources[own + i] = sources[i];
        }
        block.sync();
    }
};

// A phase is a round, which merges pairs of runs. A group takes a tile, since most have nothing to
// merge. It fills the tile's piece a batch at a time, from the entries that belong there.
template <class Index, class Item>
struct MergeSplitRows {
    static constexpr int per_lane = tuning::sort_rows::merged_per_lane;
    static constexpr int batch = per_lane * SP_GROUP_LANES;
    static_assert(SP_TILE_CAPACITY / batch < SP_GROUP_LANES, "a lane finds each batch's start");
    struct Shared {
        Index keys[Kernel<>::Block::groups][batch];
    };

    Tiles tiles;
    Entries<Index, Item> to, spare;
    const sp_offset_survey *survey;
    int shares;

    SP_DEVICE int count_phases() const
    {
        const int64_t longest = survey->longest;
        if (longest <= SP_TILE_SLACK || longest == SP_ENDLESS) return 0;
        return rounds_to_merge(longest / SP_TILE_STEP + 2);
    }

    SP_DEVICE void run(Kernel<>::Block block, Shared &shared, int round, int share) const
    {
        for (int64_t index = int64_t{Group<>().index} * shares + share; index < tiles.count;
             index += int64_t{block.groups} * shares) {
            const Tile tile = tiles[index];
            for (int is_last = tile.rows > 0 ? 0 : 1; is_last <= 1; ++is_last) {
                const Piece piece(tiles, tile, is_last);
                if (round < piece.rounds) merge(piece, index, round, shared.keys[Group<>().index]);
            }
        }
    }

    SP_DEVICE void merge(const Piece &piece, int64_t tile, int round, Index *shared_keys) const
    {
        const Group<> group;
        const bool ends_in_spare = (piece.rounds - round) % 2 == 0;
        const Entries<Index, Item> source = ends_in_spare ? to : spare;
        const Entries<Index, Item> target = ends_in_spare ? spare : to;
        const int64_t width = int64_t{1} << round; // of a run, in tiles
        const int64_t first_tile = tile - ((tile - piece.first_tile) & (2 * width - 1));
        const auto start = [&](int run) {
            const int64_t cut = tiles.cuts[smaller(first_tile + run * width, tiles.count)].entry;
            return smaller(larger(cut, piece.row_begin), piece.row_end);
        };
        const int64_t middle = start(1);

        // At which entry of the first run the batch of this lane's rank starts.
        const int64_t own = smaller(piece.begin + group.rank * batch, piece.end);
        const int64_t split = first_where(
            larger(start(0), own + middle - start(2)), smaller(own, middle),
            [&](int64_t i) { return source.columns[i] > source.columns[middle + own - 1 - i]; });

        for (int index = 0; piece.begin + index * batch < piece.end; ++index) {
            begin_round();
            const int64_t place = piece.begin + index * batch;
            const int64_t first = group.shuffle(split, index);
            const auto firsts = static_cast<int>(group.shuffle(split, index + 1) - first);
            const auto count = static_cast<int>(smaller<int64_t>(batch, piece.end - place));
            const int64_t second = middle + place - first;
            Index keys[per_lane];
            Item items[per_lane];
            SP_UNROLL
            for (int i = 0; i < per_lane; ++i) {
                const int slot = smaller(i * group.size + group.rank, count - 1);
                const int64_t entry = (slot < firsts ? first : second - firsts) + slot;
                keys[i] = source.columns[entry];
                items[i] = source.item(entry);
            }
            group.sync(); // the last batch's readers
            SP_UNROLL
            for (int i = 0; i < per_lane; ++i) {
                shared_keys[i * group.size + group.rank] = keys[i];
            }
            group.sync();
            const bool is_mixed = firsts > 0 && firsts < count;
            SP_UNROLL
            for (int i = 0; i < per_lane; ++i) {
                const int slot = i * group.size + group.rank;
                if (slot >= count) break;
                const int merged =
                    is_mixed ? merged_place<batch>(shared_keys, firsts, count, slot) : slot;
                target.set(place + merged, keys[i], items[i]);
            }
        }
    }
};

template <class Index, class Item>
rocsparse_status sort_tiles(sp_call *call, const sp_tiles &tiles, int shares, Words *words,
                            Entries<Index, Item> from, Entries<Index, Item> to,
                            Entries<Index, Item> spare)
{
    const sp_offset_survey *survey = &words->survey;
    TRY(launch(call, tiles.count, SortTile<Index, Item>{{}, tiles, from, to, spare, survey}));
    if (tiles.count == 1) return rocsparse_status_success;
    constexpr int resident = SortTile<Index, Item>::resident_blocks;
    return run_in_phases<resident>(call, shares, &words->phases,
                                   MergeSplitRows<Index, Item>{tiles, to, spare, survey, shares});
}

} // namespace

size_t sp_sort_rows_size(const sp_matrix *A, size_t item_size)
{
    return sp_scratch_size(1, sizeof(Words)) +
           sp_scratch_size(A->nnz, sp_index_size(A->index_type)) +
           sp_scratch_size(A->nnz, item_size) +
           sp_scratch_size(sp_tile_count(A->rows, A->nnz) + 1, sizeof(sp_cut));
}

rocsparse_status sp_sort_rows(sp_call *call, const sp_matrix *A, void *columns, sp_payload payload)
{
    if (A->rows == 0 || A->nnz == 0) return rocsparse_status_success;
    const int held = call->allocation_count;
    const int shares = shares_for(call, sp_tile_count(A->rows, A->nnz));
    const size_t word_bytes = offsetof(Words, phases) + PhaseWords::bytes_for(shares);
    SortArrays arrays{{A->col_indices, const_cast<void *>(payload.from)},
                      {columns, payload.from ? payload.to : nullptr},
                      {sp_scratch(call, A->nnz, sp_index_size(A->index_type)), nullptr},
                      A->index_type,
                      payload.item_size};
    if (payload.from) arrays.spare.items = sp_scratch(call, A->nnz, payload.item_size);
    auto *words = static_cast<Words *>(sp_scratch(call, 1, word_bytes));
    if (!words || !arrays.spare.columns || (payload.from && !arrays.spare.items)) {
        return rocsparse_status_memory_error;
    }
    TRY_HIP(call, hipMemsetAsync(words, 0, word_bytes, call->stream));
    TRY(sp_measure_offsets(call, A, &words->survey));
    if constexpr (has_lanes) {
        sp_tiles tiles;
        TRY(sp_find_tiles(call, A, &tiles));
        TRY(arrays.with_types(
            [&](auto... sides) { return sort_tiles(call, tiles, shares, words, sides...); }));
    } else {
        TRY(sort_rows_on_cpu(call, *A, arrays, &words->survey));
    }
    return sp_release_since(call, held);
}
