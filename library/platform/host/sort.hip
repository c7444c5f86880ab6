// A radix sort from the lowest digit up. Each piece counts its digits, and then scatters its pairs.
#include "host/common.hpp"
#include "sort_arrays.hpp"

#include <algorithm>
#include <utility>

namespace {

constexpr int64_t piece_length = 1 << 16;
constexpr int widest_digit = 11;

struct Pass {
    int64_t length, pieces;
    int shift, bits;
    int64_t *places; // for each piece, one for each digit
};

template <class Key, class Visit>
void for_each_pair(const Pass &pass, const Key *keys, Visit visit)
{
    const Key mask = (Key{1} << pass.bits) - 1;
#pragma omp parallel for if (pass.pieces > 1)
    for (int64_t piece = 0; piece < pass.pieces; ++piece) {
        int64_t *places = pass.places + (piece << pass.bits);
        const int64_t end = std::min((piece + 1) * piece_length, pass.length);
        for (int64_t i = piece * piece_length; i < end; ++i) {
            visit(i, places[keys[i] >> pass.shift & mask]++);
        }
    }
}

template <class Key, class Item>
void sort_by_digit(const Pass &pass, const Key *keys, Key *to_keys, const Item *items,
                   Item *to_items)
{
    std::fill_n(pass.places, pass.pieces << pass.bits, 0);
    for_each_pair(pass, keys, [](int64_t /*from*/, int64_t /*to*/) {});
    int64_t start = 0;
    for (int64_t digit = 0; digit < int64_t{1} << pass.bits; ++digit) {
        for (int64_t piece = 0; piece < pass.pieces; ++piece) {
            start += std::exchange(pass.places[(piece << pass.bits) + digit], start);
        }
    }
    for_each_pair(pass, keys, [=](int64_t from, int64_t to) {
        to_keys[to] = keys[from];
        to_items[to] = items[from];
    });
}

int passes_for(int bits)
{
    return (bits + widest_digit - 1) / widest_digit;
}

// The passes alternate between two pairs of arrays, and end in the first.
template <class Key, class Item>
void sort(Pass pass, const sp_platform_sort_job &job, Key *keys, Key *last_keys, Item *items,
          Item *last_items)
{
    auto *other_keys = reinterpret_cast<Key *>(pass.places + (pass.pieces << widest_digit));
    auto *other_items = reinterpret_cast<Item *>(other_keys + pass.length + pass.length % 2);
    if (job.may_overwrite) {
        other_keys = job.ends_in_source ? std::exchange(last_keys, keys) : keys;
        other_items = job.ends_in_source ? std::exchange(last_items, items) : items;
    }
    for (int left = passes_for(job.bits); left > 0; --left) {
        Key *to_keys = left % 2 ? last_keys : other_keys;
        Item *to_items = left % 2 ? last_items : other_items;
        pass.bits = (job.bits - pass.shift) / left;
        sort_by_digit(pass, keys, to_keys, items, to_items);
        pass.shift += pass.bits;
        keys = to_keys;
        items = to_items;
    }
}

} // namespace

hipError_t sp_platform_sort(hipStream_t stream, sp_platform_sort_job *job, void *workspace,
                            size_t *workspace_bytes)
{
    const Pass first{job->length, job->length / piece_length + 1, 0, 0,
                     static_cast<int64_t *>(workspace)};
    const int64_t pair_size = (job->keys_are_wide ? 8 : 4) + (job->payload_is_wide ? 8 : 4);
    *workspace_bytes = (first.pieces << widest_digit) * sizeof(int64_t) +
                       (job->may_overwrite ? 0 : (job->length + 1) * pair_size);
    if (!workspace) return hipSuccess;
    job->ends_in_source = job->may_overwrite && passes_for(job->bits) % 2 == 0;
    return sp::platform::enqueue(stream, [=, copy = *job] {
        with_sort_arrays(copy, [&](auto... arrays) { sort(first, copy, arrays...); });
        return hipSuccess;
    });
}
