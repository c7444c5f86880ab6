// The sampled product for CSR on a CPU. A dot product has the same partial sums, whatever the width
// of a vector.
#include "parallel/cpu/vectors.hpp"
#include "parallel/tile.hpp"
#include "sddmm/sampler.hpp"
#include "sddmm/tuning.hpp"

using namespace sp;

namespace {

// Sums side by side, in vectors of that many bytes.
template <class T, int Bytes>
struct DotSums {
    using Part = Vector<T, Bytes>;

    Part straight{}, crossed{}; // of complex factors: their like parts, and their unlike ones

    template <int Widest, class X>
    void add(const X *left, const X *right)
    {
        const Part of_left = Part::template load<Widest>(left);
        const Part of_right = Part::template load<Widest>(right);
        straight.of += of_left.of * of_right.of;
        if constexpr (is_complex<T>) crossed.of += of_left.swapped().of * of_right.of;
    }

    DotSums<T, Bytes / 2> folded() const
    {
        const auto fold = [](const Part &whole) {
            Vector<T, Bytes / 2> halves[2];
            std::memcpy(halves, &whole, Bytes);
            return Vector<T, Bytes / 2>{halves[0].of + halves[1].of};
        };
        return {fold(straight), fold(crossed)};
    }

    T total() const
    {
        if constexpr (Bytes > 2 * sizeof(RealOf<T>)) {
            return folded().total();
        } else if constexpr (is_complex<T>) {
            return {straight.of[0] - straight.of[1], crossed.of[0] + crossed.of[1]};
        } else {
            return straight.of[0] + straight.of[1];
        }
    }
};

template <class X, class T>
struct SampleTile : Sampler<X, T> {
    Tiles tiles;
    int64_t ld_left, ld_right;

    template <int Widest>
    static T dot(const X *left, const X *right, int64_t depth)
    {
        constexpr int size = 32 / sizeof(T);
        DotSums<T, 32> sums;
        int64_t done = 0;
        for (; done + size <= depth; done += size) {
            sums.template add<Widest>(left + done, right + done);
        }
        auto last_sums = sums.folded();
        if (done < depth) last_sums.template add<Widest>(left + done, right + done);
        return last_sums.total();
    }

    template <int Widest>
    void sample(const Tile &tile) const
    {
        const Indices columns = this->C.col_indices;
        const int64_t last = tile.first_entry + tile.entries - 1;
        for_lines(tiles, tile, [&](int64_t row, int64_t entry, int64_t end) {
            const X *left = this->left.values + row * ld_left;
            for (; entry < end; ++entry) {
                const int64_t later = smaller(entry + tuning::cpu_sample::lead, last);
                fetch_early(this->right.values, columns.stored_low_half(later) * ld_right);
                const int64_t column = columns[entry];
                this->store(entry, is_inside(column, this->C.cols)
                                       ? dot<Widest>(left, this->right.values + column * ld_right,
                                                     this->left.cols)
                                       : no_value<T>());
            }
        });
    }

    void operator()(Kernel<>::Block block, Kernel<>::Shared & /*shared*/)
    {
        const Tile tile = tiles[block.index];
        if (tile.is_void) return this->spoil_share(block, tiles.count);
        this->fetch_scalars();
        with_vectors([&](auto widest) {
            const SampleTile own = *this; // which no store can change
            own.sample<widest.value>(tile);
        });
    }
};

} // namespace

rocsparse_status sp_sample_on_cpu(sp_call *call, const sp_sampled_product *product)
{
    sp_tiles tiles;
    TRY(sp_find_tiles(call, &product->C, &tiles));
    return with_sampled_types(*product, [&](auto input, auto sum) {
        return launch(call, tiles.count,
                      SampleTile<decltype(input), decltype(sum)>{
                          *product, tiles, product->left.row_stride, product->right.row_stride});
    });
}
