#include "support/fixture.hpp"

testing::AssertionResult has_status(rocsparse_status found, rocsparse_status expected)
{
    if (found == expected) return testing::AssertionSuccess();
    return testing::AssertionFailure()
           << rocsparse_get_status_name(found) << ", not " << rocsparse_get_status_name(expected)
           << "; the last error is: " << rocsparse_ext_last_error();
}

testing::AssertionResult is_no_difference(const char *difference)
{
    return difference ? testing::AssertionFailure() << difference : testing::AssertionSuccess();
}

matrix_layout Variant::layout(rocsparse_format format) const
{
    matrix_layout result = csr_layout(type, base);
    result.format = format;
    result.offset_type = offset_type;
    result.index_type = index_type;
    return result;
}

std::ostream &operator<<(std::ostream &out, const Variant &variant)
{
    return out << type_name(variant.type) << ", base " << variant.base
               << (variant.mode == rocsparse_pointer_mode_host ? ", host" : ", device")
               << " pointers, " << index_type_name(variant.offset_type) << " offsets, "
               << index_type_name(variant.index_type) << " indices";
}

std::vector<Variant> every_variant(Api api)
{
    std::vector<Variant> variants;
    for (const auto type : {f32, f64, c32, c64}) {
        if (api == Api::typed_real && is_complex_type(type)) continue;
        for (const auto base : {base_zero, base_one}) {
            for (const auto mode : {rocsparse_pointer_mode_host, rocsparse_pointer_mode_device}) {
                variants.push_back({type, base, mode});
                if (api != Api::generic) continue;
                variants.push_back({type, base, mode, i64, i32});
                variants.push_back({type, base, mode, i64, i64});
            }
        }
    }
    return variants;
}

std::vector<Variant> some_variants(Api api)
{
    const auto wide = api == Api::generic ? i64 : typed_int;
    const auto narrow = api == Api::generic ? i32 : typed_int;
    std::vector<Variant> variants = {{f32, base_one, rocsparse_pointer_mode_device, wide, narrow},
                                     {f64, base_zero, rocsparse_pointer_mode_host}};
    if (api == Api::typed_real) return variants;
    variants.push_back({c32, base_zero, rocsparse_pointer_mode_device});
    variants.push_back({c64, base_one, rocsparse_pointer_mode_host, wide, wide});
    return variants;
}

namespace {

void close_checked(arena *memory)
{
    EXPECT_TRUE(guards_are_intact(memory)) << "something wrote outside an array";
    arena_close(memory);
}

} // namespace

Library::Library()
{
    handle = new_handle(memory);
}

Library::~Library()
{
    close_checked(&whole_test);
}

void Library::for_variants(const std::vector<Variant> &variants,
                           const std::function<void(const Variant &)> &body)
{
    arena *const outer = memory;
    for (const Variant &variant : variants) {
        SCOPED_TRACE(variant);
        arena inner{};
        memory = &inner;
        must(rocsparse_set_pointer_mode(handle, variant.mode));
        body(variant);
        close_checked(&inner);
        memory = outer;
        if (HasFailure()) break;
    }
    must(rocsparse_set_pointer_mode(handle, rocsparse_pointer_mode_host));
}

Variant Library::use(const Variant &variant)
{
    must(rocsparse_set_pointer_mode(handle, variant.mode));
    return variant;
}

host_csr Library::csr(const std::vector<Numbers> &rows)
{
    std::vector<triplet> entries;
    const auto height = static_cast<int64_t>(rows.size());
    const auto width = static_cast<int64_t>(rows.empty() ? 0 : rows[0].size());
    for (int64_t row = 0; row < height; ++row) {
        for (int64_t column = 0; column < width; ++column) {
            if (rows[row].at(column) != 0.0) entries.push_back({row, column, rows[row][column]});
        }
    }
    return csr_from_triplets(memory, height, width, static_cast<int64_t>(entries.size()),
                             entries.data());
}

Numbers Library::random_numbers(const Variant &v, int64_t size, uint64_t seed)
{
    const number *values = random_values(memory, v.type, size, seed);
    return {values, values + size};
}

void *Library::upload(rocsparse_datatype type, const Numbers &values)
{
    return upload_values(memory, type, static_cast<int64_t>(values.size()), values.data());
}

void *Library::upload(rocsparse_indextype type, const Integers &indices)
{
    return upload_indices(memory, type, 0, static_cast<int64_t>(indices.size()), indices.data());
}

Numbers Library::download(rocsparse_datatype type, int64_t count, const void *array)
{
    const number *values = download_values(memory, type, count, array);
    return {values, values + count};
}

Integers Library::download(rocsparse_indextype type, int64_t count, const void *array)
{
    const int64_t *indices = download_indices(memory, type, 0, count, array);
    return {indices, indices + count};
}

void *Library::scalar(const Variant &variant, number value)
{
    // Only a GPU would notice that, by a crash.
    rocsparse_pointer_mode mode{};
    must(rocsparse_get_pointer_mode(handle, &mode));
    EXPECT_EQ(mode, variant.mode) << "the handle is not in the variant's mode: call use()";
    return new_scalar(memory, variant.type, variant.mode, value);
}

rocsparse_int *Library::poisoned_count(const Variant &variant)
{
    return new_count(memory, variant.mode, -77);
}

int64_t Library::count_at(const rocsparse_int *count)
{
    return download(typed_int, 1, count)[0];
}

std::function<void()> Library::capture(const std::function<void()> &calls)
{
    hipStream_t stream = nullptr;
    hipGraph_t graph = nullptr;
    hipGraphExec_t executable = nullptr;
    must_hip(hipStreamCreate(&stream));
    arena_adopt(memory, stream,
                [](void *made) { must_hip(hipStreamDestroy(static_cast<hipStream_t>(made))); });
    must(rocsparse_set_stream(handle, stream));
    must_hip(hipStreamBeginCapture(stream, hipStreamCaptureModeGlobal));
    calls();
    must_hip(hipStreamEndCapture(stream, &graph));
    must(rocsparse_set_stream(handle, nullptr));
    must_hip(hipGraphInstantiate(&executable, graph, nullptr, nullptr, 0));
    must_hip(hipGraphDestroy(graph));
    arena_adopt(memory, executable, [](void *made) {
        must_hip(hipGraphExecDestroy(static_cast<hipGraphExec_t>(made)));
    });
    return [=] {
        must_hip(hipGraphLaunch(executable, stream));
        must_hip(hipStreamSynchronize(stream));
    };
}
