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

// With one timed call. The shell reads `before` first.
Outcome bench(const std::string &arguments, const std::string &before = "");
