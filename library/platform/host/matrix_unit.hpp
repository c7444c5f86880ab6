// CPUs have no matrix unit here, so the tile product is a plain loop.
#pragma once

#include "matrix_unit_kinds.hpp"

namespace sp::platform {

template <class T>
SP_DEVICE T kept(T value)
{
    return value;
}

using Copies = PlainCopies;

inline UnitSpeed unit_speed(int /*device*/, UnitInput /*input*/)
{
    return {};
}

} // namespace sp::platform
