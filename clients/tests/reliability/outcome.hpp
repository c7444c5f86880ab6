// What a scenario has computed, as mathematics: the order of entries and rounding do not count.
#pragma once

#include "support/fixture.hpp"

#include <map>

// A matrix, a dense array, or the bytes of an array of indices. What is not stored is zero.
struct Result {
    rocsparse_datatype type;
    bool is_array; // of which only the expected length counts
    std::map<std::pair<int64_t, int64_t>, number> elements;
};

using Outcome = std::vector<Result>;

// Duplicates add up.
Result matrix_result(const stored_matrix &A);

Result array_result(rocsparse_datatype type, const std::string &bytes);

// Empty if there is none.
std::string outcome_difference(const Outcome &expected, const Outcome &found);
