// Banded solvers, and the colouring.
#include "reliability/scene.hpp"

extern "C" {
#include "common/banded_systems.h"
}

namespace {

void banded(Scene &s, banded_form form, const char *routine, int64_t rows, int64_t count,
            int algorithm)
{
    const host_systems S =
        random_systems(s.memory, form, s.type, rows, count * s.setting.scale, 1, 6);
    device_systems D = upload_systems(s.memory, &S, algorithm);
    for (void *&diagonal : D.diagonals) {
        if (diagonal) s.track(diagonal, S.matrix_size * value_size(s.type), input, s.type);
    }
    s.track(D.x, S.x_size * value_size(s.type), changed, s.type);
    auto *bytes = s.on_host<size_t>();
    s.step(s.typed(routine) + "_buffer_size", capturable,
           [&] { return call_banded(s.handle, &D, bytes); });
    D.buffer = s.buffer(*bytes);
    s.step(s.typed(routine), capturable, [&] { return call_banded(s.handle, &D, nullptr); });
}

void csrcolor(Scene &s, double fraction)
{
    const stored_matrix A = s.matrix(Shape::grid, s.layout(rocsparse_format_csr));
    const auto real = s.type == f32 || s.type == c32 ? f32 : f64;
    void *share = new_scalar(s.memory, real, rocsparse_pointer_mode_host, fraction);
    auto *descr = s.mat_descr();
    auto *info = new_mat_info(s.memory);
    auto *count = s.on_host<rocsparse_int>();
    void *colors = s.blank_indices(A.rows);
    void *order = s.blank_indices(A.rows);
    TYPED_STEP(blocking, csrcolor, A.rows, A.nnz, descr, ARRAYS(A), share, count, colors, order,
               info);
}

void add_banded(banded_form form, const char *routine, int64_t rows, int64_t count,
                int algorithm = 0)
{
    const std::string name =
        routine + ("_" + std::to_string(rows)) + "_" + std::to_string(algorithm);
    add(name, Api::typed, [=](Scene &s) { banded(s, form, routine, rows, count, algorithm); });
}

const Scenarios added([] {
    for (const int64_t rows : {50, 2500}) {
        add_banded(GTSV, "gtsv", rows, 2);
        add_banded(GTSV_NO_PIVOT, "gtsv_no_pivot", rows, 2);
        add_banded(GTSV_STRIDED, "gtsv_no_pivot_strided_batch", rows, 2);
    }
    for (const int algorithm :
         {rocsparse_gtsv_interleaved_alg_thomas, rocsparse_gtsv_interleaved_alg_lu,
          rocsparse_gtsv_interleaved_alg_qr}) {
        add_banded(GTSV_INTERLEAVED, "gtsv_interleaved_batch", 12, 70, algorithm);
    }
    add_banded(GPSV_INTERLEAVED, "gpsv_interleaved_batch", 12, 70);
    add("csrcolor", Api::typed, [](Scene &s) { csrcolor(s, 1); });
    add("csrcolor_half", Api::typed, [](Scene &s) { csrcolor(s, 0.5); });
});

} // namespace
