// What the tests of the matrix readers share.
#pragma once

#include "support/files.hpp"
#include "support/fixture.hpp"

extern "C" {
#include "common/read_matrix.h"
}

template <class T>
std::string bytes(const std::vector<T> &items)
{
    return {reinterpret_cast<const char *>(items.data()), items.size() * sizeof(T)};
}

class ReadMatrix : public Library {
protected:
    matrix_file expect_matrix(const std::string &content, const std::vector<Numbers> &rows)
    {
        const host_csr expected = csr(rows);
        matrix_file file{};
        for (const std::string &stored : {content, gzipped(content)}) {
            const char *error = read_matrix(memory, TemporaryFile(stored).path.c_str(), &file);
            EXPECT_SAME(error ? error : csr_difference(memory, &expected, &file.matrix)) << content;
        }
        return file;
    }

    // What follows the path in the message.
    std::string error_for(const std::string &content)
    {
        const TemporaryFile stored(content);
        matrix_file file{};
        const char *error = read_matrix(memory, stored.path.c_str(), &file);
        if (!error) return "no error";
        EXPECT_EQ(std::string(error).rfind(stored.path, 0), 0);
        return error + stored.path.size();
    }

    void expect_error(const std::string &content, const std::string &start)
    {
        EXPECT_EQ(error_for(content).substr(0, start.size()), start);
    }
};
