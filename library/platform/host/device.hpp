// Kernels on CPUs: a block is one lane, and OpenMP deals out the blocks.
// docs/kernels.md lists what each platform provides.
#pragma once

#include "host/common.hpp"

#include <sched.h>

namespace sp::platform {

constexpr bool has_lanes = false;

constexpr int thread_rank()
{
    return 0;
}

constexpr int wave_size()
{
    return 1;
}

inline void require_shared(const void * /*address*/, bool /*is_shared*/) {}

inline void sync_block() {}

inline void sync_group(int /*width*/) {}

inline uint64_t wave_ballot(bool vote, int /*width*/)
{
    return vote ? 1 : 0;
}

template <class T>
T shuffle(T value, int /*source*/, int /*width*/)
{
    return value;
}

template <class Condition>
void wait_until(Condition condition)
{
    constexpr int spins_before_yield = 1000;
    for (int spins = 0; !condition();) {
        if (++spins < spins_before_yield) continue;
        sched_yield();
        spins = 0;
    }
}

template <class Body>
void run_block(Body body, int64_t block)
{
    typename Body::Shared shared;
    body(block, shared);
}

template <class Body>
hipError_t run(hipStream_t stream, int64_t blocks, const Body &body)
{
    return enqueue(stream, [=] {
        constexpr int64_t blocks_worth_threads = 8;
        for_each_piece(blocks, blocks >= blocks_worth_threads,
                       [&](int64_t block) { run_block(body, block); });
        return hipSuccess;
    });
}

} // namespace sp::platform
