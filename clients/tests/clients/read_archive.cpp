#include "clients/read_matrix.hpp"

#include <archive.h>
#include <archive_entry.h>

namespace {

using Members = std::vector<std::pair<std::string, std::string>>;

std::string packed(const Members &members, const char *format = "pax", const char *filter = nullptr)
{
    std::string result(1 << 16, '\0');
    size_t size = 0;
    archive *out = archive_write_new();
    EXPECT_EQ(archive_write_set_format_by_name(out, format), ARCHIVE_OK);
    if (filter) archive_write_add_filter_by_name(out, filter);
    archive_write_set_bytes_in_last_block(out, 1);
    archive_write_open_memory(out, result.data(), result.size(), &size);
    for (const auto &[path, content] : members) {
        archive_entry *entry = archive_entry_new();
        archive_entry_set_pathname(entry, path.c_str());
        archive_entry_set_filetype(entry, path.back() == '/' ? AE_IFDIR : AE_IFREG);
        archive_entry_set_size(entry, static_cast<la_int64_t>(content.size()));
        archive_write_header(out, entry);
        archive_write_data(out, content.data(), content.size());
        archive_entry_free(entry);
    }
    archive_write_free(out);
    return result.substr(0, size);
}

const std::string matrix = "%%MatrixMarket matrix coordinate real general\n2 2 2\n1 1 4\n2 1 1\n";
const std::string other = "%%MatrixMarket matrix array real general\n2 1\n7\n8\n";
const std::vector<Numbers> L = {{4, 0}, {1, 0}};

TEST_F(ReadMatrix, AnArchiveGivesItsMainMatrix)
{
    const std::string boeing =
        "title\n3 1 1 1\nrua 2 2 2 0\n(3I2) (3I2) (3I2)\n 1 3 3\n 1 2\n 4 1\n";
    const Members archives[] = {
        {{"a/", ""}, {"a/a.mtx", matrix}},
        {{"a/a_b.mtx", other},
         {"a/a_name.txt", "x"},
         {"a/a.mtx", matrix},
         {"a/a_coord.mtx", other}},
        {{"./HB/a.1/a.1_b.mtx", other}, {"./HB/a.1/a.1.rb", boeing}},
        {{"a/._a.mtx", "attributes"}, {"a/a.mtx.gz", gzipped(matrix)}},
        {{"README", "text"}, {"mine/b_x.mtx", other}, {"mine/b.mtx", matrix}},
        {{"rhs.mtx", other}, {"matrix.mtx", matrix}}, // named as the archive
        {{"data", matrix}},
    };
    for (const Members &members : archives) {
        expect_matrix(packed(members), L);
    }
    expect_matrix(packed(archives[1], "zip"), L);
    expect_matrix(packed(archives[1], "gnutar", "xz"), L);
    expect_matrix(packed({{"data", matrix}}, "raw", "bzip2"), L);
}

TEST_F(ReadMatrix, ABadArchiveGetsItsMemberAndTheCause)
{
    expect_error(packed({{"a/a.mtx", matrix + "1 1 1\n"}}), "(a/a.mtx):5: there are more entries");
    expect_error(packed({{"a/a.mtx", ""}}), "(a/a.mtx): the file is empty");
    expect_error(packed({{"a.txt", "x"}, {"b.txt", "y"}}),
                 ": the archive has no file with a matrix's");
    expect_error(packed({{"a.mtx", matrix}, {"b.mtx", matrix}}),
                 ": the archive has several matrices");
    expect_error(packed({{"a/a.mtx", matrix}, {"b/b.mtx", matrix}}), ": the archive has several");
}

TEST_F(ReadMatrix, NoCutOrDamagedArchivePasses)
{
    const Members members = {{"a/a.mtx", matrix}, {"a/a_b.mtx", other}};
    const std::string whole = gzipped(packed(members));
    for (size_t length = 0; length < whole.size(); ++length) {
        EXPECT_NE(error_for(whole.substr(0, length)), "no error") << length << " bytes";
    }
    for (std::string damaged : {whole, gzipped(matrix)}) {
        damaged[damaged.size() - 8] ^= 1; // the sum
        EXPECT_NE(error_for(damaged).find("the compressed data is damaged"), std::string::npos);
    }
    const std::string plain = packed(members, "ustar");
    EXPECT_NE(error_for(plain.substr(0, 512 + matrix.size() - 1)), "no error");
}

} // namespace
