#include "common/reader.h"
#include "common/room.h"

#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>

static bool read_text(reader *in)
{
    static const char mark[] = "\xef\xbb\xbf";
    if (bytes_start_with(in, mark)) in->taken += strlen(mark);
    /* Its first line is a title, which can look like anything. */
    const bool is_boeing = looks_like_boeing(in);
    advance(in);
    if (is_boeing) return read_boeing(in);
    while (isspace(in->next)) {
        advance(in);
    }
    if (in->next == EOF) return reject(in, "the file is empty");
    if (in->next != '%' && !isdigit(in->next)) {
        return reject(in, "this is no Matrix Market, Rutherford-Boeing, DLMC, rocALUTION or "
                          "rocsparseio file; text must be ASCII or UTF-8");
    }
    if (read_matrix_market(in)) return true;
    if (isdigit(in->next)) return read_dlmc(in);
    return reject(in, "the first line must start with %%%%MatrixMarket");
}

bool read_any_format(reader *in)
{
    in->buffer = host_allocate(in->memory, BUFFER_BYTES, 1);
    if (bytes_start_with(in, "#rocALUTION")) return read_rocalution(in);
    if (bytes_start_with(in, "ROCSPARSEIO")) return read_rocsparseio(in);
    if (bytes_start_with(in, "%%NVAMGBinary")) {
        return reject(in, "this is AmgX's binary format; have AmgX write Matrix Market");
    }
    in->line = 1;
    return read_text(in) && !in->error;
}

void close_reader(reader *in)
{
    free(in->lines.items);
    free(in->offsets.items);
    free(in->indices.items);
    arena_adopt(in->memory, in->matrix.entries, free);
}

const char *read_entries(arena *memory, const char *path, matrix_entries *result)
{
    *result = (matrix_entries){0};
    const int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) return arena_text(memory, "%s: %s", path, strerror(errno));
    reader in = {.memory = memory, .path = path, .room = host_room()};
    read_file(&in, descriptor);
    close_reader(&in);
    if (!in.error) *result = in.matrix;
    return in.error;
}

const char *read_matrix(arena *memory, const char *path, matrix_file *result)
{
    arena temporary = {0};
    matrix_entries A;
    const char *error = read_entries(&temporary, path, &A);
    if (error) error = arena_text(memory, "%s", error);
    *result = (matrix_file){csr_from_triplets(memory, A.rows, A.cols, A.count, A.entries),
                            A.is_pattern, A.is_complex};
    arena_close(&temporary);
    return error;
}
