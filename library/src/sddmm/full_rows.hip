// The sampled product for CSR that is so full that no row can be far above the mean. Rows that run
// side by side then meet the same rows of the right factor while those are in the nearest cache.
#include "parallel/divisor.hpp"
#include "parallel/tiles.h"
#include "sddmm/sampler.hpp"
#include "sddmm/tuning.hpp"

using namespace sp;
using namespace tuning::sample_rows;

namespace {

// The entries that a lane takes in a round, so that it has enough loads on their way.
constexpr int entries_per_lane(int lanes)
{
    return larger(1, least_loads / lanes);
}

// Each row is cut into equal pieces, and a piece gets 2^shift lanes. `Lanes` share a dot product.
template <class X, class T, int Lanes>
struct SampleRows : Sampler<X, T> {
    using Base = Sampler<X, T>;
    using Base::C;
    using typename Base::Pack;
    static constexpr int together = entries_per_lane(Lanes);
    static constexpr int resident_blocks = tuning::sample_rows::resident_blocks<sizeof(T)>;

    Divisor pieces;
    int shift;

    SP_DEVICE void operator()(Kernel<>::Block block, Kernel<>::Shared & /*shared*/)
    {
        const Group<> group;
        const int64_t index = this->select(block.index);
        const int64_t band = pieces.divide(index);
        const int64_t row = smaller(C.rows, (band * block.size + block.rank) >> shift);
        const int width = 1 << shift;
        const int rank = block.rank & (width - 1);
        this->fetch_scalars();
        const EntryRange range = C.offsets.of(row);
        if (range.is_broken && row < C.rows && rank == 0) this->store(row, no_value<T>());
        const int64_t length = (pieces.divide(range.end - range.begin) | (width - 1)) + 1;
        const int64_t first = smaller(range.end, range.begin + (index - band * pieces) * length);
        sample(group, static_cast<uint32_t>(smaller(row, C.rows - 1)), first + rank,
               smaller(length, range.end - first) - rank, width);
    }

    // The lane's entries are `width` apart, from `entry` to before entry + left.
    SP_DEVICE void sample(Group<> group, uint32_t row, int64_t entry, int64_t left, int width) const
    {
        uint32_t next[together] = {};
        const auto load_columns = [&](int ahead) {
            SP_UNROLL
            for (int i = 0; i < together; ++i, ahead += width) {
                if (ahead < left) next[i] = C.col_indices.stored_low_half(entry + ahead);
            }
        };
        load_columns(0);
        SP_NO_UNROLL
        for (;; entry += together * width, left -= together * width) {
            begin_round();
            if (!group.ballot(left > 0)) return;
            bool is_inside[together];
            uint32_t columns[together][Lanes];
            SP_UNROLL
            for (int i = 0; i < together; ++i) {
                const uint32_t column = next[i] - C.col_indices.base;
                is_inside[i] = column < static_cast<uint32_t>(C.cols);
                Base::gather(group, is_inside[i] ? column : 0, columns[i]);
            }
            load_columns(together * width);
            T sums[together][Lanes] = {};
            add_dots(group, row, columns, sums);
            SP_UNROLL
            for (int i = 0; i < together; ++i) {
                const T sum = Base::own_sum(group, sums[i]);
                if (i * width < left)
                    this->store(entry + i * width, is_inside[i] ? sum : no_value<T>());
            }
        }
    }

    SP_DEVICE void add_dots(Group<> group, uint32_t row, const uint32_t (&columns)[together][Lanes],
                            T (&sums)[together][Lanes]) const
    {
        constexpr int size = Base::Rows::size;
        SP_NO_UNROLL
        for (int depth = group.rank % Lanes * size; depth < this->left.cols;
             depth += Lanes * size) {
            const Pack own = this->left.load(row, depth);
            Pack rights[together * Lanes];
            SP_UNROLL
            for (int i = 0; i < together * Lanes; ++i) {
                rights[i] = this->right.load(columns[i / Lanes][i % Lanes], depth);
            }
            SP_UNROLL
            for (int i = 0; i < together * Lanes; ++i) {
                Base::add_terms(own, rights[i], sums[i / Lanes][i % Lanes]);
            }
        }
    }
};

template <class X, class T, int Lanes = most_lanes<X>>
rocsparse_status sample(sp_call *call, const sp_sampled_product &product)
{
    if constexpr (Lanes > 1) {
        if (lanes_per_dot(product.left) < Lanes) return sample<X, T, Lanes / 2>(call, product);
    }
    const sp_matrix &C = product.C;
    const int64_t rounds_of_a_lane = C.nnz / C.rows / entries_per_lane(Lanes);
    // A row gets at least a team.
    int shift = 0;
    while (1 << shift < Group<>::size &&
           (1 << shift < team_size || least_rounds << (shift + 1) <= rounds_of_a_lane)) {
        ++shift;
    }
    // Rows are cut only to fill the device.
    const int64_t lanes = C.rows * C.batch_count << shift;
    const int64_t pieces = larger<int64_t>(
        1, smaller(sp_groups_to_fill(call) * Group<>::size / lanes, rounds_of_a_lane >> shift));
    SampleRows<X, T, Lanes> work{product, pieces, shift};
    work.blocks_per_member = sp_divide_up(C.rows << shift, Kernel<>::Block::size) * pieces;
    return launch(call, work.blocks_per_member * C.batch_count, work);
}

} // namespace

bool sp_suits_sampled_rows(const sp_matrix *C)
{
    const int64_t mean = C->nnz / C->rows;
    return has_lanes && C->format == rocsparse_format_csr && mean >= least_length &&
           mean >= C->cols / SP_FULL_ROW_SPARSITY;
}

rocsparse_status sp_sample_rows(sp_call *call, const sp_sampled_product *product)
{
    if constexpr (!has_lanes) return rocsparse_status_internal_error;
    return with_sampled_types(*product, [&](auto input, auto sum) {
        return sample<decltype(input), decltype(sum)>(call, *product);
    });
}
