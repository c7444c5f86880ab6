// The entries of CSR, as a CPU's products with a vector walk and sum them.
#pragma once

#include "parallel/cpu/vectors.hpp"
#include "spmv/cpu/operands.hpp"
#include "spmv/tuning.hpp"

#include <utility>

namespace sp {

template <class Operands, class T = typename Operands::Sum>
constexpr bool can_gather =
    std::conjunction_v<std::is_floating_point<T>,
                       std::is_same<Operands, MvOperands<T, T, T, TypedIndices<int32_t>>>>;

template <class Operands, bool Fetches = true>
struct RowEntries : Operands {
    using T = typename Operands::Sum;
    using Value = typename Operands::Value;
    static constexpr bool is_narrow =
        widens_by_fours<Value> && !std::is_same_v<typename Operands::Columns, AnyIndices>;

    int64_t nnz;
    bool gathers = platform::has_fast_gathers();

    void fetch(int64_t entry) const
    {
        if (!Fetches) return;
        fetch_stream(this->values, entry);
        if constexpr (!std::is_same_v<typename Operands::Columns, AnyIndices>) {
            fetch_stream(this->columns.data, entry);
        }
    }

    // Calls four(entry) for each four entries, and one(entry) for those that remain.
    template <class Four, class One>
    void walk(int64_t entry, int64_t end, Four four, One one) const
    {
        for (const int64_t stop = end - 3; entry < stop;) {
            fetch(entry);
            four(entry);
            entry += 4;
            // Or gcc keeps a pointer into each array, which short rows pay for.
            asm("" : "+r"(entry));
        }
        for (int i = 0; i < 3 && __builtin_expect(entry + i < end, 1); ++i) {
            one(entry + i);
        }
    }

    template <class One>
    void walk(int64_t begin, int64_t end, One one) const
    {
        const auto four = [&](int64_t entry) {
            for (int i = 0; i < 4; ++i) {
                one(entry + i);
            }
        };
        walk(begin, end, four, one);
    }

    // Wider vectors would spend on assembling x what they save.
    auto two_terms(int64_t i) const
    {
        using Pair [[gnu::vector_size(2 * sizeof(T))]] = T;
        return Pair{this->value(i), this->value(i + 1)} *
               Pair{this->x[this->column(i)], this->x[this->column(i + 1)]};
    }

    // Widening 16-bit values one by one would take most of the time.
    platform::FourFloats four_narrow_terms(int64_t i) const
    {
        platform::EightShorts inputs{};
#pragma GCC unroll 4
        for (int n = 0; n < 4; ++n) {
            inputs[n] = this->x.data[this->column(i + n)].bits;
        }
        return load_four(this->values + i) * widen_four<Value>(inputs);
    }

    // The sums of the even ones and of the odd ones, among four terms.
    auto folded_terms(int64_t i) const
    {
        if constexpr (is_narrow) {
            const auto terms = four_narrow_terms(i);
            return __builtin_shufflevector(terms, terms, 0, 1) +
                   __builtin_shufflevector(terms, terms, 2, 3);
        } else {
            return two_terms(i) + two_terms(i + 2);
        }
    }

    // For a CPU that has_fast_gathers(), and columns whose base is already in x.
    T sum_by_gathers(int64_t begin, int64_t end) const
    {
        const auto fetch_both = [](const T *values, const int32_t *columns) {
            if (!Fetches) return;
            fetch_stream(values, 0);
            fetch_stream(columns, 0);
        };
        return platform::gathered_sum(this->values + begin, this->columns.data + begin,
                                      this->x.data, end - begin, fetch_both);
    }

    // Eight sums side by side.
    T sum_by_eights(int64_t entry, int64_t end) const
    {
        if constexpr (is_narrow) {
            platform::FourFloats low{}, high{};
            for (; entry < end; entry += 8) {
                fetch(entry);
                low += four_narrow_terms(entry);
                high += four_narrow_terms(entry + 4);
            }
            low += high;
            return (low[0] + low[2]) + (low[1] + low[3]);
        }
        decltype(two_terms(0)) sums[4] = {};
        for (; entry < end; entry += 8) {
            fetch(entry);
            for (int i = 0; i < 4; ++i) {
                sums[i] += two_terms(entry + 2 * i);
            }
        }
        const auto halves = (sums[0] + sums[2]) + (sums[1] + sums[3]);
        return halves[0] + halves[1];
    }

    // The four products of each term have sums of their own, and meet only at the end.
    T sum_by_parts(int64_t begin, int64_t end) const
    {
        using Parts = Vector<T, sizeof(T)>;
        Parts straight{}, crossed{};
        walk(begin, end, [&](int64_t i) {
            const auto value = Parts::template load<16>(this->values + i);
            const auto input = Parts::template load<16>(this->x.data + this->column(i));
            straight.of += value.of * input.of;
            crossed.of += value.of * input.swapped().of;
        });
        if (this->conjugated)
            return {straight.of[0] + straight.of[1], crossed.of[0] - crossed.of[1]};
        return {straight.of[0] - straight.of[1], crossed.of[0] + crossed.of[1]};
    }

    // A row that runs backwards looks long, so short rows pay for no check. One whose offsets are
    // broken has no value, and ends where it begins.
    T sum(int64_t begin, int64_t &end) const
    {
        T total{};
        const auto add = [&](int64_t i) { total += this->term(i); };
        const uint64_t length = static_cast<uint64_t>(end) - begin;
        if (length < 4) {
            for (int i = 0; i < 3 && begin + i < end; ++i) {
                add(begin + i);
            }
            return total;
        }
        if (__builtin_expect(length >= tuning::cpu_mv::long_row, 0)) {
            if (end < begin || end > nnz) {
                end = begin;
                return no_value<T>();
            }
            if constexpr (can_gather<Operands>) {
                if (gathers) return sum_by_gathers(begin, end);
            }
            if constexpr (std::is_floating_point_v<T>) {
                const int64_t rest = end - (end - begin) % 8;
                total = sum_by_eights(std::exchange(begin, rest), rest);
            }
        }
        if constexpr (std::is_same_v<Value, Complex<double>>) {
            return sum_by_parts(begin, end);
        } else if constexpr (!std::is_floating_point_v<T>) {
            walk(begin, end, add);
        } else {
            decltype(two_terms(0)) sums{};
            walk(
                begin, end, [&](int64_t i) { sums += folded_terms(i); }, add);
            total += sums[0] + sums[1];
        }
        return total;
    }
};

} // namespace sp
