#include "reliability/scene.hpp"

#include <cstring>
#include <utility>

std::vector<Scenario> &catalogue()
{
    static std::vector<Scenario> scenarios;
    return scenarios;
}

std::vector<Scenario> &extras()
{
    static std::vector<Scenario> scenarios;
    return scenarios;
}

void add_extra(const std::string &name, const std::function<void(Scene &)> &play)
{
    extras().push_back({name, Api::generic, Bits::same_on_request, play});
}

void add(const std::string &name, Api api, const std::function<void(Scene &)> &play, Bits bits)
{
    catalogue().push_back({name, api, bits, play});
}

Scene::Scene(const Setting &given)
    : setting(given), type(given.variant.type), base(given.variant.base)
{
    if (!setting.is_bare) watch.garbage = setting.garbage;
    must_hip(hipStreamCreateWithFlags(&stream, hipStreamNonBlocking));
    if (setting.checks_inputs) setenv("ROCSPARSE_CHECK", "1", 1);
    handle = new_handle(memory);
    if (setting.checks_inputs) unsetenv("ROCSPARSE_CHECK");
    must(rocsparse_set_stream(handle, stream));
    must(rocsparse_set_pointer_mode(handle, setting.variant.mode));
    must(rocsparse_ext_set_deterministic(handle, setting.is_deterministic));
}

Scene::~Scene()
{
    for (const auto &destroy : destroyers) {
        must(destroy());
    }
    arena_close(memory);
    must_hip(hipStreamDestroy(stream));
}

void Scene::close()
{
    for (const Array &array : arrays) {
        if (array.role != input || setting.is_bare) continue;
        if (read(array) != array.first) throw Finding{"an input has changed"};
    }
    if (!guards_are_intact(memory)) throw Finding{"something wrote outside an array"};
    for (; !destroyers.empty(); destroyers.pop_back()) {
        must(destroyers.back()());
    }
    arena_close(memory);
    if (watch.stray) throw Finding{std::string(watch.stray) + " used the default stream"};
    // A borrower's analyses stay with the lender's descriptors.
    if (setting.lender) return;
    free_memory_of_lost_graphs(watch);
    if (!watch.allocations.empty()) throw Finding{"memory has leaked"};
}

void Scene::change_stream()
{
    arena_adopt(memory, stream,
                [](void *old) { must_hip(hipStreamDestroy(static_cast<hipStream_t>(old))); });
    must_hip(hipStreamCreateWithFlags(&stream, hipStreamNonBlocking));
    must(rocsparse_set_stream(handle, stream));
}

void Scene::finally(const std::function<rocsparse_status()> &destroy)
{
    destroyers.push_back(destroy);
}

void *Scene::share(void *object)
{
    if (setting.lender) object = setting.lender->constants.at(constants.size());
    constants.push_back(object);
    return object;
}

// Arrays are made on the default stream, for which the scene's does not wait.
void Scene::settle()
{
    must_hip(hipStreamSynchronize(nullptr));
}

std::string Scene::read(const Array &array)
{
    if (array.is_on_host) return {static_cast<const char *>(array.data), array.bytes};
    std::string bytes(array.bytes, 0);
    must_hip(hipMemcpy(bytes.data(), array.data, array.bytes, hipMemcpyDeviceToHost));
    return bytes;
}

void Scene::write(const Array &array, const std::string &bytes)
{
    if (array.is_on_host) {
        std::memcpy(array.data, bytes.data(), array.bytes);
    } else {
        must_hip(hipMemcpy(array.data, bytes.data(), array.bytes, hipMemcpyHostToDevice));
    }
}

void Scene::track(void *&array, size_t bytes, Role role, rocsparse_datatype value_type)
{
    if (bytes == 0) return;
    if (setting.is_bare) {
        void *exact = nullptr;
        must_hip(hipMalloc(&exact, bytes));
        arena_adopt(memory, exact, [](void *made) { must_hip(hipFree(made)); });
        if (role == input || role == changed) {
            must_hip(hipMemcpy(exact, array, bytes, hipMemcpyDeviceToDevice));
        }
        array = exact;
        return;
    }
    if (role == scratch) must_hip(hipMemset(array, setting.garbage, bytes));
    if (role == output) must_hip(hipMemset(array, 0xcd, bytes));
    if (role == input) array = share(array);
    arrays.push_back(
        {array, bytes, role, role == output ? rocsparse_datatype{} : value_type, false, {}});
    if (role == input) arrays.back().first = read(arrays.back());
    if (role == changed || role == output) {
        arrays.back().result_type = value_type ? value_type : rocsparse_datatype_u8_r;
    }
}

void Scene::track_offsets(stored_matrix &A, Role role)
{
    track(A.offsets, lengths_of_arrays(&A).offsets * index_size(A.layout.offset_type), role);
}

void Scene::track_entries(stored_matrix &A, Role of_values, Role of_indices)
{
    const array_lengths lengths = lengths_of_arrays(&A);
    const size_t index = index_size(A.layout.index_type);
    const rocsparse_datatype held = A.layout.value_type;
    track(A.row_indices, lengths.row_indices * index, of_indices);
    track(A.col_indices, lengths.col_indices * index, of_indices);
    track(A.values, lengths.values * value_size(held), of_values, held);
    if (of_values != input || of_indices != input) written_matrices.push_back(A);
}

namespace {

number *fresh_values(arena *memory, const Setting &setting, rocsparse_datatype type, int64_t count,
                     uint64_t seed)
{
    if (!setting.has_exact_values) return random_values(memory, type, count, seed);
    number *values = random_values(memory, rocsparse_datatype_i8_r, count, seed);
    for (int64_t i = 0; i < count && is_complex_type(type); ++i) {
        values[i].imag(static_cast<double>(i % 3 - 1));
    }
    return values;
}

} // namespace

void *Scene::values(int64_t count, Role role, rocsparse_datatype value_type)
{
    if (!value_type) value_type = type;
    const number *items = fresh_values(memory, setting, value_type, count, ++seed);
    void *array = upload_values(memory, value_type, count, items);
    track(array, count * value_size(value_type), role, value_type);
    return array;
}

void *Scene::array_of(const Numbers &items, Role role, rocsparse_datatype value_type)
{
    if (!value_type) value_type = type;
    void *array =
        upload_values(memory, value_type, static_cast<int64_t>(items.size()), items.data());
    track(array, items.size() * value_size(value_type), role, value_type);
    return array;
}

void *Scene::indices(const Integers &items, Role role)
{
    const rocsparse_indextype index_type = setting.variant.index_type;
    void *array =
        upload_indices(memory, index_type, base, static_cast<int64_t>(items.size()), items.data());
    track(array, items.size() * index_size(index_type), role);
    return array;
}

void *Scene::blank_values(int64_t count)
{
    void *array = poisoned_values(memory, type, count);
    track(array, count * value_size(type), output, type);
    return array;
}

void *Scene::blank_indices(int64_t count)
{
    void *array = poisoned_indices(memory, setting.variant.index_type, count);
    track(array, count * index_size(setting.variant.index_type), output);
    return array;
}

void *Scene::buffer(size_t bytes)
{
    buffer_bytes = bytes;
    if (bytes == 0) return nullptr;
    const size_t offset = setting.buffer_offset;
    void *array = static_cast<char *>(poisoned_buffer(memory, offset + bytes)) + offset;
    track(array, bytes, scratch);
    return array;
}

void *Scene::scalar(number value, rocsparse_datatype value_type)
{
    if (!value_type) value_type = type;
    const rocsparse_pointer_mode mode = setting.variant.mode;
    if (mode == rocsparse_pointer_mode_device) return array_of({value}, input, value_type);
    return new_scalar(memory, value_type, mode, value);
}

void *Scene::result(size_t bytes)
{
    if (setting.variant.mode == rocsparse_pointer_mode_host) return on_host<char>(0x55, bytes);
    void *array = poisoned_buffer(memory, bytes);
    track(array, bytes, output);
    if (!setting.is_bare) arrays.back().result_type = {};
    return array;
}

int64_t Scene::count_at(const void *count)
{
    return *download_indices(memory, typed_int, 0, 1, count);
}

host_csr Scene::host_matrix(Shape shape, rocsparse_datatype value_type)
{
    host_csr A = pattern_of(shape, setting.scale);
    A.values = fresh_values(memory, setting, value_type ? value_type : type, A.nnz, ++seed);
    for (int64_t row = 0; row < A.rows && shape == Shape::grid; ++row) {
        const int64_t length = A.offsets[row + 1] - A.offsets[row];
        for (int64_t entry = A.offsets[row]; entry < A.offsets[row + 1]; ++entry) {
            if (A.columns[entry] == row) A.values[entry] = 2.0 * static_cast<double>(length);
        }
    }
    return A;
}

matrix_layout Scene::layout(rocsparse_format format, int block_rows, int block_cols) const
{
    matrix_layout result = setting.variant.layout(format);
    if (format != rocsparse_format_bsr && format != rocsparse_format_bell) return result;
    result.block_rows = block_rows;
    result.block_cols = block_cols ? block_cols : block_rows;
    result.block_order = base == base_zero ? rocsparse_direction_row : rocsparse_direction_column;
    return result;
}

stored_matrix Scene::matrix(Shape shape, const matrix_layout &given, Role of_values)
{
    return matrix(host_matrix(shape, given.value_type), given, of_values);
}

stored_matrix Scene::matrix(const host_csr &A, const matrix_layout &given, Role of_values,
                            Role of_indices)
{
    stored_matrix stored = upload_with_habit(memory, A, given, setting.habit);
    track_operand(stored, of_values, of_indices);
    return stored;
}

void Scene::adopt(stored_matrix &A, Role of_values, Role of_indices)
{
    A = with_habit(memory, A, setting.habit);
    track_operand(A, of_values, of_indices);
}

void Scene::track_operand(stored_matrix &A, Role of_values, Role of_indices)
{
    const size_t first = arrays.size();
    can_have_habits |= !has_padding(A.layout.format);
    track_offsets(A, input);
    track_entries(A, of_values, of_indices);
    if (!setting.starts_with_decoys) return;
    const stored_matrix decoy = turned_round(memory, A);
    for (size_t i = first; i < arrays.size(); ++i) {
        decoys.emplace_back(arrays[i], read(arrays[i]));
        Array source = arrays[i];
        for (const auto member : {&stored_matrix::offsets, &stored_matrix::row_indices,
                                  &stored_matrix::col_indices, &stored_matrix::values}) {
            if (A.*member == arrays[i].data) source.data = decoy.*member;
        }
        write(arrays[i], read(source));
    }
}

void Scene::rewrite()
{
    for (const auto &[array, bytes] : std::exchange(decoys, {})) {
        write(array, bytes);
    }
    settle();
}

Outcome Scene::outcome()
{
    Outcome results;
    std::set<void *> of_matrices;
    for (const stored_matrix &A : written_matrices) {
        results.push_back(matrix_result(A));
        of_matrices.insert({A.offsets, A.row_indices, A.col_indices, A.values});
    }
    for (const Array &array : arrays) {
        if (!array.result_type || of_matrices.count(array.data)) continue;
        results.push_back(array_result(array.result_type, read(array)));
    }
    return results;
}

stored_matrix Scene::target(int64_t rows, int64_t cols, const matrix_layout &given)
{
    stored_matrix C = blank_target(memory, rows, cols, given);
    track_offsets(C, output);
    return C;
}

void Scene::allocate(stored_matrix &C, int64_t nnz)
{
    C.nnz = nnz;
    allocate_entries(memory, &C);
    track_entries(C, output, output);
}

void Scene::complete(rocsparse_spmat_descr descr, stored_matrix &C)
{
    complete_target(memory, descr, &C);
    // The descriptor has the arrays already, so they must not move.
    if (!setting.is_bare) track_entries(C, output, output);
}

rocsparse_mat_descr Scene::mat_descr(rocsparse_fill_mode fill, rocsparse_matrix_type matrix_type)
{
    rocsparse_mat_descr descr = new_mat_descr(memory, base);
    must(rocsparse_set_mat_fill_mode(descr, fill));
    must(rocsparse_set_mat_type(descr, matrix_type));
    return constant(descr);
}

rocsparse_dnvec_descr Scene::dense_vector(int64_t size, Role role, rocsparse_datatype value_type)
{
    if (!value_type) value_type = type;
    auto *descr = new_dnvec_descr(memory, value_type, size, values(size, role, value_type));
    return role == input ? constant(descr) : descr;
}

rocsparse_dnmat_descr Scene::dense_matrix(int64_t rows, int64_t cols, rocsparse_order order,
                                          Role role, rocsparse_datatype value_type)
{
    if (!value_type) value_type = type;
    const int64_t ld = order == rocsparse_order_row ? cols : rows;
    void *array = values(rows * cols, role, value_type);
    auto *descr = new_dnmat_descr(memory, value_type, rows, cols, ld, order, array);
    return role == input ? constant(descr) : descr;
}

std::string Scene::typed(const char *routine) const
{
    return (type == f32 ? "s" : type == f64 ? "d" : type == c32 ? "c" : "z") + std::string(routine);
}

void Scene::step(const std::string &routine, Kind kind,
                 const std::function<rocsparse_status()> &call)
{
    const Step next{routine, kind, call, steps++};
    try {
        settle();
        setting.director ? setting.director(*this, next) : run(next);
    } catch (const Finding &finding) {
        throw Finding{routine + " (step " + std::to_string(next.number) + "): " + finding.text};
    }
}

rocsparse_status Scene::attempt(const Step &step)
{
    // Threads that share a descriptor wait for each other's analyses.
    if (step.kind != handleless && !setting.lender) watch.only_stream = stream;
    const rocsparse_status status = step.call();
    watch.only_stream.reset();
    if (const char *stray = std::exchange(watch.stray, nullptr)) {
        throw Finding{std::string(stray) + " reached beyond the handle's stream"};
    }
    return status;
}

void Scene::run(const Step &step)
{
    const auto verdict = has_status(attempt(step), rocsparse_status_success);
    if (!verdict) throw Finding{verdict.message()};
    must_hip(hipStreamSynchronize(stream));
}

Snapshot Scene::snapshot()
{
    Snapshot contents;
    for (const Array &array : arrays) {
        contents.push_back(array.role == input || array.role == scratch ? "" : read(array));
    }
    return contents;
}

void Scene::restore(const Snapshot &wanted, const Snapshot &other)
{
    for (size_t i = 0; i < arrays.size(); ++i) {
        if (wanted[i] != other[i]) write(arrays[i], wanted[i]);
    }
    settle();
}

void Scene::rescale(const Snapshot &from, double factor)
{
    for (size_t i = 0; i < arrays.size(); ++i) {
        const Array &array = arrays[i];
        if (array.role == scratch || (array.role == input && !array.type)) continue;
        std::string bytes = array.role == input ? array.first : from[i];
        if (array.type && factor != 1) {
            Numbers items(array.bytes / value_size(array.type));
            const auto count = static_cast<int64_t>(items.size());
            unpack_values(array.type, count, bytes.data(), items.data());
            auto *parts = reinterpret_cast<double *>(items.data());
            for (int64_t part = 0; part < 2 * count; ++part) {
                parts[part] *= factor;
            }
            pack_values(array.type, count, items.data(), bytes.data());
        }
        write(array, bytes);
    }
    settle();
}
