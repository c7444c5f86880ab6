#include "reliability/watch.hpp"

#include "reliability/linkage.hpp"

extern "C" {
#include "common/arena.h"
}

#include <dlfcn.h>

#include <chrono>
#include <cstdlib>
#include <cstring>
#include <map>
#include <thread>
#include <utility>

namespace {

thread_local Watch *current;

// One request of the library. What the runtime does inside it is not watched.
class Request {
public:
    explicit Request(const char *function) : name(function) {}
    Request(const Request &) = delete;
    Request &operator=(const Request &) = delete;
    ~Request() { current = watch; }

    Request &on(hipStream_t stream)
    {
        if (watch && (!stream || stream != watch->only_stream.value_or(stream)))
            watch->stray = name;
        return *this;
    }

    Request &on_whole_device()
    {
        if (watch && watch->only_stream) watch->stray = name;
        return *this;
    }

    Request &of(const void *kernel)
    {
        if (watch) watch->kernels.insert(kernel);
        return *this;
    }

    bool fails(rocsparse_status due = rocsparse_status_internal_error)
    {
        if (!watch || watch->until_failure < 0 || watch->until_failure-- > 0) return false;
        watch->failed = name;
        watch->due = due;
        return true;
    }

    void allocated(void *memory)
    {
        if (watch && memory) watch->allocations.insert(memory);
    }

    void frees(void *memory)
    {
        if (!watch) return;
        watch->allocations.erase(memory);
        watch->device_memory.erase(memory);
    }

    Watch *const watch = std::exchange(current, nullptr);

private:
    const char *name;
};

void *allocate_on_heap(size_t bytes)
{
    Request request("malloc");
    if (request.fails(rocsparse_status_memory_error)) return nullptr;
    void *memory = std::malloc(bytes);
    request.allocated(memory);
    return memory;
}

// A compiler may turn malloc, and a fill of what it returns, into calloc.
void *allocate_zeros_on_heap(size_t count, size_t size)
{
    void *memory = allocate_on_heap(count * size);
    return memory ? std::memset(memory, 0, count * size) : nullptr;
}

void free_on_heap(void *memory)
{
    Request("free").frees(memory);
    std::free(memory);
}

// A device that is out of memory stays so for the rest of the call, even if the library frees some.
bool is_out_of_memory(const Watch *watch)
{
    return watch && ((watch->failed && std::string(watch->failed) == "hipMalloc") ||
                     watch->device_memory.size() == watch->most_device_blocks);
}

// The memory is new, so the fill needs no order with the library's work, only to be over by then.
void fill_with_garbage(void *memory, int byte, size_t bytes)
{
    hipStream_t stream = nullptr;
    must_hip(hipStreamCreateWithFlags(&stream, hipStreamNonBlocking));
    must_hip(hipMemsetAsync(memory, byte, bytes, stream));
    must_hip(hipStreamSynchronize(stream));
    must_hip(hipStreamDestroy(stream));
}

hipError_t allocate(void **memory, size_t bytes)
{
    Request request("hipMalloc");
    if (is_out_of_memory(request.watch) || request.fails(rocsparse_status_memory_error)) {
        return hipErrorOutOfMemory;
    }
    const hipError_t error = hipMalloc(memory, bytes);
    if (error != hipSuccess || !request.watch) return error;
    request.allocated(*memory);
    request.watch->device_memory.insert(*memory);
    ++request.watch->device_allocations;
    if (request.watch->garbage) fill_with_garbage(*memory, *request.watch->garbage, bytes);
    return hipSuccess;
}

hipError_t release(void *memory)
{
    Request request("hipFree");
    // The library frees its idle memory when any kind runs out.
    const Watch *watch = request.watch;
    const bool lacks_memory = watch && watch->failed && watch->due == rocsparse_status_memory_error;
    if (!lacks_memory && !is_out_of_memory(watch)) request.on_whole_device();
    request.frees(memory);
    return hipFree(memory);
}

hipError_t copy(void *to, const void *from, size_t bytes, hipMemcpyKind kind, hipStream_t stream)
{
    if (Request("hipMemcpyAsync").on(stream).fails()) return hipErrorLaunchFailure;
    return hipMemcpyAsync(to, from, bytes, kind, stream);
}

hipError_t fill(void *to, int byte, size_t bytes, hipStream_t stream)
{
    if (Request("hipMemsetAsync").on(stream).fails()) return hipErrorLaunchFailure;
    return hipMemsetAsync(to, byte, bytes, stream);
}

// A wait is where a kernel's own failure comes to light.
hipError_t wait_for_stream(hipStream_t stream)
{
    const hipError_t error = hipStreamSynchronize(stream);
    return Request("hipStreamSynchronize").on(stream).fails() ? hipErrorLaunchFailure : error;
}

hipError_t wait_for_device()
{
    const hipError_t error = hipDeviceSynchronize();
    const bool fails = Request("hipDeviceSynchronize").on_whole_device().fails();
    return fails ? hipErrorLaunchFailure : error;
}

hipError_t create_stream(hipStream_t *stream, unsigned flags)
{
    Request request("hipStreamCreateWithFlags");
    if (request.fails(rocsparse_status_memory_error)) return hipErrorOutOfMemory;
    const hipError_t error = hipStreamCreateWithFlags(stream, flags);
    if (error == hipSuccess) request.allocated(*stream);
    return error;
}

hipError_t destroy_stream(hipStream_t stream)
{
    Request("hipStreamDestroy").frees(stream);
    return hipStreamDestroy(stream);
}

// Each runtime launches in its own way, which no common header declares.
constexpr char launches[][24] = {"hipExtLaunchHostTask", "hipLaunchKernel", "cudaLaunchKernel",
                                 "__cudaLaunchKernel", "cudaLaunchKernelExC"};

template <class Function>
Function *original(Function * /*replacement*/, const char *name)
{
    return reinterpret_cast<Function *>(dlsym(RTLD_DEFAULT, name));
}

hipError_t launch_task(hipStream_t stream, const void *task, const void *arguments, size_t bytes)
{
    static const auto launch = original(launch_task, launches[0]);
    Request request(launches[0]);
    if (request.on(stream).of(task).fails()) return hipErrorLaunchFailure;
    return launch(stream, task, arguments, bytes);
}

struct Extent {
    unsigned x, y, z;
};

// A GPU's runtime itself refuses an empty grid, and remembers the error as it would any other.
template <int Which>
hipError_t launch_kernel(const void *kernel, Extent grid, Extent block, void **arguments,
                         size_t shared_bytes, hipStream_t stream)
{
    static const auto launch = original(launch_kernel<Which>, launches[Which]);
    Request request(launches[Which]);
    if (request.on(stream).of(kernel).fails()) grid = {};
    return launch(kernel, grid, block, arguments, shared_bytes, stream);
}

struct Configuration {
    Extent grid, block;
    size_t shared_bytes;
    hipStream_t stream;
    void *attributes;
    unsigned attribute_count;
};

hipError_t launch_configured(const Configuration *given, const void *kernel, void **arguments)
{
    static const auto launch = original(launch_configured, launches[4]);
    Configuration configuration = *given;
    Request request(launches[4]);
    if (request.on(given->stream).of(kernel).fails()) configuration.grid = {};
    return launch(&configuration, kernel, arguments);
}

template <class Function>
void *untyped(Function *function)
{
    return reinterpret_cast<void *>(function);
}

std::map<std::string, void *> replacements()
{
    return {
        {"malloc", untyped(allocate_on_heap)},
        {"calloc", untyped(allocate_zeros_on_heap)},
        {"free", untyped(free_on_heap)},
        {"hipMalloc", untyped(allocate)},
        {"hipFree", untyped(release)},
        {"hipMemcpyAsync", untyped(copy)},
        {"cudaMemcpyAsync", untyped(copy)},
        {"hipMemsetAsync", untyped(fill)},
        {"cudaMemsetAsync", untyped(fill)},
        {"hipStreamSynchronize", untyped(wait_for_stream)},
        {"cudaStreamSynchronize", untyped(wait_for_stream)},
        {"hipDeviceSynchronize", untyped(wait_for_device)},
        {"hipStreamCreateWithFlags", untyped(create_stream)},
        {"hipStreamDestroy", untyped(destroy_stream)},
        {launches[0], untyped(launch_task)},
        {launches[1], untyped(launch_kernel<1>)},
        {launches[2], untyped(launch_kernel<2>)},
        {launches[3], untyped(launch_kernel<3>)},
        {launches[4], untyped(launch_configured)},
    };
}

std::set<std::string> install()
{
    std::set<std::string> names;
    for (const auto &[name, replacement] : replacements()) {
        replace_import(name, replacement);
        names.insert(name);
    }
    return names;
}

} // namespace

std::set<std::string> watched_functions()
{
    static const std::set<std::string> names = install();
    return names;
}

void free_memory_of_lost_graphs(const Watch &watch)
{
    for (int tries = 0; tries < 1000 && !watch.device_memory.empty(); ++tries) {
        if (tries > 0) std::this_thread::sleep_for(std::chrono::milliseconds(10));
        rocsparse_handle handle = nullptr;
        must(rocsparse_create_handle(&handle));
        must(rocsparse_destroy_handle(handle));
    }
}

Watch::Watch() : outer(std::exchange(current, this))
{
    watched_functions();
}

Watch::~Watch()
{
    current = outer;
}
