#include "clients/read_matrix.hpp"

namespace {

enum : int64_t {
    I32,
    I64,
    F32,
    F64,
    C32,
    C64,
    I8,
    F16
};

// What follows the name's end is garbage.
std::string object(const std::vector<int64_t> &fields)
{
    return std::string("ROCSPARSEIO.1\0\0\0A\0", 18) + std::string(510, '\xcd') + bytes(fields);
}

template <class T>
std::string array(const std::vector<T> &items)
{
    return bytes<uint64_t>({sizeof(T), items.size()}) + bytes(items);
}

const auto ints = array<int32_t>;
const auto doubles = array<double>;
const std::vector<Numbers> A = {{1, 0, 2}, {0, 3, 0}};

TEST_F(ReadMatrix, RocsparseioInEveryLayout)
{
    expect_matrix(object({1, 0, 2, 3, F64}) + bytes<double>({1, 0, 2, 0, 3, 0}), A);
    expect_matrix(object({1, 1, 2, 3, I8}) + bytes<int8_t>({1, 0, 0, 3, 2, 0}), A);
    expect_matrix(object({2, 0, 2, 3, 3, I64, I32, F32, 0}) + array<int64_t>({0, 2, 3}) +
                      ints({2, 0, 1}) + array<float>({2, 1, 3}) + "another object",
                  A);
    expect_matrix(object({2, 1, 2, 3, 3, I32, I32, I64, 1}) + ints({1, 2, 3, 4}) + ints({1, 2, 1}) +
                      array<int64_t>({1, 3, 2}),
                  A);
    expect_matrix(object({4, 2, 3, 3, I32, I64, F16, 1}) + ints({2, 1, 1}) +
                      array<int64_t>({2, 1, 3}) + array<uint16_t>({0x4200, 0x3c00, 0x4000}),
                  A);
    expect_matrix(object({5, 2, 3, 2, I32, F64, 0}) + ints({0, 2}) + doubles({1, 3, 2, 0}), A);
    expect_matrix(object({6, 2, 3, 2, I32, F64, 0}) + ints({0, 1, 2, -1}) + doubles({1, 3, 2, 0}),
                  A);
    expect_matrix(object({7, 2, 3, 1, I32, I32, F64, 0, 1, I32, F64, 1}) + ints({0}) + ints({2}) +
                      doubles({2}) + ints({1, 2}) + doubles({1, 3}),
                  A);
    expect_matrix(object({8, 0, 2, 2, 3, I32, I32, F64, 0}) + ints({2, 2, 3}) + ints({0, 0, 0}) +
                      doubles({4, 5, 1}),
                  {{4, 0}, {1, 5}});
    EXPECT_TRUE(expect_matrix(object({4, 1, 1, 1, I32, I32, C32, 0}) + ints({0}) + ints({0}) +
                                  array<std::complex<float>>({{1, 2}}),
                              {{number(1, 2)}})
                    .is_complex);
}

TEST_F(ReadMatrix, RocsparseioBlocksGoEitherWay)
{
    const std::vector<Numbers> B = {{0, 0, 0, 1, 2, 3}, {0, 0, 0, 4, 5, 6}};
    expect_matrix(object({3, 0, 0, 1, 2, 1, 2, 3, I32, I32, F64, 0}) + ints({0, 1}) + ints({1}) +
                      doubles({1, 2, 3, 4, 5, 6}),
                  B);
    expect_matrix(object({3, 1, 1, 1, 2, 1, 2, 3, I32, I32, F64, 0}) + ints({0, 0, 1}) + ints({0}) +
                      doubles({1, 4, 2, 5, 3, 6}),
                  B);
}

TEST_F(ReadMatrix, ABadRocsparseioFileGetsItsByteAndTheCause)
{
    const std::string start = object({4, 2, 3, 1, I32, I32, F64, 0});
    expect_error(start + ints({2}), ": a row, at byte 608, is 2; it must be from 0 to 1");
    expect_error(start + ints({0, 1}), ": the length of an array, at byte 600, is 2");
    expect_error(object({4, 2, 3, 1, F32}), ": the code of an index type, at byte 560, is 2");
    expect_error(object({9}), ": the kind of object is 9");
    expect_error(start.substr(0, 16) + bytes<int64_t>({0, F64, 1}) + std::string(520, '\0'),
                 ": the first object is a dense vector");
    const std::string whole = start + ints({0}) + ints({0}) + doubles({1});
    for (size_t length = 520; length < whole.size(); ++length) {
        expect_error(whole.substr(0, length), ": the file ends at byte");
    }
}

} // namespace
