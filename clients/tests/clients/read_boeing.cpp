#include "clients/read_matrix.hpp"

namespace {

// The lines after the formats are the body.
std::string boeing(const std::string &type_and_sizes, const std::string &formats,
                   const std::string &body, const std::string &right_side_lines = "")
{
    return "1% a title, which is any text\n             3             1             1             "
           "1" +
           right_side_lines + "\n" + type_and_sizes + "             0\n" + formats + "\n" + body;
}

std::string one_value(const std::string &format, const std::string &field)
{
    return boeing("rua 1 1 1", "(2I2) (1I2) " + format, " 1 2\n 1\n" + field + "\n");
}

TEST_F(ReadMatrix, BoeingOfEveryType)
{
    const std::string formats = "(3I2)           (3I2)           (4F4.1)";
    expect_matrix(boeing("RRA 3 2 3", formats, " 1 3 4\n 1 3 2\n 1.0 2.0 3.0\n"),
                  {{1, 0}, {0, 3}, {2, 0}});
    const std::string lower = " 1 2 2\n 2\n";
    expect_matrix(boeing("rsa 2 2 1", formats, lower + " 5.0\n"), {{0, 5}, {5, 0}});
    expect_matrix(boeing("rza 2 2 1", formats, lower + " 5.0\n"), {{0, -5}, {5, 0}});
    expect_matrix(boeing("iua 2 2 1", "(3I2) (3I2) (8I3)", lower + " -7\n"), {{0, 0}, {-7, 0}});
    EXPECT_TRUE(expect_matrix(boeing("CHA 2 2 1", formats, lower + " 1.0 2.0\n"),
                              {{0, {1, -2}}, {{1, 2}, 0}})
                    .is_complex);
    EXPECT_TRUE(
        expect_matrix(boeing("psa 2 2 1", "(3I2) (3I2)", lower), {{0, 1}, {1, 0}}).is_pattern);
    expect_matrix(boeing("rua 2 2 0", formats, " 1 1 1\n"), {Numbers(2), Numbers(2)});
    expect_matrix(
        boeing("RUA 2 2 1", formats + " (4F4.1)", "F  1  0\n" + lower + " 5.0\n 1.0 1.0\n", " 1"),
        {{0, 0}, {5, 0}});
}

TEST_F(ReadMatrix, BoeingFieldsMayTouchOrIgnoreTheirWidth)
{
    expect_matrix(
        boeing("RUA 2 2 3", "(3I1) (2I1) (1P2D9.2)", "134\n12\n2\n-1.00D+00-2.50D+01\n 3.00D+00\n"),
        {{-1, 0}, {-25, 3}});
    expect_matrix(boeing("RUA 2 2 3", "(16I5) (16I5) (3E25.16)", "1 3 4\n1 2 2\n-1 -25.0 3e0"),
                  {{-1, 0}, {-25, 3}});
    // Cards may have serial numbers after their fields.
    expect_matrix(one_value("(1F4.1)", " 2.5    00000060"), {{2.5}});
}

TEST_F(ReadMatrix, BoeingNumbersAreFortrans)
{
    const std::tuple<std::string, std::string, double> cases[] = {
        {"(1P,4D20.12)", "  1.500000000000D+02", 150},
        {"(1P4E10.3)", "     1.500", 0.15},
        {"(-1P,4F10.3)", "     1.500", 15},
        {"(8F10.2)", "       150", 1.5},
        {"(4E10.3)", " 0.150-100", 0.15e-100},
        {"(4E10.3)", " 0.150E 02", 15},
        {"(3(1X,1PE9.2))", "  1.50E+01", 15},
        {"( 4es12.3e3 )", "  1.500E+001", 15},
        {"(4E10.3)", "         4", 4},
    };
    for (const auto &[format, field, value] : cases) {
        expect_matrix(one_value(format, field), {{value}});
    }
}

TEST_F(ReadMatrix, ABadBoeingFileGetsItsLineAndTheCause)
{
    const std::string formats = "(3I2) (3I2) (4F4.1)";
    expect_error(boeing("RSE 2 2 1", formats, ""), ":3: the type is RSE: this is a list of finite");
    expect_error(boeing("RXA 2 2 1", formats, ""), ":3: the type is 'RXA'");
    expect_error(boeing("RSA 2 3 1", formats, ""), ":3: a matrix with symmetry must be square");
    expect_error(boeing("RUA 2 2 1", "(3I2) (3I2)", ""), ":4: the format of the values is missing");
    expect_error(one_value("(I2,F4.1)", ""), ":4: the format of the values is (I2,F4.1); it must");
    expect_error(boeing("RUA 2 2 1", formats, " 0 1 1\n"), ":5: the first offset is 0");
    expect_error(boeing("RUA 2 2 1", formats, " 1 2 2\n 3\n"),
                 ":6: a row is 3; it must be from 1 to 2");
    expect_error(boeing("RUA 2 2 2", formats, " 1 2 3\n 1 2\n 1.0\n"),
                 ":7: the line has no number");
    expect_error(one_value("(1F4.1)", " 1,5"), ":7: a value is '1,5', which is no number");
    const std::string whole = one_value("(1E10.3)", " 0.150E+02");
    for (size_t length = 0; length + 1 < whole.size(); ++length) {
        EXPECT_NE(error_for(whole.substr(0, length)), "no error") << length << " bytes";
    }
}

} // namespace
