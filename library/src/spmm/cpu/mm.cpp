// Real CSR times a dense matrix on a CPU. A panel of a row of C stays in vector registers while the
// row's entries pass. Each element is summed in their order, whatever the width of a vector.
#include "spmm/mm.h"
#include "parallel/dispatch.hpp"
#include "spmm/tuning.hpp"
#include "spmv/cpu/rows.hpp"

using namespace sp;

namespace {

template <class T, class Index>
struct MultiplyRow {
    const T *values;
    const Index *columns;
    int base;
    int64_t nnz;
    const T *B;
    int64_t ldb, ldc, width; // whole packs
    Scalar<T> alpha;
    bool fetches; // the operands are too large for the cores' own caches
    bool streams; // C would not stay in the caches, so a store need not fetch its line first

    // The panel of that many bytes that starts at column `first`.
    template <int VectorBytes, int Bytes>
    void panel(int64_t begin, int64_t end, const T *beta, T *to, int64_t first) const
    {
        constexpr int size = Bytes / sizeof(T);
        constexpr int count = Bytes / smaller(Bytes, VectorBytes);
        constexpr int lead = tuning::cpu_mm::lead<Bytes>;
        using Vector [[gnu::vector_size(Bytes / count)]] = T;
        const T *top = B + first - base * ldb;
        Vector sums[count] = {};
        Vector loaded;
        const auto add = [&](int64_t entry) {
            for (int i = 0; i < count; ++i) {
                std::memcpy(&loaded, top + columns[entry] * ldb + i * size / count, sizeof loaded);
                sums[i] += values[entry] * loaded;
            }
        };
        if (fetches && end + lead <= nnz) {
            for (int64_t entry : {begin, begin + tuning::cpu_mm::second_fetch}) {
                fetch_stream(values, entry);
                fetch_stream(columns, entry);
            }
            for (; begin < end; add(begin++)) {
                for (int i = 0; i < size; i += SP_CPU_LINE_BYTES / sizeof(T)) {
                    fetch_early(top, columns[begin + lead] * ldb + i);
                }
            }
        }
        for (; begin < end; ++begin) {
            add(begin);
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

    // Takes panels of that many bytes from `first` on, and then narrower ones.
    template <int VectorBytes, int Bytes = tuning::cpu_mm::widest_panel *VectorBytes>
    void panels(int64_t begin, int64_t end, const T *beta, T *to, int64_t first) const
    {
        for (constexpr int size = Bytes / sizeof(T); first + size <= width; first += size) {
            panel<VectorBytes, Bytes>(begin, end, beta, to, first);
        }
        if constexpr (Bytes > SP_PACK_BYTES) {
            if (first < width) panels<VectorBytes, Bytes / 2>(begin, end, beta, to, first);
        }
    }

    // Short rows would spend more on choosing their panels than on their entries.
    template <int VectorBytes, int Bytes = tuning::cpu_mm::widest_whole_row *VectorBytes>
    void take(Run<T> run) const
    {
        const auto for_rows = [&](auto multiply) {
            for (int64_t row = run.first; row <= run.last; ++row, run.result += ldc) {
                const int64_t end = run.ends[row];
                if (__builtin_expect(end < run.entry || end > nnz, 0)) {
                    std::fill_n(run.result, width, no_value<T>());
                } else {
                    multiply(std::exchange(run.entry, end));
                }
            }
        };
        const T scale = run.beta;
        const T *beta = scale == T(0) ? nullptr : &scale;
        if constexpr (Bytes < tuning::cpu_mm::narrowest_whole_row) {
            for_rows(
                [&](int64_t begin) { panels<VectorBytes>(begin, run.entry, beta, run.result, 0); });
        } else if (width * sizeof(T) == Bytes) {
            for_rows([&](int64_t begin) {
                panel<VectorBytes, Bytes>(begin, run.entry, beta, run.result, 0);
            });
        } else {
            take<VectorBytes, Bytes / 2>(run);
        }
    }

    void operator()(const Run<T> &run) const
    {
        with_vectors([&](auto bytes) {
            MultiplyRow own = *this; // which no store can change
            own.alpha.fetch();
            own.template take<decltype(bytes)::value>(run);
        });
        if (streams) platform::end_streaming();
    }
};

} // namespace

rocsparse_status sp_mm_on_cpu(sp_call *call, const sp_mm *product)
{
    const sp_matrix &A = product->A;
    return with_real_type(A.value_type, [&](auto value) {
        return with_index_type(A.index_type, [&](auto index) {
            using T = decltype(value);
            using Index = decltype(index);
            constexpr int pack = SP_PACK_BYTES / sizeof(T);
            const int64_t width = sp_divide_up(product->C.cols, pack) * pack;
            const bool streams =
                width == product->C.row_stride &&
                A.rows * width * sizeof(T) > tuning::cpu_mm::most_cached_result_bytes;
            RowProducts<T> rows{A, static_cast<T *>(product->C.values), width,
                                product->C.row_stride, product->beta};
            const bool fetches = rows.are_large() && A.cols * width * sizeof(T) >
                                                         tuning::cpu_mm::most_cached_input_bytes;
            return rows.run(call,
                            MultiplyRow<T, Index>{
                                static_cast<const T *>(A.values),
                                static_cast<const Index *>(A.col_indices), A.properties.base, A.nnz,
                                static_cast<const T *>(product->B.values), product->B.row_stride,
                                product->C.row_stride, width, product->alpha, fetches, streams});
        });
    });
}
