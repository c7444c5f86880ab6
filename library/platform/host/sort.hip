// A radix sort from the lowest digit up. Each piece counts its digits, and then scatters its pairs.
#include "device.hpp"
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
    sp::platform::for_each_piece(pass.pieces, pass.pieces > 1, [&](int64_t piece) {
        int64_t *places = pass.places + (piece << pass.bits);
        const int64_t end = std::min((piece + 1) * piece_length, pass.length);
        for (int64_t i = piece * piece_length; i < end; ++i) {
            visit(i, places[keys[i] >> pass.shift & mask]++);
        }
    });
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

template <class Key, class Item>
void sort(Pass pass, int bits, Key *keys, Key *spare_keys, Item *items, Item *spare_items)
{
    for (int left = passes_for(bits); left > 0; --left) {
        pass.bits = (bits - pass.shift) / left;
        sort_by_digit(pass, keys, spare_keys, items, spare_items);
        pass.shift += pass.bits;
        std::swap(keys, spare_keys);
        std::swap(items, spare_items);
    }
}

} // namespace

hipError_t sp_platform_sort(hipStream_t stream, sp_platform_sort_job *job, void *workspace,
                            size_t *workspace_bytes)
{
    const Pass first{job->length, job->length / piece_length + 1, 0, 0,
                     static_cast<int64_t *>(workspace)};
    *workspace_bytes = (first.pieces << widest_digit) * sizeof(int64_t);
    if (!workspace) return hipSuccess;
    job->ends_in_spare = passes_for(job->bits) % 2 == 1;
    return sp::platform::enqueue(stream, [=, copy = *job] {
        with_sort_arrays(copy, [&](auto... arrays) { sort(first, copy.bits, arrays...); });
        return hipSuccess;
    });
}
