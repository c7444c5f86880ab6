/* Rutherford-Boeing, and Harwell-Boeing before it: a title, the number of lines, the type and
 * sizes, and three Fortran formats; then CSC offsets, rows and values, counted from 1. A fifth line
 * of the header announces right-hand sides, which are left unread. */
#include "common/reader.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum {
    LONGEST_LINE = 4096,
    MOST_FIELDS = 1024
};

/* A format such as (1P,4D20.12): on each line, so many fields of one width. */
typedef struct {
    long repeats, width, decimals, scale;
    long gap; /* the columns that nX skips before each field */
    long indent;
} fortran_format;

/* One of the three arrays, each of which starts on a new line. */
typedef struct {
    fortran_format format;
    int64_t left;       /* fields of the array */
    long on_line;       /* those of the current line that are left */
    bool has_gaps;      /* the line's fields are its words, whatever their columns */
    bool is_in_columns; /* every line so far has been as long as the format makes it */
    const char *rest;
    char line[LONGEST_LINE + 1];
} card_reader;

/* The start of the line after the one at `at`, in the buffer. */
static size_t after_line(const reader *in, size_t at)
{
    while (at < in->filled && in->buffer[at] != '\n' && in->buffer[at] != '\r') {
        ++at;
    }
    const bool is_pair = at + 1 < in->filled && memcmp(in->buffer + at, "\r\n", 2) == 0;
    return at + (is_pair ? 2 : 1);
}

static int first_on_line(const reader *in, size_t at)
{
    while (at < in->filled && isblank(in->buffer[at])) {
        ++at;
    }
    return at < in->filled ? in->buffer[at] : EOF;
}

bool looks_like_boeing(const reader *in)
{
    const size_t third = after_line(in, after_line(in, in->taken));
    return isalpha(first_on_line(in, third)) && first_on_line(in, after_line(in, third)) == '(';
}

/* Leaves the reader at the line's end, so that messages have its number. */
static bool take_line(reader *in, const char *what, char *line)
{
    skip_line(in);
    if (in->next == EOF) return reject(in, "the file ends where %s should be", what);
    size_t length = 0;
    for (; in->next != '\n' && in->next != EOF; advance(in)) {
        if (length == LONGEST_LINE) return reject(in, "the line is over %d long", LONGEST_LINE);
        line[length++] = (char)(in->next ? in->next : '?');
    }
    line[length] = '\0';
    return !in->error;
}

/* Formats. */

/* The digits at *text, or `otherwise` if there are none. */
static long take_count(const char **text, long otherwise)
{
    if (!isdigit((unsigned char)**text)) return otherwise;
    long count = 0;
    for (; isdigit((unsigned char)**text); ++*text) {
        if (count <= LONGEST_LINE) count = 10 * count + **text - '0';
    }
    return count;
}

/* Takes a count and then the letter, as in 1P or 2X, and a comma after that. */
static long take_prefix(const char **text, char letter)
{
    const char *c = *text + (**text == '-' || **text == '+');
    const long count = take_count(&c, 1);
    if (*c != letter) return 0;
    const long sign = **text == '-' ? -1 : 1;
    *text = c + (c[1] == ',' ? 2 : 1);
    return sign * count;
}

/* The text is in capitals and has no blanks. The field may be in a group: (3(1X,1PE24.16)). */
static bool parse_format(const char *c, fortran_format *format)
{
    *format = (fortran_format){0};
    ++c;
    format->indent = take_prefix(&c, 'X');
    format->scale = take_prefix(&c, 'P');
    format->repeats = take_count(&c, 1);
    const bool is_group = *c == '(';
    if (is_group) {
        ++c;
        format->gap = take_prefix(&c, 'X');
        const long scale = take_prefix(&c, 'P');
        if (scale != 0) format->scale = scale;
        const long repeats = take_count(&c, 1);
        if (repeats != 1 && format->gap != 0) return false;
        format->repeats *= repeats;
    }
    const char letter = *c++;
    if (!letter || !strchr("IEDFG", letter)) return false;
    if (letter == 'E' && (*c == 'S' || *c == 'N')) ++c;
    format->width = take_count(&c, 0);
    if (*c == '.') ++c;
    format->decimals = take_count(&c, 0);
    if (letter == 'I') format->scale = 0;
    if (letter != 'F') format->decimals = 0;
    if (*c == 'E') ++c; /* and the digits of the exponent, which matter only in writing */
    take_count(&c, 0);
    return strcmp(c, is_group ? "))" : ")") == 0 && format->repeats >= 1 &&
           format->repeats <= MOST_FIELDS && format->width >= 1 &&
           format->width <= LONGEST_WORD / 2 && format->gap >= 0 && format->indent >= 0;
}

static bool read_format(reader *in, const char *what, fortran_format *format)
{
    if (at_line_end(in) || in->next != '(') return reject(in, "the format of %s is missing", what);
    int length = 0;
    int depth = 0;
    do {
        depth += (in->next == '(') - (in->next == ')');
        if (!isblank(in->next)) in->word[length++] = (char)(in->next ? toupper(in->next) : '?');
        advance(in);
    } while (depth > 0 && length < LONGEST_WORD && in->next != '\n' && in->next != EOF);
    in->word[length] = '\0';
    if (parse_format(in->word, format)) return true;
    return reject(in, "the format of %s is %s; it must repeat one field, as (1P,4E20.12) does",
                  what, in->word);
}

/* Fields. */

static long count_words(const char *line)
{
    long count = 0;
    for (const char *c = line; *c; ++c) {
        count += !isblank((unsigned char)*c) && (c == line || isblank((unsigned char)c[-1]));
    }
    return count;
}

/* Programs in C often keep to a format's count but not to its width. So if a line has as many
 * words as fields, those are the fields. Otherwise some touch, and the columns decide. */
static bool start_line(reader *in, card_reader *cards, const char *what)
{
    const fortran_format *format = &cards->format;
    do {
        if (!take_line(in, what, cards->line)) return false;
    } while (count_words(cards->line) == 0);
    cards->on_line = cards->left < format->repeats ? (long)cards->left : format->repeats;
    const size_t edge = (size_t)(format->indent + cards->on_line * (format->gap + format->width));
    if (strlen(cards->line) < edge) {
        /* Fortran fills each field to its right edge. */
        if (in->next == EOF && cards->is_in_columns) {
            return reject(in, "the file ends in the middle of a line");
        }
        cards->is_in_columns = false;
    }
    cards->has_gaps = count_words(cards->line) == cards->on_line;
    cards->rest = cards->line + (cards->has_gaps ? 0 : strnlen(cards->line, format->indent));
    return true;
}

/* Into the reader's word, without blanks. */
static bool take_field(reader *in, card_reader *cards, const char *what)
{
    if (cards->on_line == 0 && !start_line(in, cards, what)) return false;
    const char *c = cards->rest;
    c += cards->has_gaps ? strspn(c, " \t") : strnlen(c, cards->format.gap);
    const size_t width = cards->has_gaps ? strcspn(c, " \t") : strnlen(c, cards->format.width);
    if (width > LONGEST_WORD / 2) return reject(in, "%s is too long", what);
    cards->rest = c + width;
    --cards->on_line;
    --cards->left;

    size_t length = 0;
    for (; c < cards->rest; ++c) {
        if (!isblank((unsigned char)*c)) {
            in->word[length++] = *c;
        } else if (length > 0 && strchr("EeDd", in->word[length - 1])) {
            in->word[length++] = '+'; /* old compilers wrote 1.5E 02 */
        } else if (length > 0 && c + strspn(c, " \t") < cards->rest) {
            return reject(in, "%s is not in the columns that the header's format gives it", what);
        }
    }
    in->word[length] = '\0';
    if (length == 0) return reject(in, "the line has no number where %s should be", what);
    return true;
}

static bool read_index(reader *in, void *cards, const char *what, int64_t least, int64_t most,
                       int64_t *value)
{
    return take_field(in, cards, what) && word_as_integer(in, what, least, most, value);
}

/* In Fortran an exponent needs no letter, and a number without one has been multiplied by the
 * format's power of ten. One with no point has the decimals of an F format. Under the other formats
 * Fortran never writes such a number, so it is from C's %g and means what it says. */
static bool read_part(reader *in, card_reader *cards, double *value)
{
    if (!take_field(in, cards, "a value")) return false;
    const size_t sign = strspn(in->word, "+-");
    const size_t end = sign + strspn(in->word + sign, "0123456789.");
    const char *power = in->word + end + (in->word[end] && strchr("EeDdQq", in->word[end]));
    char *after = NULL;
    long exponent = strtol(power, &after, 10);
    const bool is_plain = !in->word[end];
    if (end == sign || *after || (!is_plain && after == power) || labs(exponent / 2) > 50000) {
        return word_as_real(in, "a value", value); /* Inf, NaN or an error */
    }
    const bool has_point = memchr(in->word, '.', end) != NULL;
    if (is_plain && (has_point || cards->format.decimals > 0)) exponent = -cards->format.scale;
    if (!has_point) exponent -= cards->format.decimals;
    snprintf(in->word + end, sizeof in->word - end, "e%ld", exponent);
    return word_as_real(in, "a value", value);
}

static bool read_value(reader *in, void *cards, number *value)
{
    double real = 0;
    double imaginary = 0;
    if (!read_part(in, cards, &real)) return false;
    if (in->matrix.is_complex && !read_part(in, cards, &imaginary)) return false;
    *value = make_number(real, imaginary);
    return true;
}

static number_source start_array(card_reader *cards, fortran_format format, int64_t fields)
{
    cards->format = format;
    cards->left = fields;
    cards->on_line = 0;
    return (number_source){read_index, read_value, cards};
}

/* The header. */

/* Those of the whole, of the three arrays, and of any right-hand sides. */
static bool read_line_counts(reader *in, bool *has_right_sides)
{
    int64_t count = 0;
    skip_line(in);
    for (int i = 0; i < 5 && !at_line_end(in); ++i) {
        if (!read_integer(in, "a number of lines", 0, 2 * MOST_ENTRIES, &count)) return false;
        *has_right_sides = i == 4 && count > 0;
    }
    return true;
}

static bool read_type(reader *in)
{
    skip_line(in);
    if (!read_word(in, "the type")) return false;
    char type[4] = "";
    for (size_t i = 0; i < 3 && in->word[i]; ++i) {
        type[i] = (char)toupper((unsigned char)in->word[i]);
    }
    if (strlen(in->word) != 3 || !strchr("RCIPQ", type[0]) || !strchr("SUHZR", type[1]) ||
        !strchr("AE", type[2])) {
        return reject(in,
                      "the type is '%s'; it must be one of RCIPQ, one of SUHZR and then A, as RUA",
                      in->word);
    }
    if (type[2] == 'E') {
        return reject(in, "the type is %s: this is a list of finite elements; assemble it first",
                      in->word);
    }
    in->matrix.is_complex = type[0] == 'C';
    in->matrix.is_pattern = type[0] == 'P' || type[0] == 'Q';
    if (type[1] == 'S') in->symmetry = SYMMETRIC;
    if (type[1] == 'H') in->symmetry = HERMITIAN;
    if (type[1] == 'Z') in->symmetry = SKEW;
    return true;
}

bool read_boeing(reader *in)
{
    matrix_entries *A = &in->matrix;
    compressed_form form = {.base = 1, .block_rows = 1, .block_cols = 1, .is_by_column = true};
    bool has_right_sides = false;
    if (!read_line_counts(in, &has_right_sides) || !read_type(in) ||
        !read_integer(in, "the row count", 0, LARGEST_DIMENSION, &A->rows) ||
        !read_integer(in, "the column count", 0, LARGEST_DIMENSION, &A->cols) ||
        !read_integer(in, "the entry count", 0, MOST_ENTRIES, &form.count)) {
        return false;
    }
    if (in->symmetry != GENERAL && A->rows != A->cols) {
        return reject(in, "a matrix with symmetry must be square");
    }
    skip_line(in);
    fortran_format offsets = {0};
    fortran_format rows = {0};
    fortran_format values = {0};
    const bool has_values = !A->is_pattern && form.count > 0;
    if (!read_format(in, "the offsets", &offsets) ||
        (form.count > 0 && !read_format(in, "the rows", &rows)) ||
        (has_values && !read_format(in, "the values", &values))) {
        return false;
    }
    if (has_right_sides) skip_line(in);

    card_reader cards = {.is_in_columns = true};
    if (!read_offsets(in, &form, start_array(&cards, offsets, A->cols + 1)) ||
        !read_indices(in, &form, start_array(&cards, rows, form.count))) {
        return false;
    }
    number_source source = start_array(&cards, values, form.count * (A->is_complex ? 2 : 1));
    if (!has_values) source.value = NULL;
    return read_values(in, &form, source) && expand_symmetry(in);
}
