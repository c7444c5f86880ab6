// A scatter-add with no atomics, for CPUs. Each thread owns a range of the targets, and goes
// through all the entries that may lie in it. So each target gets its terms in their own order,
// however many threads there are. In a banded or a sorted matrix, a thread skips most entries
// unread.
#pragma once

#include "parallel/extent.hpp"
#include "parallel/parts.hpp"

#include <algorithm>

namespace sp {

// The targets from `first` on.
struct Owned {
    int64_t first, count;

    bool holds(int64_t target) const { return is_inside(target - first, count); }
};

class Owners {
public:
    // Entry i is for the target at indices[i * stride], which should be below `size`.
    Owners(const sp_extent &extent, sp_indices indices, int stride, int64_t size)
        : entries(extent), targets(indices), stride(stride), size(size)
    {
    }

    // Calls work(begin, end, owned) for ranges of entries, in their order. Those whose target is
    // out of range come at least to the owner of target 0.
    template <class Work>
    rocsparse_status run(sp_call *call, int64_t steps, Work work)
    {
        const int workers = workers_for(steps, smaller<int64_t>(size, most_workers));
        if (workers == 1) {
            return for_parts(call, 1, 1, 1, [=, *this](int, int64_t, int64_t) {
                work(entries.entries().begin, entries.entries().end, Owned{0, size});
            });
        }
        const int64_t stretches = sp_divide_up(entries.nnz, stretch);
        spans = scratch_for<Span>(call, stretches);
        firsts = scratch_for<int64_t>(call, workers + 1);
        if (!spans || !firsts) return rocsparse_status_memory_error;
        TRY(for_parts(call, workers, workers, stretches, [=, *this](int, int64_t i, int64_t end) {
            if (i == 0 && end > 0) share_out(workers);
            with_vectors([&](auto /*bytes*/) {
                for (; i < end; ++i) {
                    spans[i] = targets.is_wide ? span_of<int64_t>(i) : span_of<int32_t>(i);
                }
            });
        }));
        return for_parts(call, workers, workers, workers, [=, *this](int, int64_t part, int64_t) {
            take({firsts[part], firsts[part + 1] - firsts[part]}, stretches, work);
        });
    }

private:
    static constexpr int64_t stretch = tuning::owners::stretch;
    static constexpr int samples = tuning::owners::samples;
    static constexpr int most_workers = samples / 4;

    struct Span {
        int64_t least, most;
    };

    int64_t start_of(int64_t index) const
    {
        const EntryRange all = entries.entries();
        return std::clamp(index * stretch, all.begin, all.end);
    }

    template <class Stored>
    Span span_of(int64_t index) const
    {
        using Unsigned = std::make_unsigned_t<Stored>;
        const auto *stored = static_cast<const Unsigned *>(targets.data);
        const int64_t end = start_of(index + 1);
        const Unsigned base = targets.base;
        Unsigned least = ~Unsigned{0};
        Unsigned most = 0;
        for (int64_t entry = start_of(index); entry < end; ++entry) {
            least = smaller<Unsigned>(least, stored[entry * stride] - base);
            most = larger<Unsigned>(most, stored[entry * stride] - base);
        }
        if (most >= static_cast<uint64_t>(size)) return {0, size};
        return {static_cast<int64_t>(smaller(least, most)), static_cast<int64_t>(most)};
    }

    // So that all get about equally many entries.
    void share_out(int workers) const
    {
        const EntryRange all = entries.entries();
        int64_t sample[samples] = {};
        for (int i = 0; i < samples && all.begin < all.end; ++i) {
            sample[i] =
                targets[(all.begin + start_of_part(all.end - all.begin, samples, i)) * stride];
        }
        std::sort(sample, sample + samples);
        firsts[0] = 0;
        for (int part = 1; part < workers; ++part) {
            firsts[part] = std::clamp<int64_t>(sample[samples * part / workers], 1, size);
        }
        firsts[workers] = size;
    }

    template <class Work>
    void take(Owned owned, int64_t stretches, const Work &work) const
    {
        const auto meets = [&](int64_t i) {
            return spans[i].most >= owned.first && spans[i].least < owned.first + owned.count;
        };
        for (int64_t i = 0; i < stretches && owned.count > 0; ++i) {
            const int64_t first = i;
            while (i < stretches && meets(i)) {
                ++i;
            }
            if (i > first) work(start_of(first), start_of(i), owned);
        }
    }

    Extent entries;
    Indices targets;
    int stride;
    int64_t size;
    Span *spans = nullptr;     // of the targets in each stretch of entries
    int64_t *firsts = nullptr; // of each thread's targets
};

} // namespace sp
