/* libFuzzer's target for the matrix readers; scripts/fuzz builds and runs it. Any input must give
 * either a printable message or a valid matrix. */
#define _GNU_SOURCE /* for memfd_create */
#include "common/reader.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

static void require(bool holds, const char *what)
{
    if (holds) return;
    fprintf(stderr, "broken: %s\n", what);
    abort();
}

static int file_with(const uint8_t *data, size_t size)
{
    const int file = memfd_create("input", 0);
    require(pwrite(file, data, size, 0) == (ssize_t)size, "a file takes it");
    return file;
}

static void check_matrix(arena *memory, const matrix_entries *in)
{
    require(in->rows >= 0 && in->rows <= LARGEST_DIMENSION, "the rows are within the limit");
    require(in->cols >= 0 && in->cols <= LARGEST_DIMENSION, "the columns are within the limit");
    for (const triplet *entry = in->entries; entry != in->entries + in->count; ++entry) {
        require(entry->row >= 0 && entry->row < in->rows, "each row is inside the matrix");
        require(entry->column >= 0 && entry->column < in->cols, "each column is inside the matrix");
    }
    if (in->rows > 1 << 12) return; /* the offsets of empty rows would take all the time */
    const host_csr A = csr_from_triplets(memory, in->rows, in->cols, in->count, in->entries);
    require(A.offsets[A.rows] == A.nnz && A.nnz <= in->count, "the offsets end at the count");
    for (int64_t row = 0; row < A.rows; ++row) {
        for (int64_t entry = A.offsets[row] + 1; entry < A.offsets[row + 1]; ++entry) {
            require(A.columns[entry - 1] < A.columns[entry], "each row ascends");
        }
    }
}

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t most);

/* Faults hide at the ends of ranges, so half of the changes add or take 1 from a digit, or from a
 * small byte of a binary file. */
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t most, unsigned seed)
{
    for (size_t i = 0; seed % 2 == 0 && i < size; ++i) {
        uint8_t *byte = &data[(seed / 4 + i) % size];
        if (!isdigit(*byte) && (*byte == 0 || *byte > 8)) continue;
        *byte += seed % 4 == 0 ? 1 : -1;
        return size;
    }
    return LLVMFuzzerMutate(data, size, most);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    arena memory = {0};
    reader in = {.memory = &memory, .path = "input", .room = 1 << 22};
    read_file(&in, file_with(data, size));
    close_reader(&in);
    for (const char *c = in.error; c && *c; ++c) {
        require(isprint((unsigned char)*c), "the message is printable");
    }
    if (!in.error && in.matrix.entries) check_matrix(&memory, &in.matrix);
    arena_close(&memory);
    return 0;
}
