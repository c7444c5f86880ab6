// Keeps rocPRIM from the program's pending error (gpu/pending_error.hpp). Include it before
// rocPRIM.
#pragma once

#include "gpu/pending_error.hpp"

#include <hip/hip_runtime.h>

using PendingError = sp::platform::PendingError<hipPeekAtLastError>;

#define hipGetLastError PendingError::newer
#define hipPeekAtLastError PendingError::newer
