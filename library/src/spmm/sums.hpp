// What a lane has added up of a few columns of one row of C.
#pragma once

#include "dense/strided.h"
#include "parallel/checked_offsets.hpp"

namespace sp {

template <class T, int Size>
struct alignas(SP_PACK_BYTES) Sums {
    T of[Size];

    // What a row's sums start from.
    static SP_DEVICE Sums first(bool is_broken)
    {
        Sums sums;
        SP_UNROLL
        for (T &sum : sums.of) {
            sum = is_broken ? no_value<T>() : T{};
        }
        return sums;
    }

    SP_DEVICE Sums &operator+=(const Sums &other)
    {
        SP_UNROLL
        for (int i = 0; i < Size; ++i) {
            of[i] += other.of[i];
        }
        return *this;
    }
};

} // namespace sp
