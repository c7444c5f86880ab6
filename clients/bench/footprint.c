/* Refuses a job that cannot fit, before it takes any memory. These figures count only the largest
 * arrays, so that no job is refused that would fit. The arena checks each large allocation too. */
#include "bench/family.h"
#include "common/room.h"

#include <math.h>

enum {
    HOST_INDEX = 8,
    HOST_VALUE = 16,
    CHECKED_VALUE = 40, /* what is expected, its leeway, and what was found */
    DEVICE_INDEX = 4
};

typedef struct {
    double host, device;
    double uploading; /* on the host, while the matrix goes to the device */
} footprint;

static double device_value_bytes(const options *set)
{
    static const double sizes[] = {4, 8, 8, 16};
    return option_given(set, "datatype") ? 1 : sizes[option_choice(set, "precision")];
}

static bool uploads_values(const options *set)
{
    return !FUNCTION_IS(set, "*sort", "csr2coo", "coo2csr");
}

static double dense_columns(const options *set)
{
    return (double)option_integer(set, FUNCTION_IS(set, "gemmi") ? "sizem" : "sizen");
}

/* The dense operands and results, in values. */
static double dense_values(const options *set, matrix_size A)
{
    const double depth = (double)option_integer(set, "sizek");
    switch (family_of(set)) {
    case VECTOR_PRODUCT: return A.rows + A.cols;
    case DENSE_PRODUCT: return (A.rows + A.cols) * dense_columns(set);
    case SAMPLED_PRODUCT: return (A.rows + A.cols) * depth;
    case SOLVE_OF_ONE: return 2 * A.rows;
    case SOLVE_OF_MANY: return 2 * A.rows * depth;
    case DENSE_CONVERSION: return A.rows * A.cols;
    default: return 0;
    }
}

/* The values of the result that a reference is made for. */
static double checked_values(const options *set, matrix_size A)
{
    const double least_side = fmin(A.rows, A.cols);
    switch (family_of(set)) {
    case VECTOR_PRODUCT: return least_side;
    case DENSE_PRODUCT: return least_side * dense_columns(set);
    case SAMPLED_PRODUCT: return A.entries;
    default: return 0;
    }
}

/* Each array is packed into the device's types on the host first. This is the largest. */
static double packed_bytes(const options *set, matrix_size A)
{
    const double offsets = FUNCTION_IS(set, "csr*")   ? A.rows
                           : FUNCTION_IS(set, "csc*") ? A.cols
                                                      : 0;
    return fmax(offsets * DEVICE_INDEX,
                uploads_values(set) ? A.entries * device_value_bytes(set) : 0);
}

static bool has_ell(const options *set)
{
    if (FUNCTION_IS(set, "ell*", "*[_2]ell")) return true;
    return FUNCTION_IS(set, "sp*", "sddmm", "v2_spmv", "check_spmat") &&
           option_integer(set, "formatA") == rocsparse_format_ell;
}

static footprint footprint_of(const options *set, matrix_size A)
{
    const bool verifies = option_integer(set, "verify") != 0;
    const double value = device_value_bytes(set);
    const family kind = family_of(set);
    footprint need = {.host = A.entries * HOST_VALUE};
    if (!A.is_loaded) need.host += A.rows * HOST_INDEX + A.entries * (HOST_INDEX + HOST_VALUE);
    need.uploading = need.host + packed_bytes(set, A);
    if (uploads_values(set)) need.device += A.entries * value;

    /* Arrays of offsets: the matrix's, the result's, and those of a transpose. */
    if (FUNCTION_IS(set, "*csr*")) need.device += A.rows * DEVICE_INDEX;
    if (FUNCTION_IS(set, "csrge*")) need.device += 2 * A.rows * DEVICE_INDEX;
    if (FUNCTION_IS(set, "*csc*")) need.device += A.cols * DEVICE_INDEX;
    if (FUNCTION_IS(set, "csc*", "csrgeam", "csrcolor", "statistics")) {
        need.host += fmin(A.rows, A.cols) * HOST_INDEX;
    }

    /* The schedule of the rows. */
    if (kind == SOLVE_OF_ONE || kind == SOLVE_OF_MANY || kind == FACTORISATION) {
        need.device += 3 * A.rows * DEVICE_INDEX;
    }

    const double dense = dense_values(set, A);
    need.device += dense * value;
    if (verifies || kind == VECTOR_PRODUCT || FUNCTION_IS(set, "dense*", "prune_dense*", "nnz")) {
        need.host += dense * HOST_VALUE;
    }
    if (verifies) need.host += checked_values(set, A) * CHECKED_VALUE;

    if (has_ell(set)) {
        const double slots = A.rows * A.longest_row;
        need.device += slots * (DEVICE_INDEX + value);
        if (verifies || !FUNCTION_IS(set, "csr2ell")) {
            /* They are gone before the dense operands come. */
            need.host = fmax(need.host, slots * (HOST_INDEX + HOST_VALUE) - dense * value);
        }
    }
    return need;
}

static void require_bytes(const options *set, const char *name, matrix_size size, const char *where,
                          double bytes, double room)
{
    if (bytes <= room) return;
    give_up("%s: the %s has no room: %s needs at least %.0f MiB for a matrix of %.0f x %.0f with "
            "%.0f entries, and %.0f MiB are left",
            name, where,
            option_given(set, "summary") ? "the main job" : option_text(set, "function"),
            bytes / (1 << 20), size.rows, size.cols, size.entries, room / (1 << 20));
}

void require_room(const options *set, const char *name, matrix_size size)
{
    const footprint need = footprint_of(set, size);
    if (device_is_host()) {
        require_bytes(set, name, size, "host", need.host + need.device, host_room());
        return;
    }
    /* Not its free memory, since a pool may give some back. */
    size_t free_bytes = 0;
    size_t total_bytes = 0;
    must_hip(hipMemGetInfo(&free_bytes, &total_bytes));
    require_bytes(set, name, size, "device", need.device, (double)total_bytes);
    require_bytes(set, name, size, "host", fmax(need.host, need.uploading), host_room());
}
