// What the kernels of the sampled product share. Each lane finds one entry. It and a few neighbours
// then form the dot products of all their entries together, each lane a pack of every product.
#pragma once

#include "dense/panel.hpp"
#include "parallel/pattern.hpp"
#include "sddmm/sddmm.h"

namespace sp {

template <class X, class T>
struct Sampler : Kernel<> {
    using Rows = Panel<X, panel_width<X>>;
    using Pack = typename Rows::Pack;

    Pattern C;
    Values<T> values;
    Rows left, right;
    Scalar<T> alpha, beta;
    int64_t blocks_per_member = 0;
    int64_t first_value = 0;

    Sampler(const sp_sampled_product &product)
        : C(product.C), values(product.C.values, product.C.value_type), left(product.left),
          right(product.right), alpha(product.alpha), beta(product.beta)
    {
    }

    // Moves on to the matrices of the batch that the block serves, and returns its index there.
    // A kernel that does without this has constant addresses, which take no registers.
    SP_DEVICE int64_t select(int64_t block)
    {
        if (block < blocks_per_member) return block;
        const int64_t member = block / blocks_per_member;
        first_value = C.select(member);
        left.values += member * left.batch_stride;
        right.values += member * right.batch_stride;
        return block - member * blocks_per_member;
    }

    static SP_DEVICE void fetch(Scalar<T> &scalar)
    {
        if constexpr (std::is_same_v<X, Half>) {
            if (scalar.device && scalar.type == rocsparse_datatype_f16_r) {
                scalar.value = convert<T>(*static_cast<const Half *>(scalar.device));
                return;
            }
        }
        scalar.fetch();
    }

    SP_DEVICE void fetch_scalars()
    {
        fetch(alpha);
        fetch(beta);
    }

    SP_DEVICE void store(int64_t position, T sum) const
    {
        values.update(first_value + position, alpha.value * sum, beta.value);
    }

    // For one of that many blocks, whose tile is void since the offsets are broken.
    SP_DEVICE void spoil_share(Block block, int64_t blocks) const
    {
        const int64_t share = C.positions / blocks + 1;
        const int64_t end = smaller(C.positions, (block.index + 1) * share);
        SP_NO_UNROLL
        for (int64_t i = block.index * share + block.rank; i < end; i += block.size) {
            values.set(first_value + i, no_value<T>());
        }
    }

    static SP_DEVICE void add_terms(const Pack &of_left, const Pack &of_right, T &sum)
    {
        SP_UNROLL
        for (int j = 0; j < Rows::size; ++j) {
            sum += convert<T>(of_left[j]) * convert<T>(of_right[j]);
        }
    }

    // Each of that many neighbours has a part of all their sums, and gets the whole of its own.
    // Each exchange halves the sums that a lane still holds.
    template <int Lanes>
    static SP_DEVICE T own_sum(Group<> group, T (&sums)[Lanes])
    {
        SP_UNROLL
        for (int half = Lanes / 2; half > 0; half /= 2) {
            const bool keeps_upper = group.rank & half;
            SP_UNROLL
            for (int i = 0; i < half; ++i) {
                const T given = keeps_upper ? sums[i] : sums[i + half];
                const T kept = keeps_upper ? sums[i + half] : sums[i];
                sums[i] = kept + group.shuffle(given, group.rank ^ half);
            }
        }
        return sums[0];
    }

    // What that many neighbours have passed, of which this lane is one.
    template <int Lanes>
    static SP_DEVICE void gather(Group<> group, uint32_t own, uint32_t (&all)[Lanes])
    {
        SP_UNROLL
        for (int i = 0; i < Lanes; ++i) {
            all[i] = Lanes == 1 ? own : group.shuffle(own, (group.rank & -Lanes) + i);
        }
    }
};

// How many neighbours share a dot product: a team, unless it has too few packs for one.
inline int lanes_per_dot(const sp_strided &factor)
{
    const int64_t packs = factor.cols * sp_value_size(factor.type) / SP_PACK_BYTES;
    int lanes = 1;
    while (lanes < team_size && lanes < packs) {
        lanes *= 2;
    }
    return lanes;
}

// Calls work(input, sum) with the product's types.
template <class Work>
rocsparse_status with_sampled_types(const sp_sampled_product &product, Work work)
{
    const rocsparse_datatype type = product.left.type;
    if (type == rocsparse_datatype_f16_r) return work(Half{}, float{});
    if (type == rocsparse_datatype_bf16_r) return work(Bfloat16{}, float{});
    return with_floating_type(type, [&](auto value) { return work(value, value); });
}

} // namespace sp
