// The ways in which real programs' matrices depart from sorted arrays of the exact length.
#pragma once

#include "support/fixture.hpp"

enum class Habit {
    none,
    shuffled,   // each row's entries, or all of COO's, are in any order
    split,      // some entries are stored as two that add up
    padded,     // the arrays go on after the last offset
    wrong_base, // offsets and indices are one higher than the descriptor says
    stray_index // one index lies just outside the matrix
};

// The three kinds of ELL, which can have only the first two habits, and blocked ELL none.
bool has_padding(rocsparse_format format);

// A in that format, with the habit if the format can have it.
stored_matrix upload_with_habit(arena *memory, const host_csr &A, const matrix_layout &layout,
                                Habit habit);

// The same matrix, which has no habit yet, in new arrays.
stored_matrix with_habit(arena *memory, const stored_matrix &A, Habit habit);

// Another pattern of the same sizes, in new arrays: A turned by 180 degrees. A format with padding
// stays as it is.
stored_matrix turned_round(arena *memory, const stored_matrix &A);
