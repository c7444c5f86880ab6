// Hashes of the arrays of a pattern, whatever their index types. Each slice has its own, so a group
// can check one without any other.
#pragma once

#include "parallel/numbers.hpp"
#include "solve/survey.h"
#include "solve/tuning.hpp"
#include "vectorise.hpp"

namespace sp {

// In a launch that does nothing else.
constexpr int slices_per_block = Kernel<>::Block::groups * tuning::fingerprint::slices_per_group;

struct Fingerprint {
    static constexpr int slice_words = tuning::fingerprint::slice_words;

    struct Slice {
        bool is_of_first_array;
        int64_t first; // word
        int count;
    };

    sp_fingerprint print;
    int64_t first_slices, slices; // of the first array, and of both
    int32_t *is_stale;

    Fingerprint(const sp_fingerprint &fingerprint, int32_t *stale_mark)
        : print(fingerprint), first_slices(sp_divide_up(print.words[0], slice_words)),
          slices(first_slices + sp_divide_up(print.words[1], slice_words)), is_stale(stale_mark)
    {
    }

    explicit Fingerprint(const sp_system &system)
        : Fingerprint(system.fingerprint, system.schedule.is_stale)
    {
    }

    SP_DEVICE Slice slice(int64_t i) const
    {
        const bool is_first = i < first_slices;
        const int64_t first = (is_first ? i : i - first_slices) * slice_words;
        const int64_t left = (is_first ? print.words[0] : print.words[1]) - first;
        return {is_first, first,
                static_cast<int>(larger<int64_t>(0, smaller<int64_t>(left, slice_words)))};
    }

    // For the whole group.
    template <class Load>
    SP_DEVICE uint64_t hash(Slice own, Load load) const
    {
        const Group<> group;
        const uint32_t *words = own.is_of_first_array ? print.arrays[0] : print.arrays[1];
        uint64_t sum = 0;
        if (own.count == slice_words) {
            SP_UNROLL
            for (int i = 0; i < slice_words / group.size; ++i) {
                const int place = i * group.size + group.rank;
                sum += mix(load(words + own.first + place), place);
            }
        } else {
            for (int place = group.rank; place < own.count; place += group.size) {
                sum += mix(load(words + own.first + place), place);
            }
        }
        return group.sum(sum);
    }

    // Has the group mark the plan if one of the slices first, first + step, ... has changed.
    SP_DEVICE void compare(int64_t first, int64_t end, int step) const
    {
        const auto load = [](const uint32_t *word) { return load_once(word); };
        for (int64_t i = first; i < smaller(end, slices); i += step) {
            begin_round();
            const uint64_t analysed = print.hashes[i];
            platform::vectorise([&] {
                if (hash(slice(i), load) != analysed) store_relaxed(is_stale, int32_t{1});
            });
        }
    }

private:
    // Each step is one to one, so a change of a single word always shows. None is linear over the
    // whole, so changes of several cancel only by chance.
    static SP_DEVICE uint64_t mix(uint32_t word, int place)
    {
        constexpr uint32_t golden_ratio = 0x9e3779b1;
        constexpr uint32_t odd_multiplier = 0x85ebca6b;
        uint32_t bits = (word + static_cast<uint32_t>(place) * golden_ratio) * odd_multiplier;
        bits ^= bits >> 15;
        return uint64_t{bits} * bits;
    }
};

} // namespace sp
