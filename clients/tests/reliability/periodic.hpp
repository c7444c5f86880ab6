// Matrices and arrays that repeat, so that billions of entries are quickly made and checked.
#pragma once

#include "support/fixture.hpp"

// Odd, so that a position which wraps at a power of two lands on another part of the pattern.
constexpr int64_t period = 7;

// Element (i, j * spread) is at(i % period, j % period). The others are zeros.
struct Periodic {
    std::function<float(int64_t, int64_t)> at;
    int64_t rows, filled_cols, spread = 1;

    int64_t cols() const { return filled_cols * spread; }
    Periodic transpose() const;

    // The first period of the arrays of CSR, and of the dense matrix by rows.
    std::vector<rocsparse_int> columns() const;
    std::vector<float> values() const;
    std::vector<float> dense() const;

    Integers offsets() const;
};

// One period of an array's bytes, and how often it comes.
struct Repeated {
    template <class T>
    Repeated(const std::vector<T> &items, int64_t repeats = 1)
        : unit(reinterpret_cast<const char *>(items.data()), items.size() * sizeof(T)),
          bytes(unit.size() * repeats)
    {
    }

    void *upload(arena *memory) const;
    testing::AssertionResult is_at(const void *array) const;

    std::string unit;
    size_t bytes;
};
