// A percentile on a CPU, which compares keys far faster than it counts them in buckets. A sample
// gives a bracket that probably holds the wanted key. Each pass counts the keys below it, and puts
// only those within it into buckets, of which one is the next bracket. Once that holds few keys,
// a pass sets them aside. Two passes are the rule, and a sample that misleads costs only more.
#include "parallel/select.hpp"
#include "marks.hpp"
#include "parallel/parts.hpp"
#include "parallel/sort.h"

#include <algorithm>
#include <limits>

namespace sp::selection {
namespace {

template <class Real>
struct Selection {
    // Magnitudes order as their bits do. Vectors compare signed numbers more cheaply.
    using Key = std::conditional_t<sizeof(Real) == 4, int32_t, int64_t>;
    static constexpr Key largest_key = std::numeric_limits<Key>::max();
    // One to miss, and enough to go through all the bits.
    static constexpr int most_passes = 1 + (8 * sizeof(Key) + digit_bits - 2) / digit_bits;

    struct Search {
        Key least, most; // the bracket
        bool sets_aside, is_done;
        int64_t below, within, counts[buckets]; // what a pass finds
    };

    const Real *values;
    Candidates candidates;
    Real share;
    Real *result;
    Search *search;
    Key *survivors;

    static Key key_of(Real value) { return bit_cast<Key>(value) & largest_key; }

    // From a key's distance to the bracket's start, to its bucket.
    int shift() const { return larger(sp_bits_for(search->most - search->least) - digit_bits, 0); }

    void set_bracket(Key least, Key most, bool sets_aside) const
    {
        *search = {least, most, sets_aside, false, 0, 0, {}};
    }

    void finish(Key key) const
    {
        *result = bit_cast<Real>(smaller(key, key_of(std::numeric_limits<Real>::infinity())));
        search->is_done = true;
    }

    void start() const
    {
        const EntryRange all = candidates.range();
        const int64_t count = all.end - all.begin;
        set_bracket(0, largest_key, false);
        if (count == 0) return finish(0);
        const int64_t size =
            smaller<int64_t>(count / tuning::select::keys_per_sample, tuning::select::most_samples);
        Key sample[tuning::select::most_samples] = {};
        for (int64_t i = 0; i < size; ++i) {
            sample[i] = key_of(values[all.begin + start_of_part(count, size, i)]);
        }
        const auto ranked = [&](int64_t rank) {
            std::nth_element(sample, sample + rank, sample + size);
            return sample[rank];
        };
        const auto middle = static_cast<int64_t>(share * static_cast<Real>(size));
        const auto margin = static_cast<int64_t>(2 * std::sqrt(size)); // four standard deviations
        if (middle - margin > 0) search->least = ranked(middle - margin);
        if (middle + margin < size) search->most = ranked(middle + margin);
    }

    void pass_over(int64_t entry, int64_t end) const
    {
        const Key least = search->least, most = search->most;
        const bool sets_aside = search->sets_aside;
        const int bits = shift();
        int64_t below = 0, counts[buckets] = {};
        for (const Real *from = values + entry; entry < end;
             entry += platform::marks_in_word, from += platform::marks_in_word) {
            for (int i = 0; i < platform::marks_in_word; i += SP_CPU_LINE_BYTES / sizeof(Real)) {
                fetch_stream(from, i);
            }
            Key lower = 0;
            const uint64_t within = platform::marks_of(end - entry, [&](int i) {
                const Key key = key_of(from[i]);
                lower += key < least ? 1 : 0;
                return (least <= key) & (key <= most);
            });
            below += lower;
            if (!sets_aside) {
                platform::for_marks(within,
                                    [&](int i) { ++counts[(key_of(from[i]) - least) >> bits]; });
            } else if (within) {
                Key *next =
                    survivors + atomic_add(&search->within, int64_t{__builtin_popcountll(within)});
                platform::for_marks(within, [&](int i) { *next++ = key_of(from[i]); });
            }
        }
        atomic_add(&search->below, below);
        for (int bucket = 0; bucket < buckets; ++bucket) {
            if (counts[bucket] > 0) atomic_add(&search->counts[bucket], counts[bucket]);
        }
    }

    // After a pass.
    void narrow() const
    {
        const Key least = search->least, most = search->most;
        int64_t rank = candidates.position_at(share) - search->below;
        if (search->sets_aside) {
            std::nth_element(survivors, survivors + rank, survivors + search->within);
            return finish(survivors[rank]);
        }
        if (rank < 0) return set_bracket(0, least - 1, false);
        Key bucket = 0;
        for (; bucket < buckets && rank >= search->counts[bucket]; ++bucket) {
            rank -= search->counts[bucket];
        }
        if (bucket == buckets) return set_bracket(most + 1, largest_key, false);
        const Key first = least + (bucket << shift());
        const Key width = smaller<Key>((Key{1} << shift()) - 1, most - first);
        if (width == 0) return finish(first);
        set_bracket(first, first + width,
                    search->counts[bucket] <= survivor_capacity(candidates.offsets.nnz));
    }

    rocsparse_status run(sp_call *call) const
    {
        const int workers = workers_for(candidates.offsets.nnz / tuning::select::keys_per_step);
        TRY(for_parts(call, 1, 1, 1, [*this](int, int64_t, int64_t) { start(); }));
        for (int pass = 0; pass < most_passes; ++pass) {
            TRY(for_parts(call, workers, workers, workers, [=, *this](int, int64_t part, int64_t) {
                if (search->is_done) return;
                const EntryRange all = candidates.range();
                const auto bound = [&](int64_t i) {
                    return all.begin + start_of_part(all.end - all.begin, workers, i);
                };
                with_vectors([&](auto /*widest*/) { pass_over(bound(part), bound(part + 1)); });
            }));
            TRY(for_parts(call, 1, 1, 1, [*this](int, int64_t, int64_t) {
                if (!search->is_done) narrow();
            }));
        }
        return rocsparse_status_success;
    }
};

} // namespace

template <class Real>
rocsparse_status select_on_cpu(sp_call *call, const Real *values, const Candidates &candidates,
                               Real share, Real *result)
{
    using Work = Selection<Real>;
    auto *search = scratch_for<typename Work::Search>(call, 1);
    auto *survivors =
        scratch_for<typename Work::Key>(call, survivor_capacity(candidates.offsets.nnz));
    if (!search || !survivors) return rocsparse_status_memory_error;
    return Work{values, candidates, share, result, search, survivors}.run(call);
}

template rocsparse_status select_on_cpu(sp_call *, const float *, const Candidates &, float,
                                        float *);
template rocsparse_status select_on_cpu(sp_call *, const double *, const Candidates &, double,
                                        double *);

} // namespace sp::selection
