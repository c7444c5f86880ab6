// The arithmetic of ILU0, IC0 and incomplete LDL. In a step, a negative entry stands for none.
#include "factor/eliminate.hpp"
#include "factor/eliminate_blocks.hpp"
#include "parallel/dispatch.hpp"

namespace sp {
namespace {

// For each k < i in row i: l_ik = a_ik / u_kk, then a_ij -= l_ik * u_kj wherever both exist.
template <class T>
struct Ilu {
    static constexpr bool uses_upper = true;

    PivotRules<T> rules;

    Ilu(const sp_factor_settings &settings, sp_pivots *pivots) : rules(settings, pivots) {}

    SP_DEVICE bool defers_division() const { return false; }
    SP_DEVICE void begin() const {}

    template <class Matches>
    SP_DEVICE void step(const Share &share, T *row, int entry, T pivot, Matches for_matches) const
    {
        T factor = 0;
        if (entry >= 0) {
            factor = quotient(row[entry], pivot);
            for_matches([&](int match, T upper) { row[match] -= factor * upper; });
        }
        Group<>().sync();
        if (entry >= 0 && share.rank == 0) row[entry] = factor;
    }

    SP_DEVICE T finish(T diagonal, PivotPlace place) const { return rules.settle(diagonal, place); }
};

// IC0. For each j < i in row i: l_ij = (a_ij - sum of l_ik * conj(l_jk) over k < j) / l_jj.
// Then l_ii = sqrt(a_ii - sum of l_ij * conj(l_ij)).
//
// LDL is the same without the root, and with w_ik = l_ik * d_k for the first factor of each term.
// So its row holds w, which is l before the division, until the last step is done.
template <class T, bool MayBeLdl>
struct Ic {
    using Real = RealOf<T>;
    static constexpr bool uses_upper = false;

    PivotRules<T> rules;
    bool is_ldl;
    Real squares = 0; // of the row's steps so far, in its first lane

    Ic(const sp_factor_settings &settings, sp_pivots *pivots)
        : rules(settings, pivots), is_ldl(settings.method == SP_LDL)
    {
    }

    SP_DEVICE bool defers_division() const { return MayBeLdl && is_ldl; }
    SP_DEVICE void begin() { squares = 0; }

    // A root is never so tiny or huge that it needs scaling.
    static SP_DEVICE Reciprocal<Real> reciprocal_of(Real pivot)
    {
        Reciprocal<Real> plain;
        plain.of_scaled = 1 / pivot;
        return MayBeLdl ? Reciprocal<Real>(pivot) : plain;
    }

    template <class Matches>
    SP_DEVICE void step(const Share &share, T *row, int entry, T pivot, Matches for_matches)
    {
        const Group<> group;
        const Reciprocal<Real> inverse = reciprocal_of(entry >= 0 ? real_part(pivot) : 1);
        T sum = 0;
        if (entry >= 0) {
            for_matches([&](int match, T lower) { sum += row[match] * conjugate_if(true, lower); });
        }
        sum = group.sum(sum, share.lanes);
        if (entry >= 0 && share.rank == 0) {
            const T rest = row[entry] - sum;
            const T factor = times_reciprocal(rest, inverse);
            const T kept = defers_division() ? rest : factor;
            row[entry] = kept;
            squares += real_part(kept * conjugate_if(true, factor));
        }
        group.sync();
    }

    SP_DEVICE T finish(T diagonal, PivotPlace place) const
    {
        return defers_division() ? rules.settle(real_part(diagonal) - squares, place)
                                 : rules.settle_root(diagonal - T(squares), place);
    }
};

template <class T>
using Cholesky = Ic<T, false>;

template <class T>
using CholeskyOrLdl = Ic<T, true>;

// Every instruction between two levels counts, so ILU0 and IC0 of one matrix have kernels that know
// nothing of batches or LDL.
template <template <class> class Method, template <class> class PlainMethod>
rocsparse_status eliminate(sp_call *call, const sp_system &S, const sp_factor_settings &settings,
                           int64_t *words)
{
    const auto members = static_cast<int>(S.batch_count);
    return with_floating_type(S.type, [&](auto value) {
        using T = decltype(value);
        const Factors<T> A(S);
        const Method<T> method(settings, S.pivots);
        auto *flags = reinterpret_cast<int32_t *>(words + SP_TICKET_WORDS);
        if (S.triangle.block_dim > 1) {
            const EliminateBlocks<T, Method<T>::uses_upper> work{
                {}, A, S.triangle.block_dim, S.has_row_major_blocks, flags, method.rules};
            return run_in_order(call, S.schedule, members, words, work);
        }
        const Mailboxes<T> mail(words + SP_TICKET_WORDS);
        flags = reinterpret_cast<int32_t *>(mail.boxes + S.batch_count * S.triangle.rows);
        if (members == 1 && settings.method != SP_LDL) {
            const Eliminate<T, PlainMethod<T>> work{{}, A, mail, flags, {settings, S.pivots}};
            return run_in_order(call, S.schedule, 1, words, work);
        }
        const ForMember<Eliminate<T, Method<T>>> work{{{}, A, mail, flags, method}};
        return run_in_order(call, S.schedule, members, words, work);
    });
}

// A missing pivot counts as 0.
template <class Real>
rocsparse_status copy_pivots(sp_call *call, const sp_system &S, Real *diagonal)
{
    const auto *parts = static_cast<const Real *>(S.values);
    const int parts_per_value = sp_is_complex(S.type) ? 2 : 1;
    const sp_scheduled_row *records = S.schedule.rows;
    const int64_t rows = S.triangle.rows;
    const int64_t stride = S.values_stride;
    return for_each(call, S.batch_count * rows, [=] SP_LAMBDA(int64_t i) {
        const int64_t member = i / rows;
        const sp_scheduled_row row = records[i % rows];
        const int64_t entry = member * stride + row.first + row.length;
        diagonal[member * rows + row.index] = row.has_diagonal ? parts[entry * parts_per_value] : 0;
    });
}

} // namespace
} // namespace sp

rocsparse_status sp_eliminate(sp_call *call, const sp_system *system,
                              const sp_factor_settings *settings, int64_t *words)
{
    using namespace sp;
    if (settings->method == SP_LU) return eliminate<Ilu, Ilu>(call, *system, *settings, words);
    return eliminate<CholeskyOrLdl, Cholesky>(call, *system, *settings, words);
}

rocsparse_status sp_copy_pivots(sp_call *call, const sp_system *system,
                                const sp_factor_settings *settings)
{
    if (!settings->diagonal) return rocsparse_status_success;
    return sp::with_real_type(sp_real_part_type(system->type), [&](auto real) {
        return sp::copy_pivots(call, *system, static_cast<decltype(real) *>(settings->diagonal));
    });
}
