// simt has no matrix unit, so the tile product is a plain loop.
#pragma once

#include "matrix_unit_kinds.hpp"

#include <vector>

namespace sp::platform {

template <class T>
SP_DEVICE T kept(T value)
{
    return value;
}

// As late as a GPU may be: a copy spoils its place at once, and arrives only when it is waited for.
class Copies {
public:
    void start(void *to, const void *array, uint64_t bytes, bool exists)
    {
        require_shared(to, true);
        Copy copy{static_cast<Chunk *>(to), {}, closed_batches};
        PlainCopies().start(&copy.chunk, array, bytes, exists);
        pending.push_back(copy);
        std::memset(to, 0xff, sizeof(Chunk));
    }

    void close_batch() { ++closed_batches; }

    template <int Batches>
    void finish_all_but()
    {
        auto copy = pending.begin();
        for (; copy != pending.end() && copy->batch < closed_batches - Batches; ++copy) {
            *copy->to = copy->chunk;
        }
        pending.erase(pending.begin(), copy);
    }

private:
    struct Copy {
        Chunk *to;
        Chunk chunk;
        int batch;
    };

    std::vector<Copy> pending;
    int closed_batches = 0;
};

// It claims those of a large GPU, with launches for free, so that small tests reach their kernels.
inline UnitSpeed unit_speed(int /*device*/, UnitInput /*input*/)
{
    return {1024, 0};
}

} // namespace sp::platform
