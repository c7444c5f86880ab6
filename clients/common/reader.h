/* What the readers of the formats share. Memory grows with what a file holds, never with what its
 * header promises. Each function that returns false has recorded why, unless it says otherwise. */
#pragma once

#include "common/read_matrix.h"

#include <stdio.h>

enum {
    LONGEST_WORD = 400,
    LARGEST_DIMENSION = 1 << 28,
    BUFFER_BYTES = 1 << 16
};
#define MOST_ENTRIES (1LL << 34)

typedef enum {
    GENERAL,
    SYMMETRIC,
    SKEW,
    HERMITIAN
} symmetry;

typedef struct {
    int64_t *items;
    int64_t count, capacity;
} integer_list;

typedef struct {
    arena *memory;
    const char *path;  /* for messages, with the member if it is an archive */
    const char *error; /* the first one; once it is set, the input seems to have ended */

    /* Bytes. */
    struct archive *source;
    unsigned char *buffer;
    size_t taken, filled; /* of the buffer */
    long long passed;     /* the bytes before it */

    /* Text. */
    long long line; /* 0 in a binary file */
    int next;       /* the first character not yet taken: '\n' for any line end, or EOF */
    char word[LONGEST_WORD + 1];

    /* The matrix. */
    matrix_entries matrix;
    int64_t capacity;
    double room; /* the bytes that it may take */
    symmetry symmetry;
    integer_list lines;            /* of the entries, until their symmetry is expanded */
    integer_list offsets, indices; /* which wait for their values */
} reader;

/* Records the error, and returns false. */
bool reject(reader *in, const char *cause, ...) __attribute__((format(printf, 2, 3)));

/* The same with libarchive's error. */
bool reject_packing(reader *in, struct archive *source);

/* Makes sure that the buffer has a byte. False at the end too. */
bool has_more_bytes(reader *in);

/* Whether the bytes not yet taken start so, as far as the buffer goes. */
bool bytes_start_with(reader *in, const char *text);

/* `what` names the thing in messages. */
bool read_bytes(reader *in, const char *what, void *to, size_t count);
bool read_binary(reader *in, const char *what, size_t size, int64_t least, int64_t most,
                 int64_t *value);

/* Text (reader_text.c). */

void advance(reader *in);

/* Skips blanks, and says whether only a comment or the line's end is left. */
bool at_line_end(reader *in);

/* Goes to the start of the following line. */
void skip_line(reader *in);

/* Goes to the next line that holds more than a comment. False, but no error, if there is none. */
bool next_line(reader *in);

/* Each takes the next word of the line. */
bool read_word(reader *in, const char *what);
bool read_integer(reader *in, const char *what, int64_t least, int64_t most, int64_t *value);
bool read_real(reader *in, const char *what, double *value);

/* The same for a word that is already in `word`. */
bool word_as_integer(reader *in, const char *what, int64_t least, int64_t most, int64_t *value);
bool word_as_real(reader *in, const char *what, double *value);

/* Rejects anything more on the line. */
bool finish_line(reader *in);

/* Entries (reader_entries.c). */

bool append_integer(reader *in, integer_list *list, int64_t value);

/* Whether that many entries can be held, sorted and made a matrix. */
bool has_room_for(reader *in, int64_t entries);

bool add_entry(reader *in, int64_t row, int64_t column, number value);

/* Mirrors the entries so far, unless they are the whole matrix. Later ones stay as they are. */
bool expand_symmetry(reader *in);

/* How a format reads its next integer and its next value. `state` is the format's own. */
typedef struct {
    bool (*integer)(reader *, void *state, const char *what, int64_t least, int64_t most,
                    int64_t *value);
    bool (*value)(reader *, void *state, number *value); /* null for a pattern */
    void *state;
} number_source;

/* CSR, CSC and their block forms, whose three arrays are read in turn. */
typedef struct {
    int64_t count; /* of entries, or blocks */
    int64_t base;
    int64_t block_rows, block_cols; /* 1 if there are no blocks */
    bool is_by_column, is_by_column_in_block;
    int64_t leading_diagonal; /* so many entries come before the first row's: the diagonal */
} compressed_form;
bool read_offsets(reader *in, const compressed_form *form, number_source from);
bool read_indices(reader *in, const compressed_form *form, number_source from);
bool read_values(reader *in, const compressed_form *form, number_source from);

/* The formats. Each leaves the entries in the reader. */

/* Finds the matrix in an open file, which it closes (read_archive.c). */
void read_file(reader *in, int descriptor);

/* From the source's current member (read_matrix.c). */
bool read_any_format(reader *in);

/* Frees all but the entries. */
void close_reader(reader *in);

/* False, but no error, if the comments at the start hold no banner. */
bool read_matrix_market(reader *in);

bool read_dlmc(reader *in);
bool read_rocalution(reader *in);
bool read_rocsparseio(reader *in);
bool looks_like_boeing(const reader *in);
bool read_boeing(reader *in);
