// Runs rocsparse-bench as a user would.
#pragma once

#include "support/files.hpp"

#include <gtest/gtest.h>

#include <map>

struct Outcome {
    int status;
    std::string text;

    // The last two lines, by column name.
    std::map<std::string, std::string> columns() const;

    bool says(const std::string &part) const { return text.find(part) != std::string::npos; }
};

// Standard output and error together.
Outcome run_command(const std::string &command);

// Its square is 0, but in floats the terms overflow, so `-f csrgemm` is wrong.
inline const std::string cancelling_terms =
    "%%MatrixMarket matrix array real general\n2 2\n1e30\n-1e30\n1e30\n-1e30\n";

// A small batch, if the function has a large one by default.
std::string flags_for(const std::string &function);

// Its path, in quotes.
std::string bench_program();

// With one timed call. The shell reads `before` first.
Outcome bench(const std::string &arguments, const std::string &before = "");
