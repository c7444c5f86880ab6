// The typed form of sp_extras.
#pragma once

#include "parallel/numbers.hpp"
#include "spmv/extras.h"

namespace sp {

template <class T>
struct Extras {
    int64_t count;
    const T *gammas, *first;
    const void *const *vectors;

    Extras(const sp_extras &extras)
        : count(extras.count), gammas(static_cast<const T *>(extras.gammas)),
          first(static_cast<const T *>(extras.first)), vectors(extras.vectors)
    {
    }

    // Element i of their sum. There is at least one.
    SP_DEVICE T operator[](int64_t i) const
    {
        T sum = gammas[0] * first[i];
        SP_NO_UNROLL
        for (int64_t k = 1; k < count; ++k) {
            sum += gammas[k] * static_cast<const T *>(vectors[k])[i];
        }
        return sum;
    }

    SP_DEVICE T added_to(T value, int64_t i) const
    {
        return count > 0 ? value + (*this)[i] : value;
    }
};

} // namespace sp
