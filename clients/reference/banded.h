#pragma once

#include "common/banded_systems.h"

/* The right-hand sides, with the solutions in their place. By Givens rotations. */
number *reference_banded_solve(arena *memory, const host_systems *S);

/* Null if each system has |b - A x| <= 16 epsilon (|A| |x| + |b|) in the maximum norm, and the
 * padding is as it was. Otherwise describes the first that does not. */
const char *banded_residual_fault(arena *memory, const host_systems *S, const number *x);
