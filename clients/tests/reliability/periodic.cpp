#include "reliability/periodic.hpp"

#include <algorithm>

#include <cstring>

Periodic Periodic::transpose() const
{
    return {[plain_at = at](int64_t i, int64_t j) { return plain_at(j, i); }, filled_cols, rows};
}

std::vector<float> Periodic::dense() const
{
    std::vector<float> items(period * cols());
    for (int64_t i = 0; i < period; ++i) {
        for (int64_t j = 0; j < filled_cols; ++j) {
            items[i * cols() + j * spread] = at(i, j % period);
        }
    }
    return items;
}

std::vector<rocsparse_int> Periodic::columns() const
{
    const std::vector<float> elements = dense();
    std::vector<rocsparse_int> items;
    for (size_t i = 0; i < elements.size(); ++i) {
        if (elements[i] != 0) items.push_back(static_cast<rocsparse_int>(i % cols()));
    }
    return items;
}

std::vector<float> Periodic::values() const
{
    std::vector<float> items = dense();
    items.erase(std::remove(items.begin(), items.end(), 0.0F), items.end());
    return items;
}

Integers Periodic::offsets() const
{
    int64_t lengths[period] = {};
    for (int64_t i = 0; i < period * period; ++i) {
        if (at(i / period, i % period) != 0) lengths[i / period] += filled_cols / period;
    }
    Integers items(rows + 1);
    int64_t *offset = items.data();
    for (int64_t row = 0; row < rows; ++row) {
        offset[row + 1] = offset[row] + lengths[row % period];
    }
    return items;
}

void *Repeated::upload(arena *memory) const
{
    auto *array = static_cast<char *>(poisoned_buffer(memory, bytes));
    must_hip(hipMemcpy(array, unit.data(), unit.size(), hipMemcpyHostToDevice));
    for (size_t done = unit.size(); done < bytes; done *= 2) {
        must_hip(
            hipMemcpy(array + done, array, std::min(done, bytes - done), hipMemcpyDeviceToDevice));
    }
    return array;
}

testing::AssertionResult Repeated::is_at(const void *array) const
{
    // Small enough for a cache, and large enough for a fast copy.
    constexpr size_t least_piece = 1 << 22;
    std::string expected = unit;
    while (expected.size() < std::min(least_piece, bytes)) {
        expected += expected;
    }
    void *found = nullptr;
    must_hip(hipHostMalloc(&found, expected.size(), 0));
    size_t start = 0;
    for (; start < bytes; start += expected.size()) {
        const size_t piece = std::min(expected.size(), bytes - start);
        must_hip(hipMemcpy(found, static_cast<const char *>(array) + start, piece,
                           hipMemcpyDeviceToHost));
        if (std::memcmp(found, expected.data(), piece) != 0) break;
    }
    must_hip(hipHostFree(found));
    if (start >= bytes) return testing::AssertionSuccess();
    return testing::AssertionFailure()
           << "the piece from byte " << start << " of " << bytes << " differs";
}
