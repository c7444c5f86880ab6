// Tensor cores, by mma.sync. The layouts are those of the PTX manual's "Matrix Fragments".
//
//          f16       bf16      i8        f64      copies in the background
//   sm_75  m16n8k8   none      m8n8k16   none     no
//   sm_8x  m16n8k16  m16n8k16  m16n8k32  m8n8k4   yes
//   sm_90  m16n8k16  m16n8k16  m16n8k32  m16n8k4  yes
#pragma once

#include "matrix_unit_kinds.hpp"

namespace sp::platform {

// The compiler cannot see through this, and so cannot work the value out again in every round.
template <class T>
SP_DEVICE T kept(T value)
{
    if constexpr (sizeof(T) == 8) {
        asm volatile("" : "+l"(value));
    } else {
        asm volatile("" : "+r"(value));
    }
    return value;
}

SP_DEVICE uint32_t shared_address(const void *pointer)
{
    return static_cast<uint32_t>(__cvta_generic_to_shared(pointer));
}

// Four matrices of 8 rows of 16 bytes. Each lane names one row, and gets a word of each matrix.
SP_DEVICE Chunk load_matrices(const void *row)
{
    Chunk to;
    asm volatile("ldmatrix.sync.aligned.m8n8.x4.shared.b16 {%0, %1, %2, %3}, [%4];"
                 : "=r"(to.words[0]), "=r"(to.words[1]), "=r"(to.words[2]), "=r"(to.words[3])
                 : "r"(shared_address(row))
                 : "memory");
    return to;
}

SP_DEVICE Chunk load_transposed_matrices(const void *row)
{
    Chunk to;
    asm volatile("ldmatrix.sync.aligned.m8n8.x4.trans.shared.b16 {%0, %1, %2, %3}, [%4];"
                 : "=r"(to.words[0]), "=r"(to.words[1]), "=r"(to.words[2]), "=r"(to.words[3])
                 : "r"(shared_address(row))
                 : "memory");
    return to;
}

// The instructions are 8 columns wide. Sums 0 to 3 are those of the first, and 4 to 7 the second's.
struct TensorCore {
    static constexpr bool exists = true;
    static constexpr bool truncates = false;
    static constexpr int lanes = 32;

    static SP_DEVICE Spot sum_spot(int lane, int i)
    {
        return {lane / 4 + i / 2 % 2 * 8, lane % 4 * 2 + i % 2 + i / 4 * 8};
    }
};

// The factors come by ldmatrix, which moves values of 16 bits.
struct TensorCoreOf16Bits : TensorCore {
    static constexpr int depth = 16;

    static SP_DEVICE Spot left_spot(int lane) { return {lane % 16, lane / 16 * 8}; }
    static SP_DEVICE Spot right_spot(int lane) { return left_spot(lane); }
    static SP_DEVICE Spot turned_spot(int lane) { return {lane % 8 + lane / 16 * 8, lane & 8}; }

    template <class At>
    static SP_DEVICE Chunk load_left(At at)
    {
        return load_matrices(at(0, 0));
    }

    template <class At>
    static SP_DEVICE Chunk load_right(At at)
    {
        return load_transposed_matrices(at(0, 0));
    }

    template <class At>
    static SP_DEVICE Chunk load_turned(At at)
    {
        return load_left(at);
    }
};

template <>
struct MatrixUnit<UnitInput::f16> : TensorCoreOf16Bits {
    static constexpr bool truncates = true;

    static SP_DEVICE void multiply(Chunk left, Chunk right, float (&sums)[8])
    {
        const uint32_t *a = left.words;
        SP_UNROLL
        for (int half = 0; half < 2; ++half) {
            const uint32_t *b = right.words + 2 * half;
            float *c = sums + 4 * half;
#if __CUDA_ARCH__ >= 800
            asm("mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32 "
                "{%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9}, {%0, %1, %2, %3};"
                : "+f"(c[0]), "+f"(c[1]), "+f"(c[2]), "+f"(c[3])
                : "r"(a[0]), "r"(a[1]), "r"(a[2]), "r"(a[3]), "r"(b[0]), "r"(b[1]));
#else
            SP_UNROLL
            for (int k = 0; k < 2; ++k) {
                asm("mma.sync.aligned.m16n8k8.row.col.f32.f16.f16.f32 "
                    "{%0, %1, %2, %3}, {%4, %5}, {%6}, {%0, %1, %2, %3};"
                    : "+f"(c[0]), "+f"(c[1]), "+f"(c[2]), "+f"(c[3])
                    : "r"(a[2 * k]), "r"(a[2 * k + 1]), "r"(b[k]));
            }
#endif
        }
    }
};

// Only pairs of bytes can be transposed as they are loaded. So the first instruction takes the even
// columns, and the second the odd ones.
template <>
struct MatrixUnit<UnitInput::i8> : TensorCoreOf16Bits {
    static constexpr int depth = 32;

    static SP_DEVICE Spot sum_spot(int lane, int i)
    {
        return {TensorCore::sum_spot(lane, i).row, lane % 4 * 4 + i % 2 * 2 + i / 4};
    }

    static SP_DEVICE Spot left_spot(int lane) { return {lane % 16, lane & 16}; }

    static SP_DEVICE Spot turned_spot(int lane)
    {
        return {lane % 8 * 2 + lane / 16, lane / 8 % 2 * 16};
    }

    // A lane gets two rows of each matrix, and needs four in a row: the first matrix has the rows
    // 0, 1, 4, 5, ..., and the second 2, 3, 6, 7, ...
    static SP_DEVICE Spot right_spot(int lane)
    {
        return {(lane & 16) + lane % 8 / 2 * 4 + lane / 8 % 2 * 2 + lane % 2, 0};
    }

    template <class At>
    static SP_DEVICE Chunk load_right(At at)
    {
        const Chunk pairs = load_transposed_matrices(at(0, 0));
        const uint32_t *words = pairs.words;
        constexpr uint32_t even_bytes = 0x6420;
        constexpr uint32_t odd_bytes = 0x7531;
        return {{__byte_perm(words[0], words[1], even_bytes),
                 __byte_perm(words[2], words[3], even_bytes),
                 __byte_perm(words[0], words[1], odd_bytes),
                 __byte_perm(words[2], words[3], odd_bytes)}};
    }

    static SP_DEVICE void multiply(Chunk left, Chunk right, int32_t (&sums)[8])
    {
        const uint32_t *a = left.words;
        SP_UNROLL
        for (int half = 0; half < 2; ++half) {
            const uint32_t *b = right.words + 2 * half;
            int32_t *c = sums + 4 * half;
#if __CUDA_ARCH__ >= 800
            asm("mma.sync.aligned.m16n8k32.row.col.s32.s8.s8.s32 "
                "{%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9}, {%0, %1, %2, %3};"
                : "+r"(c[0]), "+r"(c[1]), "+r"(c[2]), "+r"(c[3])
                : "r"(a[0]), "r"(a[1]), "r"(a[2]), "r"(a[3]), "r"(b[0]), "r"(b[1]));
#else
            SP_UNROLL
            for (int i = 0; i < 4; ++i) {
                asm("mma.sync.aligned.m8n8k16.row.col.s32.s8.s8.s32 {%0, %1}, {%2}, {%3}, {%0, %1};"
                    : "+r"(c[i % 2 * 2]), "+r"(c[i % 2 * 2 + 1])
                    : "r"(a[i]), "r"(b[i / 2]));
            }
#endif
        }
    }
};

#if __CUDA_ARCH__ >= 800

template <>
struct MatrixUnit<UnitInput::bf16> : TensorCoreOf16Bits {
    static constexpr bool truncates = true;

    static SP_DEVICE void multiply(Chunk left, Chunk right, float (&sums)[8])
    {
        const uint32_t *a = left.words;
        SP_UNROLL
        for (int half = 0; half < 2; ++half) {
            const uint32_t *b = right.words + 2 * half;
            float *c = sums + 4 * half;
            asm("mma.sync.aligned.m16n8k16.row.col.f32.bf16.bf16.f32 "
                "{%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9}, {%0, %1, %2, %3};"
                : "+f"(c[0]), "+f"(c[1]), "+f"(c[2]), "+f"(c[3])
                : "r"(a[0]), "r"(a[1]), "r"(a[2]), "r"(a[3]), "r"(b[0]), "r"(b[1]));
        }
    }
};

template <>
struct MatrixUnit<UnitInput::f64> : TensorCore {
    static constexpr int depth = 4;
    struct Halves {
        double of[2];
    };

    static SP_DEVICE Spot left_spot(int lane) { return {lane / 4, lane % 4}; }
    static SP_DEVICE Spot right_spot(int lane) { return {lane % 4, lane / 4}; }
    static SP_DEVICE Spot turned_spot(int lane) { return left_spot(lane); }

    template <class At>
    static SP_DEVICE Halves load_left(At at)
    {
        return {{*at(0, 0), *at(8, 0)}};
    }

    template <class At>
    static SP_DEVICE Halves load_right(At at)
    {
        return {{*at(0, 0), *at(0, 8)}};
    }

    template <class At>
    static SP_DEVICE Halves load_turned(At at)
    {
        return load_left(at);
    }

    static SP_DEVICE void multiply(Halves left, Halves right, double (&sums)[8])
    {
        SP_UNROLL
        for (int half = 0; half < 2; ++half) {
            double *c = sums + 4 * half;
#if __CUDA_ARCH__ >= 900
            asm("mma.sync.aligned.m16n8k4.row.col.f64.f64.f64.f64 "
                "{%0, %1, %2, %3}, {%4, %5}, {%6}, {%0, %1, %2, %3};"
                : "+d"(c[0]), "+d"(c[1]), "+d"(c[2]), "+d"(c[3])
                : "d"(left.of[0]), "d"(left.of[1]), "d"(right.of[half]));
#else
            SP_UNROLL
            for (int i = 0; i < 2; ++i) {
                asm("mma.sync.aligned.m8n8k4.row.col.f64.f64.f64.f64 "
                    "{%0, %1}, {%2}, {%3}, {%0, %1};"
                    : "+d"(c[2 * i]), "+d"(c[2 * i + 1])
                    : "d"(left.of[i]), "d"(right.of[half]));
            }
#endif
        }
    }
};

struct Copies {
    SP_DEVICE void start(void *to, const void *array, uint64_t bytes, bool exists)
    {
        const char *from = static_cast<const char *>(array) + bytes;
        asm volatile("cp.async.cg.shared.global.L2::128B [%0], [%1], 16, %2;"
                     :
                     : "r"(shared_address(to)), "l"(from), "r"(exists ? 16 : 0)
                     : "memory");
    }

    SP_DEVICE void close_batch() { asm volatile("cp.async.commit_group;" ::: "memory"); }

    template <int Batches>
    SP_DEVICE void finish_all_but()
    {
        asm volatile("cp.async.wait_group %0;" ::"n"(Batches) : "memory");
    }
};

#else

using Copies = PlainCopies;

#endif

// Timed on an H100. For the others, it is half the peak of their slowest card.
inline UnitSpeed unit_speed(int device, UnitInput input)
{
    int major = 0;
    int minor = 0;
    if (cudaDeviceGetAttribute(&major, cudaDevAttrComputeCapabilityMajor, device) ||
        cudaDeviceGetAttribute(&minor, cudaDevAttrComputeCapabilityMinor, device))
        return {};
    constexpr int launch = 7000;
    if (major == 9 || major == 10) return {620, launch};
    if (major == 8 && minor == 0) return {500, launch};
    return {major >= 8 || input == UnitInput::f16 ? 130 : 0, launch};
}

} // namespace sp::platform
