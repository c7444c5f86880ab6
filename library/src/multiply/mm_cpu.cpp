// Real CSR times a dense matrix on a CPU. A panel of a row of C stays in vector registers while the
// row's entries pass. Each element is summed in their order, whatever the width of a vector.
#include "multiply/mm.h"
#include "multiply/rows_cpu.hpp"
#include "parallel/dispatch.hpp"

using namespace sp;

namespace {

template <class T, class Index>
struct MultiplyRow {
    const T *values;
    const Index *columns;
    int base;
    int64_t nnz;
    const T *B;
    int64_t ldb, width; // whole packs
    Scalar<T> alpha;
    bool fetches; // B is too large for a core's own cache
    bool streams; // C would not stay in the caches, so a store need not fetch its line first

    // Takes panels of that many bytes from `first` on, and then narrower ones.
    template <int VectorBytes, int Bytes = 8 * VectorBytes>
    void panels(int64_t begin, int64_t end, const T *beta, T *to, int64_t first) const
    {
        constexpr int size = Bytes / sizeof(T);
        constexpr int count = Bytes / smaller(Bytes, VectorBytes);
        constexpr int lead = Bytes > 128 ? 8 : 16; // entries by which B's rows are fetched early
        const Index *ahead = columns + (end + lead > nnz ? 0 : lead);
        using Vector [[gnu::vector_size(Bytes / count)]] = T;
        for (; first + size <= width; first += size) {
            const T *panel = B + first - base * ldb;
            Vector sums[count] = {};
            Vector loaded;
            for (int64_t entry = begin; entry < end; ++entry) {
                const int64_t later = ahead[entry] * ldb;
                for (int i = 0; fetches && i < size; i += 64 / sizeof(T)) {
                    fetch_early(panel, later + i);
                }
                for (int i = 0; i < count; ++i) {
                    std::memcpy(&loaded, panel + columns[entry] * ldb + i * size / count,
                                sizeof loaded);
                    sums[i] += values[entry] * loaded;
                }
            }
#pragma GCC unroll 8
            for (int i = 0; i < count; ++i) {
                T *result = to + first + i * size / count;
                if (beta) std::memcpy(&loaded, result, sizeof loaded);
                loaded = beta ? alpha.value * sums[i] + *beta * loaded : alpha.value * sums[i];
                if (beta || !streams) {
                    std::memcpy(result, &loaded, sizeof loaded);
                    continue;
                }
                for (size_t byte = 0; byte < sizeof loaded; byte += SP_PACK_BYTES) {
                    platform::stream(result + byte / sizeof(T),
                                     reinterpret_cast<char *>(&loaded) + byte);
                }
            }
        }
        if constexpr (Bytes > SP_PACK_BYTES) {
            if (first < width) panels<VectorBytes, Bytes / 2>(begin, end, beta, to, first);
        }
    }

    void operator()(const RowProducts<T> &rows, int64_t first, int64_t last) const
    {
        with_vectors([&](auto bytes) {
            MultiplyRow own = *this;
            own.alpha.fetch();
            rows.take_tiles(first, last, [&](int64_t begin, int64_t end, const T *beta, T *to) {
                for (int64_t entry : {begin + 256, begin + 272}) {
                    fetch_early(own.values, entry);
                    fetch_early(own.columns, entry);
                }
                own.template panels<decltype(bytes)::value>(begin, end, beta, to, 0);
            });
        });
        platform::end_streaming();
    }
};

} // namespace

rocsparse_status sp_mm_on_cpu(sp_call *call, const sp_mm *product, const sp_tiles *tiles)
{
    const sp_matrix &A = product->A;
    return with_real_type(A.value_type, [&](auto value) {
        return with_index_type(A.index_type, [&](auto index) {
            using T = decltype(value);
            using Index = decltype(index);
            constexpr int pack = SP_PACK_BYTES / sizeof(T);
            const int64_t width = sp_divide_up(product->C.cols, pack) * pack;
            const bool streams =
                width == product->C.row_stride && A.rows * width * sizeof(T) > 32 << 20;
            RowProducts<T> rows{*tiles, static_cast<T *>(product->C.values), width,
                                product->C.row_stride, product->beta};
            return rows.run(call, MultiplyRow<T, Index>{
                                      static_cast<const T *>(A.values),
                                      static_cast<const Index *>(A.col_indices), A.properties.base,
                                      A.nnz, static_cast<const T *>(product->B.values),
                                      product->B.row_stride, width, product->alpha,
                                      A.cols * width * sizeof(T) > 1 << 20, streams});
        });
    });
}
