// The patterns of the catalogue. The lengths of their rows lie on both sides of the library's
// thresholds, and their sides are multiples of the usual block sizes.
#include "reliability/scene.hpp"

#include <map>
#include <mutex>

namespace {

constexpr int64_t inner_size = 2400;

// Runs of {count, length}.
host_csr with_runs(arena *memory, int64_t cols, const std::vector<std::pair<int, int>> &runs,
                   int scale)
{
    Integers lengths;
    for (int repeat = 0; repeat < scale; ++repeat) {
        for (const auto &[count, length] : runs) {
            lengths.insert(lengths.end(), count, length);
        }
    }
    return matrix_with_row_lengths(memory, static_cast<int64_t>(lengths.size()), cols,
                                   lengths.data(), 5);
}

// Every third row is also joined to one in the middle, and every other to the last.
host_csr grid(arena *memory, int scale)
{
    const host_csr A = stencil_matrix(memory, 12 * int64_t{scale}, 15, 1, true, 1);
    std::vector<triplet> entries;
    for (int64_t row = 0; row < A.rows; ++row) {
        for (int64_t entry = A.offsets[row]; entry < A.offsets[row + 1]; ++entry) {
            entries.push_back({row, A.columns[entry], 1});
        }
        for (const auto &[hub, period] : {std::pair{A.rows / 2, 3}, {A.rows - 1, 2}}) {
            if (row % period == 0) entries.insert(entries.end(), {{row, hub, 1}, {hub, row, 1}});
        }
    }
    return csr_from_triplets(memory, A.rows, A.cols, static_cast<int64_t>(entries.size()),
                             entries.data());
}

host_csr generate(arena *memory, Shape shape, int scale)
{
    switch (shape) {
    case Shape::uneven:
        return with_runs(memory, inner_size,
                         {{80, 5}, {20, 0}, {1, 2200}, {10, 20}, {7, 60}, {1, 300}, {1, 1}}, scale);
    case Shape::tall: return random_matrix(memory, inner_size, 1800, 3, 6);
    case Shape::scattered: return random_matrix(memory, inner_size, 1000020, 3, 7);
    case Shape::even: return random_matrix(memory, 120 * int64_t{scale}, 180, 14, 8);
    case Shape::flat: return random_matrix(memory, 2, 66000 * int64_t{scale}, 900, 9);
    case Shape::narrow: return random_matrix(memory, inner_size * scale, 6, 2, 10);
    case Shape::grid: return grid(memory, scale);
    default: return stencil_matrix(memory, 90, 84, 1, true, 1);
    }
}

} // namespace

host_csr pattern_of(Shape shape, int scale)
{
    static arena kept{};
    static std::map<std::pair<Shape, int>, host_csr> made;
    static std::mutex lock;
    const std::lock_guard<std::mutex> held(lock);
    const auto [place, is_new] = made.try_emplace({shape, scale});
    if (is_new) place->second = generate(&kept, shape, scale);
    return place->second;
}

const std::vector<NamedFormat> &all_formats()
{
    static const std::vector<NamedFormat> formats = {
        {"csr", rocsparse_format_csr, Shape::uneven},
        {"csc", rocsparse_format_csc, Shape::uneven},
        {"coo", rocsparse_format_coo, Shape::uneven},
        {"coo_aos", rocsparse_format_coo_aos, Shape::uneven},
        {"ell", rocsparse_format_ell, Shape::even},
        {"sell", rocsparse_format_sell, Shape::even},
        {"bell", rocsparse_format_bell, Shape::even},
        {"bsr", rocsparse_format_bsr, Shape::even},
    };
    return formats;
}
