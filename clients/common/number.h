/* The host holds every value as a `number`, already rounded to the type that the device will have,
 * and every index as an int64_t from 0. So references and checks are written once for all types. */
#pragma once

#include "common/arena.h"

#ifdef __cplusplus
extern "C++" {
#include <complex>
}
typedef std::complex<double> number;
#else
#include <complex.h>
typedef double complex number;

static inline double number_magnitude(number value)
{
    return cimag(value) == 0 ? __builtin_fabs(creal(value)) : cabs(value);
}

static inline number make_number(double real, double imaginary)
{
    const union {
        double parts[2];
        number whole;
    } value = {{real, imaginary}};
    return value.whole;
}
#endif

/* The type of rocsparse_int, and so of the indices that typed routines take. */
#define TYPED_INT (sizeof(rocsparse_int) == 8 ? rocsparse_indextype_i64 : rocsparse_indextype_i32)

size_t value_size(rocsparse_datatype type);
size_t index_size(rocsparse_indextype type);
bool is_complex_type(rocsparse_datatype type);

/* The distance from 1 to the next value of the type; 0 for integers. */
double epsilon_of(rocsparse_datatype type);

/* The largest finite value of a floating type, or of one of its parts. */
double largest_of(rocsparse_datatype type);

/* "f64_r", "i32" and the like. */
const char *type_name(rocsparse_datatype type);
const char *index_type_name(rocsparse_indextype type);

/* Between numbers and host arrays of a type. A real type drops the imaginary part. */
void pack_values(rocsparse_datatype type, int64_t count, const number *from, void *to);
void unpack_values(rocsparse_datatype type, int64_t count, const void *from, number *to);

/* A copy that holds only what the type can. */
number *rounded_values(arena *memory, rocsparse_datatype type, int64_t count, const number *values);

/* Item `index` of the random sequence `seed`: all 64 bits, or a number in [0, 1). */
uint64_t random_bits(uint64_t seed, uint64_t index);
double random_fraction(uint64_t seed, uint64_t index);

/* Both parts uniform in (-1, 1), or whole numbers up to 8 for an integer type. */
number *random_values(arena *memory, rocsparse_datatype type, int64_t count, uint64_t seed);

/* Work on fewer items than this is not worth starting threads for. */
enum {
    PARALLEL_COUNT = 1 << 17
};
