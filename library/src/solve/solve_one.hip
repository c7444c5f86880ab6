// One right-hand side. The time is that of a trip through memory for each level, so a row has all
// else in registers before it waits, and a result is its own signal: no flag, and no fence.
#include "solve/sides.hpp"

namespace sp {
namespace {

// Holds a copy of each result. All-zero bits mean "not yet", and so +0 is posted as -0. That cannot
// show in a sum that starts from +0, and it leaves infinities and NaNs to be data.
template <class T>
struct Mailboxes {
    using Word = std::conditional_t<sizeof(RealOf<T>) == 4, uint32_t, uint64_t>;
    static constexpr int parts = sizeof(T) / sizeof(Word);
    static constexpr Word minus_zero = Word{1} << (8 * sizeof(Word) - 1);

    struct Letter {
        Word words[parts];

        SP_DEVICE bool has_come() const { return words[0] != 0 && words[parts - 1] != 0; }
    };

    Letter *boxes;

    SP_DEVICE void post(int row, T value) const
    {
        const auto letter = bit_cast<Letter>(value);
        SP_UNROLL
        for (int p = 0; p < parts; ++p) {
            store_relaxed(&boxes[row].words[p], letter.words[p] ? letter.words[p] : minus_zero);
        }
    }

    SP_DEVICE Letter look(int row) const
    {
        Letter letter;
        SP_UNROLL
        for (int p = 0; p < parts; ++p) {
            letter.words[p] = load_relaxed(&boxes[row].words[p]);
        }
        return letter;
    }

    // Waits for the batch's unknowns, and adds up their terms.
    SP_DEVICE T add_terms(T sum, const Batch<T> &batch) const
    {
        Letter letters[Batch<T>::size];
        SP_UNROLL
        for (int j = 0; j < batch.size; ++j) {
            letters[j] = batch.columns[j] < 0 ? bit_cast<Letter>(-T(0)) : Letter{};
        }
        wait_until([&] {
            SP_UNROLL
            for (int j = 0; j < batch.size; ++j) {
                if (!letters[j].has_come()) letters[j] = look(batch.columns[j]);
            }
            bool has_all = true;
            SP_UNROLL
            for (int j = 0; j < batch.size; ++j) {
                has_all &= letters[j].has_come();
            }
            return has_all;
        });
        SP_UNROLL
        for (int j = 0; j < batch.size; ++j) {
            sum += batch.values[j] * bit_cast<T>(letters[j]);
        }
        return sum;
    }
};

template <class Matrix>
struct SolveOne : Kernel<> {
    using T = typename Matrix::Value;

    Matrix A;
    Sides<T> sides;
    Mailboxes<T> mail;

    SP_DEVICE void operator()(const Share &share, Shared & /*shared*/)
    {
        const TriangleRow row = A.row_of(share);
        const bool leads = share.has_row && share.rank == 0;
        const int stride = share.lanes * Batch<T>::size;
        Batch<T> batch(A, row, share.rank, share.lanes);
        const T b = leads ? sides.right_side(row.index, 0) : T(0);
        const T inverse = leads ? T(1) / A.pivot(row) : T(0);

        // A long row has early entries to get on with.
        if (share.herald >= 0 && row.count <= stride) {
            wait_until([&] { return mail.look(share.herald).has_come(); });
        }
        T sum = 0;
        for (int n = share.rank; row.count - n > stride; n += stride) {
            const Batch<T> next(A, row, n + stride, share.lanes);
            sum = mail.add_terms(sum, batch);
            batch = next;
        }
        sum = Group<>().sum(mail.add_terms(sum, batch), share.lanes);
        if (!leads) return;
        const T x = A.has_unit_diagonal ? b - sum : (b - sum) * inverse;
        mail.post(row.index, x);
        sides.unknown(row.index, 0) = x;
    }
};

} // namespace
} // namespace sp

rocsparse_status sp_solve_one(sp_call *call, const sp_system *system, const sp_equation *equation,
                              int64_t *words)
{
    using namespace sp;
    return with_entries<Storage::any>(*system, [&](auto A) {
        using T = typename decltype(A)::Value;
        auto *boxes = reinterpret_cast<typename Mailboxes<T>::Letter *>(words + 1);
        return run_in_order(call, system->schedule, 1, words,
                            SolveOne<decltype(A)>{{}, A, Sides<T>(call, *equation), {boxes}});
    });
}
