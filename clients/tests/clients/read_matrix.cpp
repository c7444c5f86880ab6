#include "clients/read_matrix.hpp"

namespace {

const std::string banner = "%%MatrixMarket matrix ";
const std::string general = banner + "coordinate real general\n";

// [1 0 2; 0 3 0], without its values.
const std::string rocalution =
    "#rocALUTION binary csr file\n" + bytes<int32_t>({10602, 2, 3, 3, 0, 2, 3, 0, 2, 1});

// The start of such a file from rocALUTION 3.2.
std::string wide_rocalution(int64_t entries)
{
    return "#rocALUTION binary csr file\n" + bytes<int32_t>({30200}) +
           bytes<int64_t>({2, 3, entries});
}

TEST_F(ReadMatrix, EveryFieldAndSymmetry)
{
    expect_matrix(general + "2 3 3\n2 2 3\n1 3 -2.5\n1 1 .5\n", {{0.5, 0, -2.5}, {0, 3, 0}});
    expect_matrix(general + "1 1 2\n1 1 3\n1 1 4\n", {{7}});
    expect_matrix(general + "0 0 0\n", {});
    expect_matrix(banner + "coordinate integer symmetric\n2 2 2\n1 1 1\n2 1 5\n", {{1, 5}, {5, 0}});
    expect_matrix(banner + "coordinate real symmetric\n2 2 1\n1 2 5\n", {{0, 5}, {5, 0}});
    expect_matrix(banner + "coordinate real skew-symmetric\n2 2 1\n2 1 5\n", {{0, -5}, {5, 0}});
    EXPECT_TRUE(expect_matrix(banner + "coordinate pattern general\n1 2 1\n1 2\n", {Numbers{0, 1}})
                    .is_pattern);
    EXPECT_TRUE(expect_matrix(banner + "coordinate complex hermitian\n2 2 1\n2 1 1 2\n",
                              {{0, {1, -2}}, {{1, 2}, 0}})
                    .is_complex);
}

TEST_F(ReadMatrix, ArraysGoColumnByColumn)
{
    expect_matrix(banner + "array real general\n2 2\n1\n2\n0\n4\n", {{1, 0}, {2, 4}});
    expect_matrix(banner + "array real symmetric\n2 2\n1\n2\n3\n", {{1, 2}, {2, 3}});
    expect_matrix(banner + "array real skew-symmetric\n3 3\n1\n2\n3\n",
                  {{0, -1, -2}, {1, 0, -3}, {2, 3, 0}});
    expect_matrix(banner + "array complex general\n1 1\n1 2\n", {{number(1, 2)}});
}

TEST_F(ReadMatrix, AFileAsPeopleSaveItReadsLikeACleanOne)
{
    const std::string spellings[] = {
        "\xef\xbb\xbf" + general + "1 2 1\n1 2 150",
        "%%MatrixMarket matrix coordinate real general\r\n% note\r\n\r\n1 2 1\r\n1 2 150\r\n",
        "%%MatrixMarket matrix coordinate real general\r1 2 1\r1 2 150\r",
        "\n %%matrixmarket  MATRIX\tCoordinate Real GENERAL \n\n 1\t2\t1\n\n\t1 2  1.5D+02 \n\n",
        general + "1 2 1 % sizes\n% between\n1.0 2e0 +1.5E2 % entry\n% after",
        "%%MatrixMarket\u00a0matrix coordinate real general\n% \u00b5\n1 2 1\n1 2\u00a0150\n",
    };
    for (const std::string &content : spellings) {
        expect_matrix(content, {Numbers{0, 150}});
    }
}

TEST_F(ReadMatrix, ASymmetryMayStandOverBothTriangles)
{
    const std::string symmetric = banner + "coordinate  real symmetric\n";
    expect_matrix(symmetric +
                      "3 3 9\n1 1 4\n2 1 1\n3 1 2\n1 2 1\n2 2 5\n3 2 3\n1 3 2\n2 3 3\n3 3 9\n",
                  {{4, 1, 2}, {1, 5, 3}, {2, 3, 9}});
    expect_matrix(banner + "coordinate complex Hermitian\n2 2 2\n2 1 1 2\n1 2 1 -2\n",
                  {{0, {1, -2}}, {{1, 2}, 0}});
    expect_matrix(banner + "coordinate complex symmetric\n2 2 2\n2 1 1 2\n1 2 1 2\n",
                  {{0, {1, 2}}, {{1, 2}, 0}});
    expect_matrix(banner + "coordinate real skew-symmetric\n2 2 2\n2 1 5\n1 2 -5\n",
                  {{0, -5}, {5, 0}});
    expect_matrix(banner + "coordinate pattern symmetric\n2 2 2\n2 1\n1 2\n", {{0, 1}, {1, 0}});
    // Duplicates add up first, rounding is no fault, and each pair may come on either side.
    expect_matrix(symmetric + "2 2 3\n2 1 1\n1 2 3\n2 1 2\n", {{0, 3}, {3, 0}});
    expect_matrix(symmetric + "2 2 2\n2 1 1\n1 2 1.0000001\n", {{0, 1.0000001}, {1, 0}});
    expect_matrix(symmetric + "3 3 2\n2 1 1\n2 3 2\n", {{0, 1, 0}, {1, 0, 2}, {0, 2, 0}});

    expect_error(symmetric + "3 3 3\n2 1 1\n3 1 2\n1 2 1\n", ":4: the file has both triangles");
    expect_error(banner + "coordinate complex hermitian\n2 2 2\n2 1 1 2\n1 2 1 2\n",
                 ":4: the file has");
    expect_error(banner + "coordinate real skew-symmetric\n2 2 2\n2 1 5\n1 2 5\n",
                 ":4: the file has");
}

TEST_F(ReadMatrix, AnAmgxSystemGivesItsMatrix)
{
    const std::string entries = "2 2 3\n1 1 4\n2 1 1\n2 2 5\n";
    const std::vector<Numbers> L = {{4, 0}, {1, 5}};
    expect_matrix(general + "%%AMGX rhs\n" + entries + "2\n7\n8\n", L);
    expect_matrix(general + "%%AMGX sorted rhs\n" + entries + "7\n8\n", L);
    expect_matrix(general + "%%NVAMG 1 1 rhs solution\n% note\n" + entries + "2\n7\n8\n2\n0\n0\n",
                  L);
    expect_matrix(general + "%%amgx base0 diagonal solution\n2 2 1\n1 0 1\n4 \n5 \n2\n0\n0\n", L);
    expect_matrix(general + "% AMGX rhs is only a remark\n" + entries, L);
    expect_matrix(general + "%%NVAMG 2 2 diagonal rhs\n4 4 4\n3 1 1\n3 2 2\n4 1 3\n4 2 4\n"
                            "5 6 7 8\n9 10 11 12\n4\n1\n1\n1\n1\n",
                  {{5, 6, 0, 0}, {7, 8, 0, 0}, {1, 2, 9, 10}, {3, 4, 11, 12}});
    expect_matrix(banner + "coordinate complex hermitian\n%%AMGX diagonal rhs\n2 2 1\n2 1 1 2\n"
                           "3 0\n4 0\n2\n1 1\n1 1\n",
                  {{3, {1, -2}}, {{1, 2}, 4}});

    expect_error(general + "%%AMGX rhs\n" + entries + "2\n7\n",
                 ":8: the file ends where a value of the right-hand side should be");
    expect_error(general + "%%AMGX rhs\n" + entries + "2\n7\n8\n9\n", ":10: there are more");
    expect_error(general + "%%AMGX diagonal\n2 2 0\n1\n",
                 ":4: the file ends where a value of the diag");
    expect_error(general + "%%AMGX 2\n3 3 0\n", ":3: the rows and columns make no whole blocks");
    expect_error("%%NVAMGBinary\n", ": this is AmgX's binary format");
}

TEST_F(ReadMatrix, BlocksOfAPatternAreFull)
{
    EXPECT_TRUE(expect_matrix("% note\n4 6 6\n2 3\n0 0 1\n1\n",
                              {Numbers(6), Numbers(6), {0, 0, 0, 1, 1, 1}, {0, 0, 0, 1, 1, 1}})
                    .is_pattern);
    expect_error("5 6 6\n2 3\n", ":2: the rows, columns and entries make no whole blocks of 2 x 3");
    expect_error("4 6 6\n2 3\n0 0 1\n2\n", ":4: a column is 2; it must be from 0 to 1");
    expect_error("2 2 1\n1 1 1.5\n", ":2: a .bsmtx file has two numbers here, and a Matrix Market");
    expect_error("131072 131072 17179869184\n131072 131072\n0 1\n0\n", ":4: the host has no room");
}

TEST_F(ReadMatrix, RocalutionWithWideSizes)
{
    expect_matrix(wide_rocalution(3) + bytes<int32_t>({0, 2, 3, 0, 2, 1}) +
                      bytes<double>({1, 2, 3}),
                  {{1, 0, 2}, {0, 3, 0}});

    // Offsets are wide from 2^31 entries on, and columns never.
    const std::string most_narrow =
        wide_rocalution(INT32_MAX) + bytes<int32_t>({0, 2, INT32_MAX, 0, 7});
    EXPECT_EQ(error_for(most_narrow), ": a column, at byte 72, is 7; it must be from 0 to 2");
    const int64_t many = int64_t{1} << 31;
    const std::string least_wide =
        wide_rocalution(many) + bytes<int64_t>({0, 2, many}) + bytes<int32_t>({0, 7});
    EXPECT_EQ(error_for(least_wide), ": a column, at byte 84, is 7; it must be from 0 to 2");
}

TEST_F(ReadMatrix, SmtxAndRocalution)
{
    EXPECT_TRUE(expect_matrix("2, 3, 3\n0 2 3 \n2 0 1 \n", {{1, 0, 1}, {0, 1, 0}}).is_pattern);
    EXPECT_FALSE(
        expect_matrix(rocalution + bytes<double>({1, 2, 3}), {{1, 0, 2}, {0, 3, 0}}).is_complex);
    EXPECT_TRUE(expect_matrix(rocalution + bytes<double>({1, 2, 3, 4, 5, 6}),
                              {{{1, 2}, 0, {3, 4}}, {0, {5, 6}, 0}})
                    .is_complex);
}

TEST_F(ReadMatrix, ABadFileGetsItsLineAndTheCause)
{
    const std::pair<std::string, std::string> cases[] = {
        {"", ":1: the file is empty"},
        {"% hello\n", ":1: the first line must start with %%MatrixMarket"},
        {banner + "coordinate octal general\n", ":1: the field is 'octal'"},
        {general + "2 2 1\n3 1 1\n", ":3: the row is 3; it must be from 1 to 2"},
        {general + "2 2 1\n1 0 1\n", ":3: the column is 0; it must be from 1 to 2"},
        {general + "2 2 1\n1 1 1,5\n", ":3: the value is '1,5', which is no number"},
        {general + "2 2 1\n1 1 \x1b[2J\n", ":3: the value is '?[2J', which is no number"},
        {general + "2 2 1\n1 1 1e999\n", ":3: the value is 1e999, too large"},
        {general + "2 2 1\n1 1\n", ":3: the line ends where the value should be"},
        {general + "2 2 1\n1 1 1 2\n", ":3: the line goes on with '2'"},
        {general + "2 2 1\n1 1 1\n2 2 2\n", ":4: there are more entries than the header promises"},
        {general + "9 9 17179869184\n1 1 1\n", ":3: the file ends after 1 of the 17179869184"},
        {general + "9 9 17179869185\n", ":2: the entry count is 17179869185; it must be from 0 to"},
        {general + "9000000000 1 0\n", ":2: the row count is 9000000000; it must be from 0 to"},
        {banner + "array real general\n100000 100000\n1\n", ":3: the file ends after 1 of"},
        {banner + "array real general\n200000 200000\n1\n",
         ":2: the array has 40000000000 entries"},
        {banner + "coordinate real symmetric\n2 3 0\n", ":2: a matrix with symmetry must be"},
        {banner + "coordinate real symmetric\n2 2 2\n2 1 1\n1 2 3\n",
         ":4: the file has both triangles, but row 1, column 2 does not mirror row 2, column 1"},
        {"2, 2, 2\n0 2 1\n0 1\n", ":2: an offset is 1; it must be from 2 to 2"},
        {"200000000, 2, 9999999999\n0 2\n", ":2: the file ends where an offset should be"},
        {"2, 2, 99999999999\n", ":1: the entry count is over the limit of 17179869184"},
        {"1, 2, 2\n0 2\n0 2\n", ":3: a column is 2; it must be from 0 to 1"},
        {rocalution + bytes<double>({1, 2}), ": the file ends at byte 84, where a value should be"},
        {rocalution + bytes<double>({1, 2, 3, 4}), ": the file ends at byte 100"},
    };
    for (const auto &[content, message] : cases) {
        expect_error(content, message);
    }
    matrix_file file{};
    EXPECT_STREQ(read_matrix(memory, "/no/such.mtx", &file),
                 "/no/such.mtx: No such file or directory");
}

TEST_F(ReadMatrix, NoTruncationOfACompressedFilePasses)
{
    for (const std::string &content :
         {general + "2 2 2\n1 1 1.25\n2 2 3.75\n", rocalution + bytes<double>({1, 2, 3})}) {
        const std::string whole = gzipped(content);
        for (size_t length = 0; length < whole.size(); ++length) {
            EXPECT_NE(error_for(whole.substr(0, length)), "no error") << length << " bytes";
        }
    }
}

} // namespace
