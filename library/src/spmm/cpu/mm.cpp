// CSR or BSR times a dense matrix on a CPU. A panel of a row of C stays in vector registers while
// the row's entries pass. Each element is summed in their order, whatever the width of a vector.
#include "spmm/mm.h"
#include "parallel/cpu/vectors.hpp"
#include "parallel/cpu/whole_rows.hpp"
#include "spmm/tuning.hpp"
#include "spmv/cpu/rows.hpp"

using namespace sp;

namespace {

// That many bytes of a row of C, in code that with_vectors gives `Widest` bytes.
template <class T, int Widest, int Bytes>
struct PanelSums {
    using Part = Vector<T, smaller(Bytes, Widest)>;
    static constexpr int count = Bytes / sizeof(Part);

    Part sums[count] = {};

    template <class X>
    void add(T value, const X *row_of_b)
    {
#pragma GCC unroll 8
        for (int i = 0; i < count; ++i) {
            sums[i].template add_product<Widest>(
                value, Part::template load<Widest>(row_of_b + i * Part::size));
        }
    }

    void finish(T alpha, T beta, bool streams, T *to)
    {
#pragma GCC unroll 8
        for (int i = 0; i < count; ++i, to += Part::size) {
            Part result = sums[i].times(alpha);
            if (beta != T(0)) {
                result.of += Part::template load<Widest>(to).times(beta).of;
            } else if (streams) {
                for (size_t byte = 0; byte < sizeof result; byte += SP_PACK_BYTES) {
                    platform::stream(to + byte / sizeof(T),
                                     reinterpret_cast<char *>(&result) + byte);
                }
                continue;
            }
            result.store(to);
        }
    }
};

struct Entries {
    int64_t begin, end;
};

// That many scalar rows of some blocks, which share each load from B.
template <int Rows>
struct Band : Entries {
    int64_t within; // the position of the first row in a block
};

template <class X, class T>
struct MultiplyRow {
    // Complex terms take more registers.
    static constexpr int widest_panel = tuning::cpu_mm::widest_panel / (is_complex<T> ? 2 : 1);

    const X *values;
    Indices columns;
    int64_t nnz;
    const X *B;
    int64_t ldb, ldc, width; // whole packs
    Scalar<T> alpha;
    bool conjugated;
    bool fetches; // A is too large for the cores' own caches
    bool streams; // C would not stay in the caches, so a store need not fetch its line first
    int64_t block_rows, block_cols, row_step, col_step;

    template <int Widest>
    T value(int64_t position) const
    {
        return conjugate_if(conjugated, widen<T, Widest>(values[position]));
    }

    int64_t column(int64_t entry) const { return columns.stored_low_half(entry); }

    template <int Widest, int Bytes>
    void add_terms(Entries row, int64_t first, PanelSums<T, Widest, Bytes> &sums) const
    {
        // The loop is bound by its instructions, so it steps through the columns by pointer, and
        // through B by bytes. The CPU runs far enough ahead to need no early fetch of B.
        const int64_t step = columns.is_wide ? 2 : 1;
        const auto *low_half = static_cast<const uint32_t *>(columns.data) + row.begin * step;
        const auto *top = reinterpret_cast<const char *>(B + first - columns.base * ldb);
        if (fetches) {
            for (const int ahead : {0, tuning::cpu_mm::second_fetch}) {
                fetch_stream(values, row.begin + ahead);
                fetch_stream(low_half, ahead);
            }
        }
        for (int64_t entry = row.begin; entry < row.end; ++entry, low_half += step) {
            const char *input = top + *low_half * (ldb * sizeof(X));
            asm("" : "+r"(input)); // or gcc adds `top` in each load, which Intel's CPUs then split
            sums.add(value<Widest>(entry), reinterpret_cast<const X *>(input));
        }
    }

    // The panel of that many bytes that starts at column `first`.
    template <int Widest, int Bytes>
    void panel(Entries row, T beta, T *to, int64_t first) const
    {
        PanelSums<T, Widest, Bytes> sums;
        add_terms(row, first, sums);
        sums.finish(alpha.value, beta, streams, to + first);
    }

    template <int Widest, int Bytes, int Rows>
    void panel(Band<Rows> band, T beta, T *to, int64_t first) const
    {
        PanelSums<T, Widest, Bytes> sums[Rows];
        for (int64_t block = band.begin; block < band.end; ++block) {
            const X *top = B + first + (column(block) - columns.base) * block_cols * ldb;
            const int64_t position = block * block_rows * block_cols + band.within;
            for (int64_t j = 0; j < block_cols; ++j) {
                fetch_stream(values, position + j * col_step + j % Rows * row_step);
#pragma GCC unroll 4
                for (int i = 0; i < Rows; ++i) {
                    sums[i].add(value<Widest>(position + i * row_step + j * col_step),
                                top + j * ldb);
                }
            }
        }
#pragma GCC unroll 4
        for (int i = 0; i < Rows; ++i) {
            sums[i].finish(alpha.value, beta, streams, to + i * ldc + first);
        }
    }

    // Takes panels of that many bytes from `first` on, and then narrower ones.
    template <int Widest, int Bytes = widest_panel *Widest, class Row>
    void panels(Row row, T beta, T *to, int64_t first) const
    {
        for (constexpr int size = Bytes / sizeof(T); first + size <= width; first += size) {
            panel<Widest, Bytes>(row, beta, to, first);
        }
        if constexpr (Bytes > SP_PACK_BYTES) {
            if (first < width) panels<Widest, Bytes / 2>(row, beta, to, first);
        }
    }

    // Short rows would spend more on choosing their panels than on their entries. CPUs with the
    // narrowest vectors are too rare for loops of their own.
    template <int Widest, int Bytes = tuning::cpu_mm::widest_whole_row *Widest>
    void take(Run<T> run) const
    {
        const auto for_rows = [&](auto multiply) {
            for (int64_t row = run.first; row <= run.last; ++row, run.result += ldc) {
                const int64_t end = run.ends[row];
                if (__builtin_expect(end < run.entry || end > nnz, 0)) {
                    std::fill_n(run.result, width, no_value<T>());
                } else {
                    multiply(Entries{std::exchange(run.entry, end), end});
                }
            }
        };
        if constexpr (Bytes < SP_PACK_BYTES || Widest == 16) {
            for_rows([&](Entries row) { panels<Widest>(row, run.beta, run.result, 0); });
        } else if (width * sizeof(T) == Bytes) {
            for_rows([&](Entries row) { panel<Widest, Bytes>(row, run.beta, run.result, 0); });
        } else {
            take<Widest, Bytes / 2>(run);
        }
    }

    // Takes bands of that many rows from `top` on, and then a lower one.
    template <int Widest, int Rows>
    void bands(Entries blocks, T beta, T *to, int64_t top) const
    {
        constexpr int vectors = tuning::cpu_mm::band_panel<Widest> / (is_complex<T> ? 2 : 1);
        for (; top + Rows <= block_rows; top += Rows) {
            panels<Widest, vectors * Widest>(Band<Rows>{blocks, top * row_step}, beta,
                                             to + top * ldc, 0);
        }
        if constexpr (Rows > 1) bands<Widest, Rows - 1>(blocks, beta, to, top);
    }

    template <int Widest>
    void take_blocks(const CheckedOffsets &offsets, RowRange lines, T beta, T *C) const
    {
        // Only the commonest types and vectors are worth the code for bands.
        constexpr bool is_common = Widest > 16 && !is_complex<T>;
        // Each band and panel reads the same rows of B, so they must stay in the caches.
        const int64_t piece = sp_divide_up(tuning::cpu_mm::block_piece_columns, block_cols);
        for (int64_t line = lines.first; line < lines.end; ++line) {
            const EntryRange blocks = offsets.of(line);
            T *to = C + line * block_rows * ldc;
            if (!blocks.is_broken) {
                int64_t first = blocks.begin;
                do {
                    bands<Widest, is_common ? tuning::cpu_mm::band_rows : 1>(
                        {first, smaller(first + piece, blocks.end)},
                        first == blocks.begin ? beta : T(1), to, 0);
                } while ((first += piece) < blocks.end);
                continue;
            }
            for (int64_t i = 0; i < block_rows; ++i) {
                std::fill_n(to + i * ldc, width, no_value<T>());
            }
        }
    }

    // Calls work(copy, widest), with a copy that no store can change.
    template <class Work>
    void with_own_copy(Work work) const
    {
        with_vectors([&](auto widest) {
            MultiplyRow own = *this;
            own.alpha.fetch();
            work(own, widest);
        });
        if (streams) platform::end_streaming();
    }
};

template <class X, class T>
rocsparse_status multiply(sp_call *call, const sp_mm &product)
{
    const sp_matrix &A = product.A;
    const sp_strided &C = product.C;
    auto *result = static_cast<T *>(C.values);
    const int64_t width = sp_round_up(C.cols, SP_PACK_BYTES / sizeof(T));
    const bool by_rows = A.block_order == rocsparse_direction_row;
    using Work = MultiplyRow<X, T>;
    const Work work{static_cast<const X *>(A.values),
                    sp_col_indices(&A),
                    A.nnz,
                    static_cast<const X *>(product.B.values),
                    product.B.row_stride,
                    C.row_stride,
                    width,
                    product.alpha,
                    product.conjugated,
                    RowCutter(A).are_large(),
                    width == C.row_stride &&
                        C.rows * width * sizeof(T) > tuning::cpu_mm::most_cached_result_bytes,
                    A.block_rows,
                    A.block_cols,
                    by_rows ? A.block_cols : 1,
                    by_rows ? 1 : A.block_rows};
    if (A.format == rocsparse_format_csr) {
        RowProducts<T> rows{A, result, width, C.row_stride, product.beta};
        return rows.run(call, [work](const Run<T> &run) {
            work.with_own_copy(
                [&](const Work &own, auto widest) { own.template take<widest.value>(run); });
        });
    }
    const WholeRows lines(sp_extent_of(&A), static_cast<double>(sp_value_count(&A) + C.rows) *
                                                static_cast<double>(steps_per_entry(width)));
    return lines.run(call, [=, beta = Scalar<T>(product.beta)](int64_t /*part*/, RowRange range) {
        work.with_own_copy([&](const Work &own, auto widest) {
            own.template take_blocks<widest.value>(lines.offsets, range, Scalar<T>(beta).fetch(),
                                                   result);
        });
    });
}

} // namespace

rocsparse_status sp_mm_on_cpu(sp_call *call, const sp_mm *product)
{
    return with_input_and_sum_type(product->B.type, product->C.type, [&](auto input, auto sum) {
        return multiply<decltype(input), decltype(sum)>(call, *product);
    });
}
