// A sparse matrix times a vector, entry by entry, with atomics, for any format and operation.
#include "spmv/by_entries.hpp"
#include "spmv/mv.h"

using namespace sp;

namespace {

template <class T>
struct AddEntryTerms : EntryKernel<T> {
    using Base = EntryKernel<T>;

    Values<T> x;
    T *y;

    SP_DEVICE void operator()(typename Base::Block block, typename Base::Shared & /*shared*/)
    {
        const T scale = this->alpha.fetch();
        this->for_run(Group<>(), block.index, [&](int /*i*/, Place place) {
            if (place.row >= 0)
                atomic_add(&y[place.row], scale * (this->value(place) * x[place.column]));
        });
    }
};

} // namespace

rocsparse_status sp_add_mv_by_entries(sp_call *call, const sp_mv *product)
{
    return with_sum_type(product->y_type, [&](auto sum) {
        using T = decltype(sum);
        using Work = AddEntryTerms<T>;
        return launch(
            call, sp_divide_up(sp_value_count(&product->A), Work::positions_per_block),
            Work{{*product}, {product->x, product->x_type}, static_cast<T *>(product->y)});
    });
}
