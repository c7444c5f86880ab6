// MFMA on CDNA, which takes a whole wave of 64, and WMMA on RDNA 3 and 4, which takes one of 32.
// All the instructions here are 16 x 16; the table gives their depth.
//
//                    f16         bf16        i8   f64
//   gfx908           4, as f32   4, as f32   16   none
//   gfx90a           4, as f32   4, as f32   16   4
//   gfx942, gfx950   16          16          32   4
//   gfx11, gfx120x   16          16          16   none
//
// The 16-bit instructions of gfx90a flush subnormal inputs to zero. Its f32 instruction does not,
// and has the same precision.
#pragma once

#include "matrix_unit_kinds.hpp"

namespace sp::platform {

template <class T, int Size>
using Vector = T __attribute__((ext_vector_type(Size)));

// Lane l has Count neighbouring values of row l % 16 of the left factor, and of that column of the
// right one. The 16 lanes after it have the next Count, unless a lane has the whole depth. The
// instruction takes them as one Operand.
template <int Lanes, int Depth, int Count, class Operand>
struct WaveUnit {
    static constexpr bool exists = true;
    static constexpr bool truncates = false;
    static constexpr int lanes = Lanes;
    static constexpr int depth = Depth;

    static SP_DEVICE Spot left_spot(int lane) { return {lane % 16, lane / 16 * Count % Depth}; }
    static SP_DEVICE Spot right_spot(int lane) { return {left_spot(lane).column, lane % 16}; }
    static SP_DEVICE Spot turned_spot(int lane) { return left_spot(lane); }

    // A lane's sums are neighbours in one column, for most instructions.
    static SP_DEVICE Spot sum_spot(int lane, int i)
    {
        return {lane / 16 * (256 / Lanes) + i, lane % 16};
    }

    template <class At>
    static SP_DEVICE Operand load_left(At at)
    {
        constexpr size_t bytes = std::min(sizeof(Operand), sizeof(Chunk));
        constexpr int pieces = sizeof(Operand) / bytes;
        Operand operand;
        SP_UNROLL
        for (int i = 0; i < pieces; ++i) {
            __builtin_memcpy(reinterpret_cast<char *>(&operand) + i * bytes,
                             __builtin_assume_aligned(at(0, i * Count / pieces), bytes), bytes);
        }
        return operand;
    }

    template <class At>
    static SP_DEVICE Operand load_right(At at)
    {
        std::decay_t<decltype(*at(0, 0))> values[Count];
        SP_UNROLL
        for (int i = 0; i < Count; ++i) {
            values[i] = *at(i, 0);
        }
        return __builtin_bit_cast(Operand, values);
    }

    template <class At>
    static SP_DEVICE Operand load_turned(At at)
    {
        return load_left(at);
    }
};

// Replaces the sums by instruction(sums).
template <class T, int Size, class Instruction>
SP_DEVICE void update_sums(T (&sums)[Size], Instruction instruction)
{
    Vector<T, Size> vector;
    SP_UNROLL
    for (int i = 0; i < Size; ++i) {
        vector[i] = sums[i];
    }
    vector = instruction(vector);
    SP_UNROLL
    for (int i = 0; i < Size; ++i) {
        sums[i] = vector[i];
    }
}

#if defined(__gfx942__) || defined(__gfx950__)

template <>
struct MatrixUnit<UnitInput::f16> : WaveUnit<64, 16, 4, Vector<_Float16, 4>> {
    static SP_DEVICE void multiply(Vector<_Float16, 4> a, Vector<_Float16, 4> b, float (&sums)[4])
    {
        update_sums(
            sums, [=](auto c) { return __builtin_amdgcn_mfma_f32_16x16x16f16(a, b, c, 0, 0, 0); });
    }
};

template <>
struct MatrixUnit<UnitInput::bf16> : WaveUnit<64, 16, 4, Vector<short, 4>> {
    static SP_DEVICE void multiply(Vector<short, 4> a, Vector<short, 4> b, float (&sums)[4])
    {
        update_sums(sums, [=](auto c) {
            return __builtin_amdgcn_mfma_f32_16x16x16bf16_1k(a, b, c, 0, 0, 0);
        });
    }
};

template <>
struct MatrixUnit<UnitInput::i8> : WaveUnit<64, 32, 8, int64_t> {
    static SP_DEVICE void multiply(int64_t a, int64_t b, int32_t (&sums)[4])
    {
        update_sums(
            sums, [=](auto c) { return __builtin_amdgcn_mfma_i32_16x16x32_i8(a, b, c, 0, 0, 0); });
    }
};

#elif defined(__gfx908__) || defined(__gfx90a__)

SP_DEVICE void multiply_floats(float a, float b, float (&sums)[4])
{
    update_sums(sums,
                [=](auto c) { return __builtin_amdgcn_mfma_f32_16x16x4f32(a, b, c, 0, 0, 0); });
}

template <>
struct MatrixUnit<UnitInput::f16> : WaveUnit<64, 4, 1, uint16_t> {
    static SP_DEVICE void multiply(uint16_t a, uint16_t b, float (&sums)[4])
    {
        multiply_floats(half_to_float(a), half_to_float(b), sums);
    }
};

template <>
struct MatrixUnit<UnitInput::bf16> : WaveUnit<64, 4, 1, uint16_t> {
    static SP_DEVICE void multiply(uint16_t a, uint16_t b, float (&sums)[4])
    {
        multiply_floats(__builtin_bit_cast(float, uint32_t{a} << 16),
                        __builtin_bit_cast(float, uint32_t{b} << 16), sums);
    }
};

template <>
struct MatrixUnit<UnitInput::i8> : WaveUnit<64, 16, 4, int32_t> {
    static SP_DEVICE void multiply(int32_t a, int32_t b, int32_t (&sums)[4])
    {
        update_sums(sums,
                    [=](auto c) { return __builtin_amdgcn_mfma_i32_16x16x16i8(a, b, c, 0, 0, 0); });
    }
};

#elif defined(__GFX11__)

// Both halves of the wave hold the whole factors, and they take the rows of the sums in turn.
template <class Operand>
struct Rdna3Unit : WaveUnit<32, 16, 16, Operand> {
    static SP_DEVICE Spot sum_spot(int lane, int i) { return {2 * i + lane / 16, lane % 16}; }
};

template <>
struct MatrixUnit<UnitInput::f16> : Rdna3Unit<Vector<_Float16, 16>> {
    static SP_DEVICE void multiply(Vector<_Float16, 16> a, Vector<_Float16, 16> b, float (&sums)[8])
    {
        update_sums(sums,
                    [=](auto c) { return __builtin_amdgcn_wmma_f32_16x16x16_f16_w32(a, b, c); });
    }
};

template <>
struct MatrixUnit<UnitInput::bf16> : Rdna3Unit<Vector<short, 16>> {
    static SP_DEVICE void multiply(Vector<short, 16> a, Vector<short, 16> b, float (&sums)[8])
    {
        update_sums(sums,
                    [=](auto c) { return __builtin_amdgcn_wmma_f32_16x16x16_bf16_w32(a, b, c); });
    }
};

template <>
struct MatrixUnit<UnitInput::i8> : Rdna3Unit<Vector<int32_t, 4>> {
    static SP_DEVICE void multiply(Vector<int32_t, 4> a, Vector<int32_t, 4> b, int32_t (&sums)[8])
    {
        update_sums(sums, [=](auto c) {
            return __builtin_amdgcn_wmma_i32_16x16x16_iu8_w32(true, a, true, b, c, false);
        });
    }
};

#elif defined(__gfx1200__) || defined(__gfx1201__)

template <>
struct MatrixUnit<UnitInput::f16> : WaveUnit<32, 16, 8, Vector<_Float16, 8>> {
    static SP_DEVICE void multiply(Vector<_Float16, 8> a, Vector<_Float16, 8> b, float (&sums)[8])
    {
        update_sums(sums, [=](auto c) {
            return __builtin_amdgcn_wmma_f32_16x16x16_f16_w32_gfx12(a, b, c);
        });
    }
};

template <>
struct MatrixUnit<UnitInput::bf16> : WaveUnit<32, 16, 8, Vector<short, 8>> {
    static SP_DEVICE void multiply(Vector<short, 8> a, Vector<short, 8> b, float (&sums)[8])
    {
        update_sums(sums, [=](auto c) {
            return __builtin_amdgcn_wmma_f32_16x16x16_bf16_w32_gfx12(a, b, c);
        });
    }
};

template <>
struct MatrixUnit<UnitInput::i8> : WaveUnit<32, 16, 8, Vector<int32_t, 2>> {
    static SP_DEVICE void multiply(Vector<int32_t, 2> a, Vector<int32_t, 2> b, int32_t (&sums)[8])
    {
        update_sums(sums, [=](auto c) {
            return __builtin_amdgcn_wmma_i32_16x16x16_iu8_w32_gfx12(true, a, true, b, c, false);
        });
    }
};

#endif

#if defined(__gfx90a__) || defined(__gfx942__) || defined(__gfx950__)

template <>
struct MatrixUnit<UnitInput::f64> : WaveUnit<64, 4, 1, double> {
    static SP_DEVICE Spot sum_spot(int lane, int i) { return {4 * i + lane / 16, lane % 16}; }

    static SP_DEVICE void multiply(double a, double b, double (&sums)[4])
    {
        update_sums(sums,
                    [=](auto c) { return __builtin_amdgcn_mfma_f64_16x16x4f64(a, b, c, 0, 0, 0); });
    }
};

#endif

template <class T>
SP_DEVICE T kept(T value)
{
    return value;
}

using Copies = PlainCopies;

// Reasoned: a third of the peak, as no copy runs in the background. HIP gives gfx942 as 9.4, and on
// RDNA it counts pairs of compute units. The f32 instruction of gfx90a gains too little to count.
inline UnitSpeed unit_speed(int device, UnitInput /*input*/)
{
    int major = 0;
    int minor = 0;
    if (hipDeviceGetAttribute(&major, hipDeviceAttributeComputeCapabilityMajor, device) ||
        hipDeviceGetAttribute(&minor, hipDeviceAttributeComputeCapabilityMinor, device))
        return {};
    constexpr int launch = 7000;
    if (major == 9 && minor >= 4) return {340, launch};
    if (major == 12 && minor == 0) return {340, launch};
    return {major == 11 ? 170 : 0, launch};
}

} // namespace sp::platform
