// Many right-hand sides, in tiles that each run their own copy of the schedule. A row's lanes form
// a grid: `width` of them across the tile, and the rest along the row.
#include "solve/sides.hpp"

namespace sp {
namespace {

template <class Matrix>
struct SolveMany : Kernel<128> {
    using T = typename Matrix::Value;
    static constexpr int resident_blocks = sizeof(T) > 8 ? 4 : 7;
    static constexpr int per_lane = SP_SIDES_PER_LANE * (has_lanes ? 1 : SP_WIDEST_SOLVE);

    Matrix A;
    Sides<T> sides;
    int64_t unknowns, right_sides;
    int schedule_width;
    int32_t *flags;

    SP_DEVICE void operator()(const Share &share, Shared & /*shared*/)
    {
        const Group<> group;
        const TriangleRow row = A.row_of(share);
        const int width = has_lanes ? schedule_width : 1;
        const int across = share.rank & (width - 1);
        const int along = share.rank >> lowest_bit(width);
        const int depth = share.lanes >> lowest_bit(width);
        const bool leads = share.has_row && along == 0;
        int32_t *is_done = flags + share.copy * unknowns;

        // This lane's columns are first, first + width, and so on, while less than first + span.
        const int tile = schedule_width * SP_SIDES_PER_LANE;
        const int64_t first = int64_t{share.copy} * tile + across;
        const auto span = static_cast<int>(smaller<int64_t>(right_sides - first, tile - across));
        Batch<T> batch(A, row, along, depth);
        T rests[per_lane];
        SP_UNROLL
        for (int c = 0; c < per_lane; ++c) {
            const bool is_mine = leads && c * width < span;
            rests[c] = is_mine ? sides.right_side(row.index, first + c * width) : T(0);
        }
        const T inverse = leads ? T(1) / A.pivot(row) : T(0);

        const int stride = depth * batch.size;
        if (share.herald >= 0 && row.count <= stride) {
            wait_until([&] { return load_relaxed(&is_done[share.herald]) != 0; });
        }
        for (int n = along; n < row.count; n += stride) {
            if (n != along) batch = Batch<T>(A, row, n, depth);
            await_rows(is_done, batch.columns);
            SP_UNROLL
            for (int j = 0; j < batch.size; ++j) {
                SP_UNROLL
                for (int c = 0; c < per_lane; ++c) {
                    if (batch.columns[j] < 0 || c * width >= span) continue;
                    rests[c] -=
                        batch.values[j] * sides.unknown(batch.columns[j], first + c * width);
                }
            }
        }
        for (int distance = width; distance < share.lanes; distance *= 2) {
            SP_UNROLL
            for (T &rest : rests) {
                rest += group.shuffle(rest, group.rank ^ distance);
            }
        }
        SP_UNROLL
        for (int c = 0; c < per_lane; ++c) {
            if (!leads || c * width >= span) continue;
            sides.unknown(row.index, first + c * width) =
                A.has_unit_diagonal ? rests[c] : rests[c] * inverse;
        }
        group.sync();
        if (leads && across == 0) store_release(&is_done[row.index], 1);
    }
};

// Copies a matrix whose lines are contiguous to one whose lines are its columns.
template <class T>
struct Reorder : Kernel<> {
    static constexpr int side = 32;
    struct Shared {
        T tile[side][side + 1];
    };

    const T *from;
    T *to;
    int64_t lines, length, from_ld, to_ld;

    SP_DEVICE void operator()(Block block, Shared &shared) const
    {
        const int64_t tiles_along = (length + side - 1) / side;
        const int64_t line = block.index / tiles_along * side;
        const int64_t start = block.index % tiles_along * side;
        SP_UNROLL
        for (int base = 0; base < side * side; base += block.size) {
            const int i = (base + block.rank) / side;
            const int j = (base + block.rank) % side;
            if (line + i >= lines || start + j >= length) continue;
            shared.tile[i][j] = from[(line + i) * from_ld + start + j];
        }
        block.sync();
        SP_UNROLL
        for (int base = 0; base < side * side; base += block.size) {
            const int j = (base + block.rank) / side;
            const int i = (base + block.rank) % side;
            if (line + i >= lines || start + j >= length) continue;
            to[(start + j) * to_ld + line + i] = shared.tile[i][j];
        }
    }
};

} // namespace
} // namespace sp

using namespace sp;

rocsparse_status sp_solve_many(sp_call *call, const sp_system *system, const sp_equation *equation,
                               int64_t right_sides, int64_t *words)
{
    const int64_t unknowns = int64_t{system->triangle.rows} * system->triangle.block_dim;
    const int64_t tiles = sp_divide_up(right_sides, int64_t{system->width} * SP_SIDES_PER_LANE);
    if (tiles > INT32_MAX) {
        return sp_fail(call, rocsparse_status_invalid_size, "there are too many right-hand sides");
    }
    return with_entries<Storage::any>(*system, [&](auto A) {
        using T = typename decltype(A)::Value;
        const SolveMany<decltype(A)> solve{{},
                                           A,
                                           Sides<T>(call, *equation),
                                           unknowns,
                                           right_sides,
                                           system->width,
                                           reinterpret_cast<int32_t *>(words + 1)};
        return run_in_order(call, system->schedule, static_cast<int>(tiles), words, solve);
    });
}

rocsparse_status sp_reorder_sides(sp_call *call, rocsparse_datatype type, int64_t rows,
                                  int64_t cols, sp_sides from, sp_sides to)
{
    const int64_t lines = from.is_row_major ? rows : cols;
    const int64_t length = from.is_row_major ? cols : rows;
    return with_floating_type(type, [&](auto value) {
        using T = decltype(value);
        constexpr int side = Reorder<T>::side;
        return launch(call, sp_divide_up(lines, side) * sp_divide_up(length, side),
                      Reorder<T>{{},
                                 static_cast<const T *>(from.values),
                                 static_cast<T *>(to.values),
                                 lines,
                                 length,
                                 from.ld,
                                 to.ld});
    });
}
