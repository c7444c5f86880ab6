// Keeps CUB from the program's pending error (gpu/pending_error.hpp). Include it before CUB.
#pragma once

#include "gpu/pending_error.hpp"

#include <cuda_runtime.h>

using PendingError = sp::platform::PendingError<cudaPeekAtLastError>;

#ifndef __CUDA_ARCH__
#define cudaGetLastError PendingError::newer
#define cudaPeekAtLastError PendingError::newer
#endif
