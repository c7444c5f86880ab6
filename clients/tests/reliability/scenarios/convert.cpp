#include "reliability/scene.hpp"

extern "C" {
#include "common/conversions.h"
#include "common/shuffle.h"
}

namespace {

constexpr auto csr = rocsparse_format_csr;

// A call that has no handle blames itself by name.
void conversion_step(Scene &s, Kind kind, rocsparse_status (*call)(conversion *), conversion &c)
{
    if (!call) return;
    conversion probe = c;
    probe.handle = nullptr;
    if (call(&probe) == rocsparse_status_success) return; // it is none of the library's
    const std::string message = rocsparse_ext_last_error();
    const size_t start = message.find('_') + 1;
    s.step(message.substr(start, message.find(':') - start), kind, [&] { return call(&c); });
}

void typed_conversion(Scene &s, const conversion_kind &kind, Shape shape)
{
    const host_csr A = s.host_matrix(shape);
    const std::string name = kind.name;
    matrix_layout from = s.layout(kind.from, 2, 3);
    const matrix_layout to = s.layout(kind.to, 3, 4);
    from.block_order = to.block_order;
    // This counts too, and must do so on the default stream, which uploads its arrays.
    rocsparse_handle helper = new_handle(s.memory);
    conversion c = prepare_conversion(s.memory, helper, &kind, &A, from, to, A.rows);
    s.watch.stray = nullptr;
    c.handle = s.handle;
    c.from_descr = s.constant(c.from_descr);
    c.total = static_cast<rocsparse_int *>(s.result(sizeof *c.total));

    const size_t dense_bytes = A.rows * A.cols * value_size(s.type);
    if (kind.way == DENSE_TO_SPARSE) {
        s.track(c.from.values, dense_bytes, input, s.type);
    } else {
        s.adopt(c.from);
    }
    if (kind.way == SPARSE_TO_DENSE) {
        s.track(c.to.values, dense_bytes, output, s.type);
    } else {
        s.track_offsets(c.to, output);
    }
    const bool fill_blocks =
        kind.way == DENSE_TO_SPARSE || (kind.count && kind.to == rocsparse_format_bsr);
    conversion_step(s, capturable, kind.find_size, c);
    c.buffer = s.buffer(c.buffer_size);
    conversion_step(s, name == "csr2ell" ? capturable : blocking, kind.count, c);
    if (kind.way != SPARSE_TO_DENSE) allocate_target(s.memory, &c);
    if (name == "csr2coo") {
        c.to.row_indices = s.blank_indices(c.from.nnz);
    } else if (kind.way != SPARSE_TO_DENSE && name != "coo2csr") {
        s.track_entries(c.to, output, output);
    }
    conversion_step(s, fill_blocks ? blocking : capturable, kind.fill, c);
}

void symbolic_transposition(Scene &s)
{
    const stored_matrix A = s.matrix(Shape::uneven, s.layout(csr));
    void *offsets = s.blank_indices(A.cols + 1);
    void *rows = s.blank_indices(A.nnz);
    auto *bytes = s.on_host<size_t>();
    STEP(capturable, csr2csc_buffer_size, A.rows, A.cols, A.nnz, PATTERN(A),
         rocsparse_action_symbolic, bytes);
    void *buffer = s.buffer(*bytes);
    TYPED_STEP(capturable, csr2csc, A.rows, A.cols, A.nnz, nullptr, PATTERN(A), nullptr, rows,
               offsets, rocsparse_action_symbolic, s.base, buffer);
}

void bsrpad_value(Scene &s)
{
    const stored_matrix A = s.matrix(Shape::grid, s.layout(rocsparse_format_bsr, 7), changed);
    auto *descr = s.mat_descr();
    TYPED_STEP(capturable, bsrpad_value, A.rows * 7 - 2, A.rows, A.nnz, 7, number(3), descr,
               ARRAYS(A));
}

void hyb(Scene &s, rocsparse_hyb_partition partition, Shape shape)
{
    const stored_matrix A = s.matrix(shape, s.layout(csr));
    stored_matrix C = s.target(A.rows, A.cols, A.layout);
    s.allocate(C, A.nnz);
    auto *descr = s.mat_descr();
    rocsparse_hyb_mat first = nullptr;
    CREATE(hyb_mat, first);
    TYPED_STEP(blocking, csr2hyb, A.rows, A.cols, descr, ARRAYS(A), first, 0, partition);
    auto *copy = new_hyb_mat(s.memory);
    HANDLELESS_STEP(copy_hyb_mat, copy, first);
    auto *bytes = s.on_host<size_t>();
    STEP(capturable, hyb2csr_buffer_size, descr, copy, C.offsets, bytes);
    void *buffer = s.buffer(*bytes);
    TYPED_STEP(capturable, hyb2csr, descr, copy, ARRAYS(C), buffer);

    const auto general = rocsparse_matrix_type_general;
    const auto lower = rocsparse_fill_mode_lower;
    const auto sorted = rocsparse_storage_mode_sorted;
    auto *finding = s.on_host(rocsparse_data_status_nan);
    STEP(blocking, check_matrix_hyb_buffer_size, copy, s.base, general, lower, sorted, bytes);
    buffer = s.buffer(*bytes);
    STEP(blocking, check_matrix_hyb, copy, s.base, general, lower, sorted, finding, buffer);
}

matrix_layout layout_of(const Scene &s, rocsparse_format format, rocsparse_datatype type)
{
    matrix_layout layout = s.layout(format, 3);
    if (type) layout.value_type = type;
    return layout;
}

rocsparse_spmat_descr source(Scene &s, host_csr A, const matrix_layout &layout, bool is_sorted)
{
    if (!is_sorted) A = shuffled_rows(s.memory, &A, 3);
    const stored_matrix stored = s.matrix(A, layout);
    auto *descr = new_spmat_descr(s.memory, &stored);
    const auto mode = is_sorted ? rocsparse_storage_mode_sorted : rocsparse_storage_mode_unsorted;
    must(rocsparse_spmat_set_attribute(descr, rocsparse_spmat_storage_mode, &mode, sizeof mode));
    return s.constant(descr);
}

struct Route {
    rocsparse_format from, to;
    Shape shape;
    rocsparse_datatype type = {};
    bool is_sorted = true;
    int overhang = 0;                // of the source, past the target
    rocsparse_datatype to_type = {}; // of a target that has another
};

void sparse_to_sparse(Scene &s, const Route &route)
{
    const host_csr H = s.host_matrix(route.shape, route.type);
    auto *A = source(s, H, layout_of(s, route.from, route.type), route.is_sorted);
    stored_matrix stored =
        s.target(H.rows - route.overhang, H.cols - route.overhang,
                 layout_of(s, route.to, route.to_type ? route.to_type : route.type));
    auto *C = new_spmat_descr(s.memory, &stored);
    rocsparse_sparse_to_sparse_descr descr = nullptr;
    CREATE(sparse_to_sparse_descr, descr, A, C, rocsparse_sparse_to_sparse_alg_default);
    HANDLELESS_STEP(sparse_to_sparse_permissive, descr);
    auto *bytes = s.on_host<size_t>();
    for (const auto stage :
         {rocsparse_sparse_to_sparse_stage_analysis, rocsparse_sparse_to_sparse_stage_compute}) {
        if (stage == rocsparse_sparse_to_sparse_stage_compute) s.complete(C, stored);
        STEP(capturable, sparse_to_sparse_buffer_size, descr, A, C, stage, bytes);
        void *buffer = s.buffer(*bytes);
        STEP(blocking, sparse_to_sparse, descr, A, C, stage, *bytes, buffer);
    }
}

void through_dense(Scene &s, const Route &route, rocsparse_order order)
{
    const host_csr H = s.host_matrix(route.shape, route.type);
    const matrix_layout layout = layout_of(s, route.from, route.type);
    auto *A = source(s, H, layout, route.is_sorted);
    auto *D = s.dense_matrix(H.rows, H.cols, order, changed, route.type);
    auto *bytes = s.on_host<size_t>();
    STEP(capturable, sparse_to_dense, A, D, rocsparse_sparse_to_dense_alg_default, bytes, nullptr);
    void *buffer = s.buffer(*bytes);
    STEP(blocking, sparse_to_dense, A, D, rocsparse_sparse_to_dense_alg_default, bytes, buffer);

    stored_matrix stored = s.target(H.rows, H.cols, layout);
    auto *C = new_spmat_descr(s.memory, &stored);
    const auto alg = rocsparse_dense_to_sparse_alg_default;
    STEP(capturable, dense_to_sparse, D, C, alg, bytes, nullptr);
    buffer = s.buffer(*bytes);
    STEP(blocking, dense_to_sparse, D, C, alg, nullptr, buffer);
    s.complete(C, stored);
    STEP(blocking, dense_to_sparse, D, C, alg, bytes, buffer);
}

void extract(Scene &s, rocsparse_format format, rocsparse_datatype type = {})
{
    const host_csr H = s.host_matrix(Shape::grid, type);
    auto *A = source(s, H, layout_of(s, format, type), true);
    stored_matrix stored = s.target(H.rows, H.cols, layout_of(s, format, type));
    auto *C = new_spmat_descr(s.memory, &stored);
    rocsparse_extract_descr descr = nullptr;
    CREATE(extract_descr, descr, A, C, rocsparse_extract_alg_default);
    auto *bytes = s.on_host<size_t>();
    auto *nnz = s.on_host<int64_t>();
    const auto stage = [&](rocsparse_extract_stage which) {
        STEP(capturable, extract_buffer_size, descr, A, C, which, bytes);
        void *buffer = s.buffer(*bytes);
        STEP(capturable, extract, descr, A, C, which, *bytes, buffer);
    };
    stage(rocsparse_extract_stage_analysis);
    STEP(capturable, extract_nnz, descr, nnz);
    must(rocsparse_spmat_set_nnz(C, *nnz));
    s.complete(C, stored);
    stage(rocsparse_extract_stage_compute);
}

void add_route(const std::string &name, const Route &route)
{
    add("sparse_to_sparse_" + name, Api::generic, [=](Scene &s) { sparse_to_sparse(s, route); });
}

void add_dense(const std::string &name, const Route &route, rocsparse_order order)
{
    add("through_dense_" + name + (order == rocsparse_order_row ? "_rows" : "_columns"),
        Api::generic, [=](Scene &s) { through_dense(s, route, order); });
}

const Scenarios added([] {
    for (const conversion_kind *kind = conversion_kinds; kind->name; ++kind) {
        const bool pads = kind->way != SPARSE_TO_SPARSE || kind->from == rocsparse_format_ell ||
                          kind->to == rocsparse_format_ell;
        add(kind->name, Api::typed,
            [=](Scene &s) { typed_conversion(s, *kind, pads ? Shape::even : Shape::uneven); });
        if (kind->name != std::string("csr2csc")) continue;
        add("csr2csc_band", Api::typed, [=](Scene &s) { typed_conversion(s, *kind, Shape::band); });
    }
    add("csr2csc_symbolic", Api::typed, symbolic_transposition);
    add("bsrpad_value", Api::typed, bsrpad_value);
    add("hyb_auto", Api::typed,
        [](Scene &s) { hyb(s, rocsparse_hyb_partition_auto, Shape::uneven); });
    add("hyb_max", Api::typed, [](Scene &s) { hyb(s, rocsparse_hyb_partition_max, Shape::even); });
    for (const NamedFormat &format : all_formats()) {
        add_route("csr_" + format.name, {csr, format.format, format.shape});
        if (format.format != csr)
            add_route(format.name + "_csc", {format.format, rocsparse_format_csc, format.shape});
        if (format.format == rocsparse_format_bsr)
            add_route(format.name + "_clipped", {format.format, csr, format.shape, {}, true, 1});
        add_dense(format.name, {format.format, {}, Shape::even}, rocsparse_order_row);
    }
    add_route("wide_ell", {rocsparse_format_ell, csr, Shape::flat});
    add_route("unsorted", {csr, csr, Shape::uneven, {}, false});
    add_route("csr_retyped", {csr, csr, Shape::uneven, f64, true, 0, f32});
    add_route("csc_retyped", {rocsparse_format_csc, csr, Shape::uneven, f32, true, 0, c64});
    add_dense("csr", {csr, {}, Shape::even}, rocsparse_order_column);
    add_dense("unsorted", {csr, {}, Shape::even, {}, false}, rocsparse_order_column);
    for (const auto order : {rocsparse_order_row, rocsparse_order_column}) {
        add_dense("flat", {csr, {}, Shape::flat}, order);
        add_dense("narrow", {csr, {}, Shape::narrow}, order);
    }
    for (const auto type : {rocsparse_datatype_i8_r, rocsparse_datatype_f16_r}) {
        for (const NamedFormat &format : all_formats()) {
            add_extra(format.name + "_" + type_name(type), [=](Scene &s) {
                through_dense(s, {format.format, {}, Shape::even, type}, rocsparse_order_row);
                through_dense(s, {format.format, {}, Shape::even, type}, rocsparse_order_column);
                sparse_to_sparse(s, {format.format, csr, format.shape, type});
            });
        }
        add_extra(std::string("regions_") + type_name(type), [=](Scene &s) {
            extract(s, csr, type);
            for (const auto other :
                 {rocsparse_datatype_f16_r, rocsparse_datatype_bf16_r,
                  type == rocsparse_datatype_i8_r ? rocsparse_datatype_i32_r : f32}) {
                sparse_to_sparse(s, {csr, csr, Shape::even, type, true, 0, other});
            }
            sparse_to_sparse(s, {csr, rocsparse_format_csc, Shape::band, type});
        });
    }
    add("extract_csr", Api::generic, [](Scene &s) { extract(s, csr); });
    add("extract_csc", Api::generic, [](Scene &s) { extract(s, rocsparse_format_csc); });
});

} // namespace
