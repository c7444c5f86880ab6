#include "vector/dense.h"

#include "parallel/dispatch.hpp"
#include "vector/sum_terms.hpp"

using namespace sp;

namespace {

constexpr int streams = tuning::dense_vector::streams;

// A term takes one element from each of several stretches of a vector. So a lane has several loads
// on their way, and a CPU's thread has fewer sums that wait for each other.
struct Stretches {
    int64_t size, length;

    explicit Stretches(int64_t elements) : size(elements), length(sp_divide_up(size, streams)) {}

    // Zeros follow the last element.
    template <class T>
    SP_DEVICE void load(const T *x, int64_t i, T (&elements)[streams]) const
    {
        const bool is_whole = i + (streams - 1) * length < size;
        SP_UNROLL
        for (int j = 0; j < streams; ++j) {
            elements[j] = is_whole || i + j * length < size ? x[i + j * length] : T{};
        }
    }
};

template <class T>
struct DotTerms {
    Stretches stretches;
    bool conjugated;
    const T *x, *y;

    SP_DEVICE T operator[](int64_t i) const
    {
        T of_x[streams];
        T of_y[streams];
        stretches.load(x, i, of_x);
        stretches.load(y, i, of_y);
        T sum = conjugate_if(conjugated, of_x[0]) * of_y[0];
        SP_UNROLL
        for (int j = 1; j < streams; ++j) {
            sum += conjugate_if(conjugated, of_x[j]) * of_y[j];
        }
        return sum;
    }
};

// Blue's method: squares that might leave a double's range are scaled, and added up apart.
struct Squares {
    static constexpr double least_plain = 0x1p-900, most_plain = 0x1p900;
    static constexpr double up = 0x1p600, down = 0x1p-600; // for the numbers, before squaring

    double tiny, plain, huge;

    SP_DEVICE Squares &operator+=(const Squares &other)
    {
        tiny += other.tiny;
        plain += other.plain;
        huge += other.huge;
        return *this;
    }

    // The root of their sum. A NaN counts as huge, and what is two sums lower is too small to tell.
    SP_DEVICE explicit operator double() const
    {
        if (huge != 0) return ::sqrt(huge + plain * down * down) * up;
        if (plain != 0) return ::sqrt(plain + tiny * down * down);
        return ::sqrt(tiny) * down;
    }

    SP_DEVICE explicit operator float() const
    {
        return static_cast<float>(static_cast<double>(*this));
    }
};

SP_DEVICE Squares sum_over(Kernel<>::Block block, Squares own)
{
    return {block.sum(own.tiny), block.sum(own.plain), block.sum(own.huge)};
}

template <class Real>
struct SquareTerms {
    Stretches stretches;
    const Real *x;

    SP_DEVICE Squares operator[](int64_t i) const
    {
        Real elements[streams];
        stretches.load(x, i, elements);
        const double plain = sum_of_squares(elements, 1);
        if (plain >= Squares::least_plain && plain <= Squares::most_plain) return {0, plain, 0};
        if (plain < Squares::least_plain) return {sum_of_squares(elements, Squares::up), 0, 0};
        return {0, 0, sum_of_squares(elements, Squares::down)};
    }

    static SP_DEVICE double sum_of_squares(const Real (&elements)[streams], double scale)
    {
        double sum = 0;
        SP_UNROLL
        for (const Real element : elements) {
            sum += (element * scale) * (element * scale);
        }
        return sum;
    }
};

template <class T>
struct AddScaled : Kernel<> {
    static constexpr int items =
        has_lanes ? streams * threads : tuning::kernel::items_per_cpu_block;

    Scalar<T> alpha, beta;
    int64_t size;
    const T *x;
    T *y;

    SP_DEVICE void operator()(Block block, Shared & /*shared*/)
    {
        const T a = alpha.fetch();
        const T b = beta.fetch();
        const T *from = x;
        T *to = y;
        if (a == T(0) && b == T(0)) {
            set(block, [](int64_t /*i*/) { return T{}; });
        } else if (b == T(0)) {
            set(block, [=](int64_t i) { return a * from[i]; });
        } else if (a == T(0)) {
            set(block, [=](int64_t i) { return b * to[i]; });
        } else {
            set(block, [=](int64_t i) { return a * from[i] + b * to[i]; });
        }
    }

    template <class Element>
    SP_DEVICE void set(Block block, Element element) const
    {
        const int64_t first = block.index * items + block.rank;
        const int64_t end = smaller(size, (block.index + 1) * items);
        T *to = y;
        if (has_lanes && (block.index + 1) * items <= size) {
            // All the loads first: x may be y, so a compiler would not move them past a store.
            T own[streams];
            SP_UNROLL
            for (int j = 0; j < streams; ++j) {
                own[j] = element(first + j * block.size);
            }
            SP_UNROLL
            for (int j = 0; j < streams; ++j) {
                to[first + j * block.size] = own[j];
            }
            return;
        }
        for (int64_t i = first; i < end; i += block.size) {
            to[i] = element(i);
        }
    }
};

} // namespace

rocsparse_status sp_dense_dot(sp_call *call, bool conjugated, const sp_dense_vector *x,
                              const void *y, void *result)
{
    return with_floating_type(x->value_type, [&](auto value) {
        using T = decltype(value);
        const DotTerms<T> terms{Stretches(x->size), conjugated, static_cast<const T *>(x->values),
                                static_cast<const T *>(y)};
        return return_sum<T>(call, terms.stretches.length, terms, static_cast<T *>(result));
    });
}

rocsparse_status sp_dense_norm(sp_call *call, const sp_dense_vector *x, void *result)
{
    const Stretches parts(sp_is_complex(x->value_type) ? 2 * x->size : x->size);
    return with_real_type(sp_real_part_type(x->value_type), [&](auto value) {
        using Real = decltype(value);
        const SquareTerms<Real> terms{parts, static_cast<const Real *>(x->values)};
        return return_sum<Squares>(call, parts.length, terms, static_cast<Real *>(result));
    });
}

rocsparse_status sp_dense_axpby(sp_call *call, sp_scalar alpha, const sp_dense_vector *x,
                                sp_scalar beta, void *y)
{
    return with_floating_type(x->value_type, [&](auto value) {
        using T = decltype(value);
        return launch(
            call, sp_divide_up(x->size, AddScaled<T>::items),
            AddScaled<T>{
                {}, alpha, beta, x->size, static_cast<const T *>(x->values), static_cast<T *>(y)});
    });
}
