// The catalogue of routines. A scenario is a short, valid program: it makes its operands through a
// scene, and makes its calls through the scene too, as steps. A sweep then decides how each step
// is run (sweeps.hpp), so that no scenario knows what it is tested for.
#pragma once

#include "reliability/habits.hpp"
#include "reliability/outcome.hpp"
#include "reliability/watch.hpp"
#include "support/fixture.hpp"

extern "C" {
#include "common/target.h"
}

#include <memory>

class Scene;

enum class Bits {
    always_same,
    same_on_request, // by the deterministic mode; without it, sums come in any order
    only_on_request  // without that mode, even exact arithmetic would give other results
};

struct Scenario {
    std::string name;
    Api api;
    Bits bits;
    std::function<void(Scene &)> play;
};

std::vector<Scenario> &catalogue();

// Further scenarios, which only reach other instances of the same kernels. No sweep plays them.
std::vector<Scenario> &extras();
void add_extra(const std::string &name, const std::function<void(Scene &)> &play);

// Runs a function that adds to the catalogue, before main.
struct Scenarios {
    explicit Scenarios(void (*add_all)()) { add_all(); }
};

void add(const std::string &name, Api api, const std::function<void(Scene &)> &play,
         Bits bits = Bits::always_same);

enum Kind {
    capturable,
    blocking,
    once,      // blocks, and is refused if it is repeated
    handleless // has no stream, so it may wait for the device; and cannot be repeated
};

struct Step {
    std::string routine; // without "rocsparse_"
    Kind kind;
    std::function<rocsparse_status()> call;
    size_t number = 0;
};

enum Role {
    input,   // no step may change it
    changed, // has values to start with
    output,
    scratch // its contents are no result
};

// Matrices that between them reach every kernel's cases (shapes.cpp).
enum class Shape {
    uneven,    // empty, short, long and split rows
    tall,      // short rows, as many as `uneven` has columns
    scattered, // the same with a million columns
    even,      // small and rather full
    grid,      // square, symmetric in pattern, with a heavy diagonal and a few long rows
    flat,      // a few very long rows
    narrow,    // a few very long columns
    band       // many entries, all near the diagonal
};

// Without values. A scale above 1 repeats the rows.
host_csr pattern_of(Shape shape, int scale);

// The bytes of each array that is not an input.
using Snapshot = std::vector<std::string>;

// Thrown at the first broken promise.
struct Finding {
    std::string text;
};

struct Setting {
    Variant variant;
    bool is_deterministic = false;
    // Whole numbers, whose sums are the same in any order.
    bool has_exact_values = false;
    int scale = 1;
    // For a sanitizer: no guard zones to hide an overrun, and nothing written to outputs or
    // buffers.
    bool is_bare = false;
    // As under ROCSPARSE_CHECK. No other thread may run while such a scene begins.
    bool checks_inputs = false;
    Habit habit = Habit::none; // of every sparse operand
    // Sparse operands hold other patterns until Scene::rewrite.
    bool starts_with_decoys = false;
    unsigned char garbage = 0;
    size_t buffer_offset = 0;
    // Its inputs and their descriptors replace this scene's.
    const Scene *lender = nullptr;
    // Runs a step in place of Scene::run.
    std::function<void(Scene &, const Step &)> director = nullptr;
};

class Scene {
public:
    explicit Scene(const Setting &given);
    Scene(const Scene &) = delete;
    Scene &operator=(const Scene &) = delete;
    ~Scene();

    // For scenarios. A type of 0 stands for the variant's.

    void *values(int64_t count, Role role = input, rocsparse_datatype type = {});
    void *array_of(const Numbers &items, Role role, rocsparse_datatype type = {});
    void *indices(const Integers &items, Role role = input);
    void *blank_values(int64_t count);
    void *blank_indices(int64_t count);
    void *buffer(size_t bytes);

    // These two follow the pointer mode.
    void *scalar(number value, rocsparse_datatype type = {});
    void *result(size_t bytes);

    template <class T>
    T *on_host(T value = {}, size_t count = 1)
    {
        auto *items = static_cast<T *>(host_allocate(memory, count, sizeof(T)));
        std::fill_n(items, count, value);
        arrays.push_back({items, count * sizeof(T), changed, {}, true, {}});
        return items;
    }

    int64_t count_at(const void *count);

    host_csr host_matrix(Shape shape, rocsparse_datatype type = {});
    matrix_layout layout(rocsparse_format format, int block_rows = 1, int block_cols = 0) const;
    stored_matrix matrix(Shape shape, const matrix_layout &given, Role of_values = input);
    stored_matrix matrix(const host_csr &A, const matrix_layout &given, Role of_values = input,
                         Role of_indices = input);
    // Makes a matrix from elsewhere an operand of the scene, as those two do. It may move it.
    void adopt(stored_matrix &A, Role of_values = input, Role of_indices = input);
    // A result with offsets alone. Once it is sized, allocate gives it the rest.
    stored_matrix target(int64_t rows, int64_t cols, const matrix_layout &given);
    void allocate(stored_matrix &C, int64_t nnz);
    void complete(rocsparse_spmat_descr descr, stored_matrix &C);

    // Makes arrays from elsewhere the scene's. It may move them.
    void track(void *&array, size_t bytes, Role role, rocsparse_datatype type = {});
    void track_offsets(stored_matrix &A, Role role);
    void track_entries(stored_matrix &A, Role of_values, Role of_indices);

    // An object that no step may change, and that threads may therefore share.
    template <class T>
    T *constant(T *object)
    {
        return static_cast<T *>(share(object));
    }

    rocsparse_mat_descr mat_descr(
        rocsparse_fill_mode fill = rocsparse_fill_mode_lower,
        rocsparse_matrix_type matrix_type = rocsparse_matrix_type_general);
    rocsparse_dnvec_descr dense_vector(int64_t size, Role role, rocsparse_datatype type = {});
    rocsparse_dnmat_descr dense_matrix(int64_t rows, int64_t cols, rocsparse_order order, Role role,
                                       rocsparse_datatype type = {});

    // Calls the function when the scene ends.
    void finally(const std::function<rocsparse_status()> &destroy);

    void step(const std::string &routine, Kind kind, const std::function<rocsparse_status()> &call);
    std::string typed(const char *routine) const;

    // For sweeps.

    // Makes the call under watch, and expects nothing of its status.
    rocsparse_status attempt(const Step &step);
    void run(const Step &step);
    // The handle then has no memory that it can reuse.
    void change_stream();
    Snapshot snapshot();
    // Writes back the arrays that differ between the two.
    void restore(const Snapshot &wanted, const Snapshot &other);
    // Gives the inputs their first values times the factor, and the others those of `from`.
    void rescale(const Snapshot &from, double factor);
    // Overwrites the decoys with the true operands, in place.
    void rewrite();
    // The matrices and device arrays that steps may write. Counts are left out.
    Outcome outcome();
    // Checks the inputs and the guard zones, ends the scene, and checks that nothing is left.
    void close();

    const Setting setting;
    const rocsparse_datatype type;
    const rocsparse_index_base base;
    Watch watch;
    arena *const memory = &owned;
    hipStream_t stream = nullptr;
    rocsparse_handle handle = nullptr;
    bool can_have_habits = false; // whether it has an operand of a format without padding
    size_t buffer_bytes = 0;      // of the latest buffer

private:
    struct Array {
        void *data;
        size_t bytes;
        Role role;
        rocsparse_datatype type; // 0 if it holds no values
        bool is_on_host;
        std::string first;                // of an input
        rocsparse_datatype result_type{}; // in which an outcome holds it, or 0
    };

    void *share(void *object);
    std::string read(const Array &array);
    void write(const Array &array, const std::string &bytes);
    void settle();
    void track_operand(stored_matrix &A, Role of_values, Role of_indices);

    arena owned{};
    std::vector<Array> arrays;
    std::vector<stored_matrix> written_matrices;
    std::vector<std::pair<Array, std::string>> decoys; // and what they hide
    std::vector<void *> constants;
    std::vector<std::function<rocsparse_status()>> destroyers;
    size_t steps = 0;
    uint64_t seed = 0;
};

// Steps of the scene `s`. They pass its handle, and the last two pick the routine of its type.
#define STEP(kind, routine, ...) \
    s.step(#routine, kind, [&] { return call_with(rocsparse_##routine, s.handle, __VA_ARGS__); })
#define TYPED_STEP(kind, routine, ...) \
    s.step(s.typed(#routine), kind, [&] { return TYPED(s.type, routine, s.handle, __VA_ARGS__); })
#define REAL_STEP(kind, routine, ...) \
    s.step(s.typed(#routine), kind,   \
           [&] { return REAL_TYPED(s.type, routine, s.handle, __VA_ARGS__); })
#define HANDLELESS_STEP(routine, ...) \
    s.step(#routine, handleless, [&] { return call_with(rocsparse_##routine, __VA_ARGS__); })

// Makes an object of rocsparse_create_<kind>, which lasts as long as the scene.
#define CREATE(kind, object, ...)                                              \
    s.step("create_" #kind, handleless,                                        \
           [&] { return rocsparse_create_##kind(&(object), ##__VA_ARGS__); }); \
    s.finally([=] { return rocsparse_destroy_##kind(object); })

// Runs of arguments that recur.
#define PATTERN(A) (A).offsets, (A).col_indices
#define ARRAYS(A) (A).values, (A).offsets, (A).col_indices

struct NamedFormat {
    std::string name;
    rocsparse_format format;
    Shape shape; // that it holds without much padding
};

const std::vector<NamedFormat> &all_formats();
