#include "common/number.h"

#include <math.h>

typedef struct {
    rocsparse_datatype type;
    int fraction_bits; /* 0 for integers */
    const char *name;
    size_t size;
} type_facts;

static const type_facts *facts_of(rocsparse_datatype type)
{
    static const type_facts all[] = {
        {rocsparse_datatype_f32_r, 23, "f32_r", 4}, {rocsparse_datatype_f64_r, 52, "f64_r", 8},
        {rocsparse_datatype_f32_c, 23, "f32_c", 8}, {rocsparse_datatype_f64_c, 52, "f64_c", 16},
        {rocsparse_datatype_f16_r, 10, "f16_r", 2}, {rocsparse_datatype_bf16_r, 7, "bf16_r", 2},
        {rocsparse_datatype_i8_r, 0, "i8_r", 1},    {rocsparse_datatype_u8_r, 0, "u8_r", 1},
        {rocsparse_datatype_i32_r, 0, "i32_r", 4},  {rocsparse_datatype_u32_r, 0, "u32_r", 4},
    };
    for (size_t i = 0; i < sizeof all / sizeof *all; ++i) {
        if (all[i].type == type) return &all[i];
    }
    give_up("%d is no rocsparse_datatype", (int)type);
}

size_t value_size(rocsparse_datatype type)
{
    return facts_of(type)->size;
}

size_t index_size(rocsparse_indextype type)
{
    return type == rocsparse_indextype_i64 ? 8 : 4;
}

bool is_complex_type(rocsparse_datatype type)
{
    return type == rocsparse_datatype_f32_c || type == rocsparse_datatype_f64_c;
}

double epsilon_of(rocsparse_datatype type)
{
    const int bits = facts_of(type)->fraction_bits;
    return bits > 0 ? ldexp(1, -bits) : 0;
}

double largest_of(rocsparse_datatype type)
{
    const int fraction_bits = facts_of(type)->fraction_bits;
    const int bits = (int)value_size(type) * (is_complex_type(type) ? 4 : 8);
    return ldexp(2 - epsilon_of(type), (1 << (bits - fraction_bits - 2)) - 1);
}

const char *type_name(rocsparse_datatype type)
{
    return facts_of(type)->name;
}

const char *index_type_name(rocsparse_indextype type)
{
    return type == rocsparse_indextype_i64 ? "i64" : "i32";
}

/* A 16-bit float: a sign, an exponent, and that many bits of fraction. */
static uint16_t to_16_bits(double value, int fraction_bits)
{
    const int bias = (1 << (14 - fraction_bits)) - 1;
    const double infinity = (2 * bias + 1) << fraction_bits;
    if (isnan(value)) return 0x7fff;
    const int exponent = (int)fmin(fmax(logb(value), 1 - bias), bias);
    const double significand = rint(ldexp(fabs(value), fraction_bits - exponent));
    const double bits = fmin(((exponent + bias - 1) << fraction_bits) + significand, infinity);
    return (uint16_t)(signbit(value) ? bits + 0x8000 : bits);
}

static double from_16_bits(uint16_t bits, int fraction_bits)
{
    const int bias = (1 << (14 - fraction_bits)) - 1;
    const int exponent = (bits & 0x7fff) >> fraction_bits;
    const int fraction = bits & ((1 << fraction_bits) - 1);
    double size = ldexp(fraction + (1 << fraction_bits), exponent - bias - fraction_bits);
    if (exponent == 0) size = ldexp(fraction, 1 - bias - fraction_bits);
    if (exponent == 2 * bias + 1) size = fraction ? NAN : INFINITY;
    return bits & 0x8000 ? -size : size;
}

static void store(rocsparse_datatype type, void *array, int64_t i, number value)
{
    const double real = creal(value);
    switch (type) {
    case rocsparse_datatype_f32_r: ((float *)array)[i] = (float)real; break;
    case rocsparse_datatype_f64_r: ((double *)array)[i] = real; break;
    case rocsparse_datatype_f32_c: ((float complex *)array)[i] = (float complex)value; break;
    case rocsparse_datatype_f64_c: ((number *)array)[i] = value; break;
    case rocsparse_datatype_f16_r: ((uint16_t *)array)[i] = to_16_bits(real, 10); break;
    case rocsparse_datatype_bf16_r: ((uint16_t *)array)[i] = to_16_bits(real, 7); break;
    case rocsparse_datatype_i8_r:
    case rocsparse_datatype_u8_r: ((uint8_t *)array)[i] = (uint8_t)llrint(real); break;
    case rocsparse_datatype_i32_r:
    case rocsparse_datatype_u32_r: ((uint32_t *)array)[i] = (uint32_t)llrint(real); break;
    }
}

static number load(rocsparse_datatype type, const void *array, int64_t i)
{
    switch (type) {
    case rocsparse_datatype_f32_r: return ((const float *)array)[i];
    case rocsparse_datatype_f64_r: return ((const double *)array)[i];
    case rocsparse_datatype_f32_c: return ((const float complex *)array)[i];
    case rocsparse_datatype_f16_r: return from_16_bits(((const uint16_t *)array)[i], 10);
    case rocsparse_datatype_bf16_r: return from_16_bits(((const uint16_t *)array)[i], 7);
    case rocsparse_datatype_i8_r: return ((const int8_t *)array)[i];
    case rocsparse_datatype_u8_r: return ((const uint8_t *)array)[i];
    case rocsparse_datatype_i32_r: return ((const int32_t *)array)[i];
    case rocsparse_datatype_u32_r: return ((const uint32_t *)array)[i];
    default: return ((const number *)array)[i];
    }
}

void pack_values(rocsparse_datatype type, int64_t count, const number *from, void *to)
{
#pragma omp parallel for if (count > PARALLEL_COUNT)
    for (int64_t i = 0; i < count; ++i) {
        store(type, to, i, from[i]);
    }
}

void unpack_values(rocsparse_datatype type, int64_t count, const void *from, number *to)
{
#pragma omp parallel for if (count > PARALLEL_COUNT)
    for (int64_t i = 0; i < count; ++i) {
        to[i] = load(type, from, i);
    }
}

static number rounded(rocsparse_datatype type, number value)
{
    union {
        number widest;
        unsigned char bytes[sizeof(number)];
    } stored = {0};
    store(type, stored.bytes, 0, value);
    return load(type, stored.bytes, 0);
}

number *rounded_values(arena *memory, rocsparse_datatype type, int64_t count, const number *values)
{
    number *copy = host_allocate(memory, count, sizeof *copy);
#pragma omp parallel for if (count > PARALLEL_COUNT)
    for (int64_t i = 0; i < count; ++i) {
        copy[i] = rounded(type, values[i]);
    }
    return copy;
}

/* SplitMix64, which can jump to any index, so that threads cannot change the sequence. */
uint64_t random_bits(uint64_t seed, uint64_t index)
{
    uint64_t bits = seed * 0xd1342543de82ef95U + (index + 1) * 0x9e3779b97f4a7c15U;
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111ebU;
    return bits ^ bits >> 31;
}

double random_fraction(uint64_t seed, uint64_t index)
{
    return (double)(random_bits(seed, index) >> 11) * 0x1p-53;
}

number *random_values(arena *memory, rocsparse_datatype type, int64_t count, uint64_t seed)
{
    const double range = epsilon_of(type) > 0 ? 1 : 8;
    number *values = host_allocate(memory, count, sizeof *values);
#pragma omp parallel for if (count > PARALLEL_COUNT)
    for (int64_t i = 0; i < count; ++i) {
        const double real = 2 * random_fraction(seed, 2 * i) - 1;
        const double imaginary = 2 * random_fraction(seed, 2 * i + 1) - 1;
        values[i] = rounded(type, make_number(range * real, imaginary));
    }
    return values;
}
