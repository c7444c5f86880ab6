#include "reliability/watch.hpp"

#include "reliability/linkage.hpp"

#include <dlfcn.h>

#include <cstdlib>
#include <map>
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
        if (watch) watch->allocations.erase(memory);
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

void free_on_heap(void *memory)
{
    Request("free").frees(memory);
    std::free(memory);
}

hipError_t allocate(void **memory, size_t bytes)
{
    Request request("hipMalloc");
    if (request.on_whole_device().fails(rocsparse_status_memory_error)) return hipErrorOutOfMemory;
    const hipError_t error = hipMalloc(memory, bytes);
    if (error == hipSuccess) request.allocated(*memory);
    return error;
}

hipError_t allocate_in_order(void **memory, size_t bytes, hipMemPool_t pool, hipStream_t stream)
{
    Request request("hipMallocFromPoolAsync");
    if (request.on(stream).fails(rocsparse_status_memory_error)) return hipErrorOutOfMemory;
    const hipError_t error = hipMallocFromPoolAsync(memory, bytes, pool, stream);
    if (error != hipSuccess) return error;
    request.allocated(*memory);
    if (!request.watch || !request.watch->garbage) return hipSuccess;
    return hipMemsetAsync(*memory, *request.watch->garbage, bytes, stream);
}

hipError_t release(void *memory)
{
    Request("hipFree").on_whole_device().frees(memory);
    return hipFree(memory);
}

hipError_t release_in_order(void *memory, hipStream_t stream)
{
    Request("hipFreeAsync").on(stream).frees(memory);
    return hipFreeAsync(memory, stream);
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
        {"free", untyped(free_on_heap)},
        {"hipMalloc", untyped(allocate)},
        {"hipMallocFromPoolAsync", untyped(allocate_in_order)},
        {"hipFree", untyped(release)},
        {"hipFreeAsync", untyped(release_in_order)},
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

Watch::Watch() : outer(std::exchange(current, this))
{
    watched_functions();
}

Watch::~Watch()
{
    current = outer;
}
