#include "support/files.hpp"

#include <gtest/gtest.h>
#include <zlib.h>

#include <filesystem>
#include <fstream>
#include <sstream>

TemporaryFile::TemporaryFile(const std::string &content, const std::string &name)
    : folder(testing::TempDir() + "rocsparse-XXXXXX")
{
    EXPECT_NE(mkdtemp(folder.data()), nullptr);
    path = folder + "/" + name;
    std::ofstream(path, std::ios::binary) << content;
}

TemporaryFile::~TemporaryFile()
{
    std::error_code ignored;
    std::filesystem::remove_all(folder, ignored);
}

std::string gzipped(const std::string &content)
{
    const TemporaryFile file("");
    gzFile stream = gzopen(file.path.c_str(), "wb");
    gzwrite(stream, content.data(), static_cast<unsigned>(content.size()));
    gzclose(stream);
    return (std::ostringstream() << std::ifstream(file.path, std::ios::binary).rdbuf()).str();
}
