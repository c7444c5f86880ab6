// y += alpha * x, where x may name an element of y more than once. Each term is fused with its
// element, which gives rocSPARSE's bits if the indices differ.
#include "vector/vector.h"

#include "core/context.h"
#include "parallel/checked_offsets.hpp"
#include "parallel/sort.h"
#include "parallel/values.hpp"
#include "vector/tuning.hpp"

using namespace sp;

namespace {

template <class T>
struct Addition : Kernel<> {
    struct Entry {
        int64_t index;
        T value;
    };

    Scalar<T> alpha;
    Indices indices;
    Values<T> x, y;
    int64_t nnz, size;

    Addition(sp_scalar factor, const sp_sparse_vector &vector, void *result)
        : alpha(factor), indices(sp_indices_of(vector.indices, vector.index_type, vector.base)),
          x(vector.values, vector.value_type), y(result, vector.value_type), nnz(vector.nnz),
          size(vector.size > 0 ? vector.size : sp_index_limit(vector.index_type))
    {
    }

    // An index out of range spoils y's first element.
    SP_DEVICE Entry entry(int64_t i) const
    {
        const int64_t index = indices[i];
        const T value = x[i];
        return is_inside(index, size) ? Entry{index, value} : Entry{0, no_value<T>()};
    }

    SP_DEVICE void add(Entry term) const
    {
        y.set(term.index, std::fma(alpha.value, term.value, y[term.index]));
    }
};

// A lane stores its sum only if the element is still as it was read, and otherwise adds atomically.
template <class T>
struct AddByExchange : Addition<T> {
    using Real = RealOf<T>;
    using Bits = std::conditional_t<sizeof(Real) == 4, uint32_t, uint64_t>;
    struct Parts {
        Bits of[is_complex<T> ? 2 : 1];
    };
    static constexpr int per_lane = tuning::add::per_lane;
    static constexpr int entries_per_block = per_lane * Kernel<>::threads;

    SP_DEVICE void operator()(Kernel<>::Block block, Kernel<>::Shared & /*shared*/)
    {
        const T alpha = this->alpha.fetch();
        const int64_t first = block.index * entries_per_block + block.rank;
        const auto exists = [&](int i) { return first + i * block.size < this->nnz; };
        typename Addition<T>::Entry entries[per_lane];
        SP_UNROLL
        for (int i = 0; i < per_lane; ++i) {
            entries[i] = this->entry(smaller(first + i * block.size, this->nnz - 1));
        }
        if constexpr (std::is_same_v<T, float>) {
            if (this->y.type != rocsparse_datatype_f32_r) {
                SP_UNROLL
                for (int i = 0; i < per_lane; ++i) {
                    if (exists(i)) add_to_16_bits(entries[i]);
                }
                return;
            }
        }
        auto *y = static_cast<Parts *>(this->y.data);
        Parts read[per_lane];
        Parts found[per_lane];
        SP_UNROLL
        for (int i = 0; i < per_lane; ++i) {
            read[i] = y[entries[i].index];
        }
        SP_UNROLL
        for (int i = 0; i < per_lane; ++i) {
            const T sum = std::fma(alpha, entries[i].value, bit_cast<T>(read[i]));
            found[i] = exists(i) ? exchange(y[entries[i].index], read[i], sum) : read[i];
        }
        SP_UNROLL
        for (int i = 0; i < per_lane; ++i) {
            make_up(y[entries[i].index], read[i], found[i], alpha * entries[i].value);
        }
    }

    static SP_DEVICE Parts exchange(Parts &element, Parts read, T sum)
    {
        Parts found;
        SP_UNROLL
        for (int j = 0; j < (is_complex<T> ? 2 : 1); ++j) {
            found.of[j] =
                platform::compare_exchange(&element.of[j], read.of[j], bit_cast<Parts>(sum).of[j]);
        }
        return found;
    }

    // Adds the parts whose exchange has failed.
    static SP_DEVICE void make_up(Parts &element, Parts read, Parts found, T term)
    {
        SP_UNROLL
        for (int j = 0; j < (is_complex<T> ? 2 : 1); ++j) {
            if (found.of[j] == read.of[j]) continue;
            atomic_add(reinterpret_cast<Real *>(&element.of[j]),
                       bit_cast<Real>(bit_cast<Parts>(term).of[j]));
        }
    }

    // These have no atomic addition, so the exchange is tried until it succeeds.
    SP_DEVICE void add_to_16_bits(typename Addition<T>::Entry term) const
    {
        uint16_t *element = static_cast<uint16_t *>(this->y.data) + term.index;
        const bool is_half = this->y.type == rocsparse_datatype_f16_r;
        for (uint16_t found = *element;;) {
            const uint16_t read = found;
            const T old = is_half ? convert<T>(Half{read}) : convert<T>(Bfloat16{read});
            const T sum = std::fma(this->alpha.value, term.value, old);
            found = platform::compare_exchange(
                element, read, is_half ? convert<Half>(sum).bits : convert<Bfloat16>(sum).bits);
            if (found == read) return;
        }
    }
};

// For the deterministic mode. Once the entries are sorted, the first with each index adds them all.
template <class T>
struct AddSortedRun {
    Addition<T> addition;
    Indices keys, order;

    SP_DEVICE void operator()(int64_t first)
    {
        if (first > 0 && keys[first - 1] == keys[first]) return;
        addition.alpha.fetch();
        for (int64_t i = first; i < addition.nnz && keys[i] == keys[first]; ++i) {
            addition.add(addition.entry(order[i]));
        }
    }
};

[[maybe_unused]] rocsparse_status sort_by_index(sp_call *call, Indices indices, int64_t nnz,
                                                int64_t size, sp_pairs *sorted)
{
    sp_pairs spare;
    for (sp_pairs *pairs : {sorted, &spare}) {
        TRY(sp_scratch_indices(call, nnz, sp_type_for(size), &pairs->keys));
        TRY(sp_scratch_indices(call, nnz, sp_type_for(nnz), &pairs->payload));
    }
    const Indices keys(sorted->keys);
    const Indices order(sorted->payload);
    TRY(for_each(call, nnz, [=] SP_LAMBDA(int64_t i) {
        keys.set(i, is_inside(indices[i], size) ? indices[i] : 0);
        order.set(i, i);
    }));
    return sp_sort_pairs(call, nnz, sp_bits_for(size - 1), sorted, &spare);
}

// For CPUs, whose atomics are slow. Each block takes a part of x, and owns the elements from its
// first index up to the next part's. Sorted input leaves nearly no strays, which one block adds
// last.
template <class T>
struct AddInParts : Addition<T> {
    int64_t parts;
    bool *has_strays; // for each part; null if there is only one
    bool adds_strays;

    SP_DEVICE int64_t start(int64_t part) const
    {
        return part < parts ? this->nnz / parts * part : this->nnz;
    }

    SP_DEVICE int64_t border(int64_t part) const
    {
        if (part == 0 || part == parts) return part == 0 ? 0 : this->size;
        return this->entry(start(part)).index;
    }

    SP_DEVICE void operator()(Kernel<>::Block block, Kernel<>::Shared & /*shared*/)
    {
        this->alpha.fetch();
        bool borders_ascend = true;
        for (int64_t part = 0; part < parts; ++part) {
            borders_ascend = borders_ascend && border(part) <= border(part + 1);
        }
        for (int64_t part = block.index; part < (adds_strays ? parts : block.index + 1); ++part) {
            if (adds_strays && !has_strays[part]) continue;
            const int64_t owned = borders_ascend ? border(part + 1) - border(part) : 0;
            const bool skips = add_part(start(part), start(part + 1), border(part), owned);
            if (has_strays) has_strays[part] = skips;
        }
    }

    // Returns whether it has skipped any entry.
    SP_DEVICE bool add_part(int64_t begin, int64_t end, int64_t first_owned, int64_t owned) const
    {
        const Addition<T> own = *this; // which no store can change
        bool skips = false;
        for (int64_t i = begin; i < end; ++i) {
            const int64_t index = own.indices[i];
            if (is_inside(index - first_owned, owned)) {
                if (!adds_strays) own.add({index, own.x[i]});
            } else if (adds_strays || !has_strays) {
                own.add(own.entry(i));
            } else {
                skips = true;
            }
        }
        return skips;
    }
};

template <class T>
rocsparse_status add(sp_call *call, const Addition<T> &addition)
{
    const int64_t nnz = addition.nnz;
    if constexpr (!has_lanes) {
        const int64_t parts =
            smaller<int64_t>(nnz / tuning::add::least_part, tuning::add::most_parts);
        if (parts < 2) return launch(call, 1, AddInParts<T>{addition, 1, nullptr, false});
        auto *has_strays = scratch_for<bool>(call, parts);
        if (!has_strays) return rocsparse_status_memory_error;
        TRY(launch(call, parts, AddInParts<T>{addition, parts, has_strays, false}));
        return launch(call, 1, AddInParts<T>{addition, parts, has_strays, true});
    } else {
        using Work = AddByExchange<T>;
        if (!call->context->is_deterministic)
            return launch(call, sp_divide_up(nnz, Work::entries_per_block), Work{addition});
        sp_pairs sorted;
        TRY(sort_by_index(call, addition.indices, nnz, addition.size, &sorted));
        return for_each(call, nnz, AddSortedRun<T>{addition, sorted.keys, sorted.payload});
    }
}

} // namespace

rocsparse_status sp_add_sparse_vector(sp_call *call, sp_scalar alpha, const sp_sparse_vector *x,
                                      void *y)
{
    if (x->nnz == 0 || sp_known_to_be(alpha, 0)) return rocsparse_status_success;
    return with_floating_type(sp_sum_type(x->value_type), [&](auto sum) {
        return add(call, Addition<decltype(sum)>(alpha, *x, y));
    });
}
