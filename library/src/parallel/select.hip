// Magnitudes order as their bits do. Each pass counts the next 11 bits of the keys that match the
// bits found so far, and one block then picks the bucket that holds the wanted position. Once few
// keys match, a pass also copies them aside, and the later passes read only those.
#include "parallel/select.h"

#include "parallel/dispatch.hpp"
#include "parallel/select.hpp"

using namespace sp;
using namespace sp::selection;

namespace {

// Starts as zeros.
struct Search {
    int64_t counts[buckets];
    uint64_t prefix;   // the bits found so far, in place
    int64_t passed;    // keys known to be smaller than the wanted one
    int64_t survivors; // keys set aside
    bool sets_aside, reads_survivors;
};

template <class Real>
using Key = std::conditional_t<sizeof(Real) == 4, uint32_t, uint64_t>;

// The digit is the bits from `low` up to `high`, and the prefix those from `high` on.
struct Digit {
    int low, high;
};

template <class Real>
struct CountDigits : Kernel<> {
    static constexpr int batch = tuning::select::batch;
    static constexpr int64_t keys_per_block = tuning::select::keys_per_block;
    struct Shared {
        int32_t counts[buckets];
    };

    const Real *values;
    Candidates candidates;
    int64_t rows, ld; // equal if there are no gaps
    Digit digit;
    Search *search;
    Real *survivors;

    SP_DEVICE void operator()(Block block, Shared &shared)
    {
        const EntryRange range = candidates.range();
        int64_t count = range.end - range.begin;
        values += range.begin;
        if (search->reads_survivors) {
            values = survivors;
            count = search->survivors;
            rows = ld;
        }
        const int64_t first = block.index * keys_per_block;
        if (first >= count) return;
        for (int bucket = block.rank; bucket < buckets; bucket += block.size) {
            shared.counts[bucket] = 0;
        }
        block.sync();
        const auto length = static_cast<int>(smaller<int64_t>(keys_per_block, count - first));
        if (rows == ld) {
            count_keys(block, shared, length, [&](int i) { return values + first + i; });
        } else {
            count_keys(block, shared, length, [&](int i) {
                return values + (first + i) / rows * ld + (first + i) % rows;
            });
        }
        block.sync();
        for (int bucket = block.rank; bucket < buckets; bucket += block.size) {
            const int64_t found = shared.counts[bucket];
            if (found > 0) atomic_add(&search->counts[bucket], found);
        }
    }

    template <class Address>
    SP_DEVICE void count_keys(Block block, Shared &shared, int length, Address address) const
    {
        const auto prefix = static_cast<Key<Real>>(search->prefix);
        const bool sets_aside = search->sets_aside;
        int zeros = 0; // common enough to be worth keeping from the atomics
        for (int start = block.rank; start < length; start += batch * block.size) {
            Real magnitudes[batch];
            SP_UNROLL
            for (int i = 0; i < batch; ++i) {
                magnitudes[i] = *address(smaller(start + i * block.size, length - 1));
            }
            SP_UNROLL
            for (int i = 0; i < batch; ++i) {
                const Key<Real> key = bit_cast<Key<Real>>(magnitudes[i]) << 1 >> 1;
                if ((key ^ prefix) >> digit.high || start + i * block.size >= length) continue;
                if (sets_aside)
                    survivors[atomic_add(&search->survivors, int64_t{1})] = magnitudes[i];
                if (key == 0) {
                    ++zeros;
                } else {
                    shared_add(&shared.counts[(key ^ prefix) >> digit.low], 1);
                }
            }
        }
        if (zeros > 0) shared_add(&shared.counts[0], zeros);
    }
};

template <class Real>
struct PickBucket : Kernel<> {
    Candidates candidates;
    Real share;
    int64_t capacity;
    Digit digit;
    Search *search;
    Real *result;

    SP_DEVICE void operator()(Block block, Shared & /*shared*/) const
    {
        constexpr int per_lane = buckets / Block::size;
        const int64_t position = candidates.position_at(share);
        int64_t counts[per_lane];
        int64_t total = 0;
        SP_UNROLL
        for (int i = 0; i < per_lane; ++i) {
            counts[i] = search->counts[block.rank * per_lane + i];
            search->counts[block.rank * per_lane + i] = 0;
            total += counts[i];
        }
        int64_t passed = search->passed; // read before the scan's barrier, written after it
        passed += block.exclusive_sum(total);
        SP_UNROLL
        for (int i = 0; i < per_lane; ++i) {
            if (is_inside(position - passed, counts[i]))
                choose(block.rank * per_lane + i, passed, counts[i]);
            passed += counts[i];
        }
    }

    SP_DEVICE void choose(uint64_t bucket, int64_t passed, int64_t matches) const
    {
        search->prefix |= bucket << digit.low;
        search->passed = passed;
        search->reads_survivors = search->reads_survivors || search->sets_aside;
        // Each survivor costs an atomic, so setting them aside must save a whole pass or two.
        search->sets_aside =
            !search->reads_survivors && matches <= capacity && digit.low > digit_bits;
        const auto infinite = bit_cast<Key<Real>>(static_cast<Real>(__builtin_inff()));
        *result = bit_cast<Real>(smaller(static_cast<Key<Real>>(search->prefix), infinite));
    }
};

template <class Real>
rocsparse_status select(sp_call *call, const sp_dense_matrix &A, const Candidates &candidates,
                        Real share, Real *result)
{
    const auto *values = static_cast<const Real *>(A.values);
    const int64_t rows = A.cols == 1 ? A.ld : A.rows;
    if constexpr (!has_lanes) {
        if (rows == A.ld) return select_on_cpu(call, values, candidates, share, result);
    }
    const int64_t count = A.rows * A.cols;
    const int64_t capacity = survivor_capacity(count);
    auto *search = scratch_for<Search>(call, 1);
    auto *survivors = scratch_for<Real>(call, capacity);
    if (!search || !survivors) return rocsparse_status_memory_error;
    TRY_HIP(call, hipMemsetAsync(search, 0, sizeof *search, call->stream));

    using Count = CountDigits<Real>;
    for (int high = 8 * sizeof(Real) - 1; high > 0; high -= digit_bits) {
        const Digit digit{larger(high - digit_bits, 0), high};
        TRY(launch(call, sp_divide_up(count, Count::keys_per_block),
                   Count{{}, values, candidates, rows, A.ld, digit, search, survivors}));
        TRY(launch(call, 1,
                   PickBucket<Real>{{}, candidates, share, capacity, digit, search, result}));
    }
    return rocsparse_status_success;
}

} // namespace

size_t sp_select_scratch_size(rocsparse_datatype type, int64_t count)
{
    return sp_scratch_size(1, sizeof(Search)) +
           sp_scratch_size(survivor_capacity(count), sp_value_size(type));
}

rocsparse_status sp_select_percentile(sp_call *call, const sp_dense_matrix *A,
                                      const sp_matrix *owner, double percentage, void *result)
{
    const Candidates candidates{
        {owner ? sp_offsets(owner) : sp_indices{}, owner ? owner->rows : 0, A->rows * A->cols}};
    return with_real_type(A->value_type, [&](auto real) {
        using Real = decltype(real);
        return select(call, *A, candidates, static_cast<Real>(percentage) / 100,
                      static_cast<Real *>(result));
    });
}
