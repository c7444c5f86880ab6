#pragma once

#include <string>

// A file of that content, which is gone when this object is.
class TemporaryFile {
public:
    explicit TemporaryFile(const std::string &content, const std::string &name = "matrix.mtx");
    TemporaryFile(const TemporaryFile &) = delete;
    TemporaryFile &operator=(const TemporaryFile &) = delete;
    ~TemporaryFile();

    std::string folder, path;
};

std::string gzipped(const std::string &content);
