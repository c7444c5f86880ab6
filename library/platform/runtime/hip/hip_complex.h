/** \file
 *  \brief HIP's complex numbers, for machines without ROCm. */
#ifndef ROCSPARSE_HIP_COMPLEX_H
#define ROCSPARSE_HIP_COMPLEX_H

#include "hip_runtime.h"

#include <math.h>

#define HIP_COMPLEX_FUNCTION static inline __host__ __device__

typedef struct __attribute__((aligned(8))) hipFloatComplex {
    float x, y;
} hipFloatComplex;

typedef struct __attribute__((aligned(16))) hipDoubleComplex {
    double x, y;
} hipDoubleComplex;

typedef hipFloatComplex hipComplex;

HIP_COMPLEX_FUNCTION hipDoubleComplex make_hipDoubleComplex(double x, double y)
{
    const hipDoubleComplex z = {x, y};
    return z;
}

HIP_COMPLEX_FUNCTION double hipCreal(hipDoubleComplex z)
{
    return z.x;
}

HIP_COMPLEX_FUNCTION double hipCimag(hipDoubleComplex z)
{
    return z.y;
}

HIP_COMPLEX_FUNCTION double hipCabs(hipDoubleComplex z)
{
    return hypot(z.x, z.y);
}

HIP_COMPLEX_FUNCTION double hipCsqabs(hipDoubleComplex z)
{
    return z.x * z.x + z.y * z.y;
}

HIP_COMPLEX_FUNCTION hipDoubleComplex hipConj(hipDoubleComplex z)
{
    return make_hipDoubleComplex(z.x, -z.y);
}

HIP_COMPLEX_FUNCTION hipDoubleComplex hipCadd(hipDoubleComplex a, hipDoubleComplex b)
{
    return make_hipDoubleComplex(a.x + b.x, a.y + b.y);
}

HIP_COMPLEX_FUNCTION hipDoubleComplex hipCsub(hipDoubleComplex a, hipDoubleComplex b)
{
    return make_hipDoubleComplex(a.x - b.x, a.y - b.y);
}

HIP_COMPLEX_FUNCTION hipDoubleComplex hipCmul(hipDoubleComplex a, hipDoubleComplex b)
{
    return make_hipDoubleComplex(a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x);
}

HIP_COMPLEX_FUNCTION hipDoubleComplex hipCfma(hipDoubleComplex a, hipDoubleComplex b,
                                              hipDoubleComplex c)
{
    return hipCadd(hipCmul(a, b), c);
}

HIP_COMPLEX_FUNCTION hipDoubleComplex hipCdiv(hipDoubleComplex a, hipDoubleComplex b)
{
    const double modulus = hipCabs(b);
    const hipDoubleComplex turned =
        hipCmul(a, make_hipDoubleComplex(b.x / modulus, -b.y / modulus));
    return make_hipDoubleComplex(turned.x / modulus, turned.y / modulus);
}

HIP_COMPLEX_FUNCTION hipFloatComplex make_hipFloatComplex(float x, float y)
{
    const hipFloatComplex z = {x, y};
    return z;
}

HIP_COMPLEX_FUNCTION float hipCrealf(hipFloatComplex z)
{
    return z.x;
}

HIP_COMPLEX_FUNCTION float hipCimagf(hipFloatComplex z)
{
    return z.y;
}

HIP_COMPLEX_FUNCTION float hipCabsf(hipFloatComplex z)
{
    return hypotf(z.x, z.y);
}

HIP_COMPLEX_FUNCTION float hipCsqabsf(hipFloatComplex z)
{
    return z.x * z.x + z.y * z.y;
}

HIP_COMPLEX_FUNCTION hipFloatComplex hipConjf(hipFloatComplex z)
{
    return make_hipFloatComplex(z.x, -z.y);
}

HIP_COMPLEX_FUNCTION hipFloatComplex hipCaddf(hipFloatComplex a, hipFloatComplex b)
{
    return make_hipFloatComplex(a.x + b.x, a.y + b.y);
}

HIP_COMPLEX_FUNCTION hipFloatComplex hipCsubf(hipFloatComplex a, hipFloatComplex b)
{
    return make_hipFloatComplex(a.x - b.x, a.y - b.y);
}

HIP_COMPLEX_FUNCTION hipFloatComplex hipCmulf(hipFloatComplex a, hipFloatComplex b)
{
    return make_hipFloatComplex(a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x);
}

HIP_COMPLEX_FUNCTION hipFloatComplex hipCfmaf(hipFloatComplex a, hipFloatComplex b,
                                              hipFloatComplex c)
{
    return hipCaddf(hipCmulf(a, b), c);
}

HIP_COMPLEX_FUNCTION hipFloatComplex hipCdivf(hipFloatComplex a, hipFloatComplex b)
{
    const float modulus = hipCabsf(b);
    const hipFloatComplex turned = hipCmulf(a, make_hipFloatComplex(b.x / modulus, -b.y / modulus));
    return make_hipFloatComplex(turned.x / modulus, turned.y / modulus);
}

HIP_COMPLEX_FUNCTION hipComplex make_hipComplex(float x, float y)
{
    return make_hipFloatComplex(x, y);
}

HIP_COMPLEX_FUNCTION hipDoubleComplex hipComplexFloatToDouble(hipFloatComplex z)
{
    return make_hipDoubleComplex(z.x, z.y);
}

HIP_COMPLEX_FUNCTION hipFloatComplex hipComplexDoubleToFloat(hipDoubleComplex z)
{
    return make_hipFloatComplex((float)z.x, (float)z.y);
}

#undef HIP_COMPLEX_FUNCTION

#endif
