// For tests of the kernels that only CPUs run, whose problems must be large enough for threads.
#pragma once

#include "support/fixture.hpp"
#include "support/run.hpp"

#include <dlfcn.h>

inline bool runs_cpu_kernels()
{
    hipDeviceProp_t device;
    must_hip(hipGetDeviceProperties(&device, 0));
    return std::string(device.gcnArchName) == "host" && !is_simulated();
}

// Has five threads, whatever the machine. GPUs and simt skip.
template <class Base>
class OnCpu : public Base {
protected:
    void SetUp() override
    {
        if (!runs_cpu_kernels()) GTEST_SKIP() << "it is for the host platform";
        usual = reinterpret_cast<int (*)()>(dlsym(RTLD_DEFAULT, "omp_get_max_threads"))();
        use_threads(5);
    }

    void TearDown() override
    {
        if (usual > 0) use_threads(usual);
    }

    static void use_threads(int count)
    {
        reinterpret_cast<void (*)(int)>(dlsym(RTLD_DEFAULT, "omp_set_num_threads"))(count);
    }

private:
    int usual = 0;
};
