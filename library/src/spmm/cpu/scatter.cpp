// Transposed CSR, or COO, times a dense matrix on a CPU: each entry adds a row of B to one of C.
#include "parallel/bisect.hpp"
#include "parallel/cpu/owners.hpp"
#include "parallel/cpu/vectors.hpp"
#include "spmm/mm.h"
#include "spmm/tuning.hpp"
#include "spmv/cpu/rows.hpp"

using namespace sp;

namespace {

template <class X, class T>
struct AddRows {
    static constexpr int lead = tuning::cpu_mm::scatter_lead;

    Extent offsets; // none in COO
    Indices sources, targets;
    int stride;
    const X *values, *B;
    T *C;
    int64_t ldb, ldc, width, rows_of_b, rows_of_c;
    Scalar<T> alpha;
    bool conjugated;

    // From column `first` on, in vectors of that many bytes and then in narrower ones.
    template <int Widest, int Bytes = smaller(Widest, tuning::cpu_mm::widest_scattered),
              class Input>
    static void add_scaled(T scale, const Input *from, T *to, int64_t first, int64_t end)
    {
        if constexpr (Bytes < SP_PACK_BYTES) {
            for (; first < end; ++first) {
                to[first] += scale * widen<T, Widest>(from[first]);
            }
        } else {
            using Part = Vector<T, Bytes>;
            for (; first + Part::size <= end; first += Part::size) {
                Part sums = Part::template load<Widest>(to + first);
                sums.of += Part::template load<Widest>(from + first).times(scale).of;
                sums.store(to + first);
            }
            if (first < end) add_scaled<Widest, Bytes / 2>(scale, from, to, first, end);
        }
    }

    void spoil(int64_t row) const { std::fill_n(C + row * ldc, width, no_value<T>()); }

    // `Bytes` is the length of a row of C if that is one or two vectors, and else 0.
    template <int Widest, int Bytes, class Input>
    void add(int64_t entry, int64_t target, const Input *row_of_b, Owned owned) const
    {
        if (__builtin_expect(!owned.holds(target), 0)) {
            if (owned.first == 0 && !is_inside(target, rows_of_c)) spoil(0);
            return;
        }
        const T scale = alpha.value * conjugate_if(conjugated, widen<T, Widest>(values[entry]));
        add_scaled<Widest>(scale, row_of_b, C + target * ldc, 0, Bytes ? Bytes / sizeof(T) : width);
    }

    // Starts to load that entry's row of C.
    template <int Bytes>
    void fetch(int64_t entry) const
    {
        const T *row = C + (int64_t{targets.stored_low_half(entry)} - targets.base) * ldc;
        const int64_t count = Bytes ? Bytes / sizeof(T) : width;
        for (int64_t i = 0; i < count; i += SP_CPU_LINE_BYTES / sizeof(T)) {
            fetch_early(row, i);
        }
    }

    template <int Widest, int Bytes, bool Fetches>
    void take_entries(int64_t entry, int64_t end, Owned owned) const
    {
        for (int64_t row = first_at_least(offsets, 1, offsets.rows, entry + 1) - 1; entry < end;
             ++row) {
            const int64_t stop = smaller(offsets[row + 1], end);
            if (entry >= stop) continue;
            const auto add_row = [&](const auto *row_of_b) {
                for (; entry < stop; ++entry) {
                    if (Fetches) fetch<Bytes>(entry + lead);
                    add<Widest, Bytes>(entry, targets[entry], row_of_b, owned);
                }
            };
            if constexpr (Bytes > 0) { // a copy stays in registers, already widened
                using Part = Vector<T, tuning::cpu_mm::widest_scattered>;
                T copy[Bytes / sizeof(T)];
                for (size_t i = 0; i < std::size(copy); i += Part::size) {
                    Part::template load<Widest>(B + row * ldb + i).store(copy + i);
                }
                add_row(copy);
            } else {
                add_row(B + row * ldb);
            }
        }
    }

    // One of several threads fetches nothing, since it would take the others' rows from them.
    template <int Widest, int Bytes>
    void take_rows(int64_t entry, int64_t end, Owned owned) const
    {
        const bool fetches = owned.count == rows_of_c &&
                             rows_of_c * width * sizeof(T) > tuning::cpu_mm::most_unfetched_bytes;
        const int64_t middle = fetches ? larger(entry, end - lead) : entry;
        if (fetches) take_entries<Widest, Bytes, true>(entry, middle, owned);
        take_entries<Widest, Bytes, false>(middle, end, owned);
    }

    template <int Widest>
    void take(int64_t entry, int64_t end, Owned owned) const
    {
        if constexpr (Widest > 16) { // short rows cannot afford a loop
            if (offsets.data && width * sizeof(T) == 32)
                return take_rows<Widest, 32>(entry, end, owned);
            if (offsets.data && width * sizeof(T) == 64)
                return take_rows<Widest, 64>(entry, end, owned);
        }
        if (offsets.data) return take_rows<Widest, 0>(entry, end, owned);
        for (; entry < end; ++entry) {
            const int64_t source = sources[entry * stride];
            const int64_t target = targets[entry * stride];
            if (is_inside(source, rows_of_b) || !owned.holds(target)) {
                add<Widest, 0>(entry, target, B + source * ldb, owned);
            } else {
                spoil(target);
            }
        }
    }

    void spoil_if_broken() const
    {
        if (!offsets.of_all().is_broken && !offsets.descend(0, offsets.rows)) return;
        for (int64_t row = 0; row < rows_of_c; ++row) {
            spoil(row);
        }
    }
};

} // namespace

rocsparse_status sp_add_mm_on_cpu(sp_call *call, const sp_mm *product)
{
    const sp_matrix &A = product->A;
    const sp_strided &B = product->B;
    const sp_strided &C = product->C;
    const sp_indices sources = product->transposed ? sp_row_indices(&A) : sp_col_indices(&A);
    const sp_indices targets = product->transposed ? sp_col_indices(&A) : sp_row_indices(&A);
    return with_input_and_sum_type(B.type, C.type, [&](auto input, auto sum) {
        using X = decltype(input);
        using T = decltype(sum);
        const AddRows<X, T> work{sp_extent_of(&A),
                                 sources,
                                 targets,
                                 sp_index_stride(&A),
                                 static_cast<const X *>(A.values),
                                 static_cast<const X *>(B.values),
                                 static_cast<T *>(C.values),
                                 B.row_stride,
                                 C.row_stride,
                                 C.cols,
                                 B.rows,
                                 C.rows,
                                 product->alpha,
                                 product->conjugated};
        Owners owners(sp_extent_of(&A), targets, sp_index_stride(&A), C.rows);
        TRY(owners.run(call, A.nnz * steps_per_entry(C.cols),
                       [work](int64_t begin, int64_t end, Owned owned) {
                           with_vectors([&](auto widest) {
                               AddRows<X, T> own = work; // which no store can change
                               own.alpha.fetch();
                               own.template take<widest.value>(begin, end, owned);
                           });
                       }));
        return for_parts(call, 1, A.offsets ? 1 : 0, 1,
                         [work](int, int64_t, int64_t) { work.spoil_if_broken(); });
    });
}
