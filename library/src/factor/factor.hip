// Launches the factorisations of CSR with wide levels and of BSR.
#include "factor/eliminate.hpp"
#include "factor/eliminate_blocks.hpp"
#include "factor/methods.hpp"
#include "parallel/dispatch.hpp"

namespace sp {
namespace {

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
