// sptrsv and sptrsm behind one face, with their dense operands.
#pragma once

#include "solve/solving.hpp"

namespace solving {

// How the right-hand sides are given. With none of them, that is a vector for sptrsv.
struct Operands {
    int sides = 0;
    bool is_B_row_major = false, is_X_row_major = false;
    bool is_in_place = false;
    int members = 1;
    bool shares_B = false;
};

class Solver {
public:
    const Sides B, X;
    const int64_t stride_B, stride_X;
    const number *const b, *const before; // what B and X hold until a solve

    Solver(arena *owner, rocsparse_handle library, const Variant &variant, int64_t unknowns,
           const Operands &given)
        : B(sides_of(unknowns, given, given.is_B_row_major)),
          X(sides_of(unknowns, given, given.is_X_row_major)),
          stride_B(given.shares_B ? 0 : B.size() + 5), stride_X(X.size() + 5),
          b(random_values(owner, variant.type, given.members * (B.size() + 5), 3)),
          before(given.is_in_place
                     ? b
                     : random_values(owner, variant.type, given.members * stride_X, 4)),
          memory(owner), handle(library), v(variant), operands(given)
    {
        const int members = given.members;
        void *from = upload_values(memory, v.type, members * (B.size() + 5), b);
        result =
            given.is_in_place ? from : upload_values(memory, v.type, members * stride_X, before);
        const int B_count = given.shares_B ? 1 : members;
        if (given.sides == 0) {
            must(rocsparse_sptrsv_descr_create(handle, &for_vector, nullptr));
            x = new_dnvec_descr(memory, v.type, unknowns, from);
            y = new_dnvec_descr(memory, v.type, unknowns, result);
            must(rocsparse_dnvec_set_strided_batch(x, B_count, stride_B));
            must(rocsparse_dnvec_set_strided_batch(y, members, stride_X));
        } else {
            must(rocsparse_create_sptrsm_descr(&for_matrix));
            matrix_B = describe(B, from, B_count, stride_B);
            matrix_X = describe(X, result, members, stride_X);
        }
    }
    Solver(const Solver &) = delete;
    Solver &operator=(const Solver &) = delete;
    ~Solver()
    {
        EXPECT_OK(rocsparse_sptrsv_descr_destroy(handle, for_vector, nullptr));
        EXPECT_OK(rocsparse_destroy_sptrsm_descr(for_matrix));
    }

    void set_alpha(const void *alpha) const
    {
        set(rocsparse_sptrsv_input_scalar_alpha, rocsparse_sptrsm_input_scalar_alpha, alpha,
            sizeof alpha);
    }

    void set(rocsparse_operation operation) const
    {
        set(rocsparse_sptrsv_input_operation, rocsparse_sptrsm_input_operation_A, &operation);
    }

    void set(rocsparse_solve_mode mode) const
    {
        set(rocsparse_sptrsv_input_solve_mode, rocsparse_sptrsm_input_solve_mode, &mode);
    }

    void set(rocsparse_diagonal_modifier modifier) const
    {
        set(rocsparse_sptrsv_input_diagonal_modifier, rocsparse_sptrsm_input_diagonal_modifier,
            &modifier);
    }

    // It makes the buffer for both stages.
    rocsparse_status analyse(rocsparse_spmat_descr A)
    {
        const rocsparse_status status =
            for_vector
                ? rocsparse_sptrsv_buffer_size(handle, for_vector, A, x, y,
                                               rocsparse_sptrsv_stage_compute, &bytes, nullptr)
                : rocsparse_sptrsm_buffer_size(handle, for_matrix, A, matrix_B, matrix_X,
                                               rocsparse_sptrsm_stage_compute, &bytes, nullptr);
        if (status != rocsparse_status_success) return status;
        buffer = poisoned_buffer(memory, bytes);
        return run(A, rocsparse_sptrsv_stage_analysis, rocsparse_sptrsm_stage_analysis);
    }

    rocsparse_status solve(rocsparse_spmat_descr A) const
    {
        return run(A, rocsparse_sptrsv_stage_compute, rocsparse_sptrsm_stage_compute);
    }

    void *solution(int member) const
    {
        return static_cast<char *>(result) + member * stride_X * value_size(v.type);
    }

    // For each member, from 0.
    Integers positions() const
    {
        Integers rows = output(rocsparse_sptrsv_output_singularity_position,
                               rocsparse_sptrsm_output_singularity_position, i64);
        for (int64_t &row : rows) {
            if (row >= 0) row -= v.base;
        }
        return rows;
    }

    Integers kinds() const
    {
        return output(rocsparse_sptrsv_output_singularity, rocsparse_sptrsm_output_singularity,
                      i32);
    }

private:
    arena *memory;
    rocsparse_handle handle;
    Variant v;
    Operands operands;
    rocsparse_sptrsv_descr for_vector = nullptr;
    rocsparse_sptrsm_descr for_matrix = nullptr;
    rocsparse_dnvec_descr x = nullptr, y = nullptr;
    rocsparse_dnmat_descr matrix_B = nullptr, matrix_X = nullptr;
    void *result = nullptr;
    void *buffer = nullptr;
    size_t bytes = 0;

    static Sides sides_of(int64_t unknowns, const Operands &given, bool is_row_major)
    {
        return {unknowns, std::max(given.sides, 1), given.sides > 0 && is_row_major};
    }

    rocsparse_dnmat_descr describe(Sides shape, void *values, int count, int64_t stride) const
    {
        rocsparse_dnmat_descr descr =
            new_dnmat_descr(memory, v.type, shape.rows, shape.cols, shape.ld,
                            shape.is_row_major ? row_major : column_major, values);
        if (count > 1) must(rocsparse_dnmat_set_strided_batch(descr, count, stride));
        return descr;
    }

    void set(rocsparse_sptrsv_input of_vector, rocsparse_sptrsm_input of_matrix, const void *data,
             size_t size = sizeof(int)) const
    {
        must(for_vector
                 ? rocsparse_sptrsv_set_input(handle, for_vector, of_vector, data, size, nullptr)
                 : rocsparse_sptrsm_set_input(handle, for_matrix, of_matrix, data, size, nullptr));
    }

    rocsparse_status run(rocsparse_spmat_descr A, rocsparse_sptrsv_stage of_vector,
                         rocsparse_sptrsm_stage of_matrix) const
    {
        return for_vector ? rocsparse_sptrsv(handle, for_vector, A, x, y, of_vector, bytes, buffer,
                                             nullptr)
                          : rocsparse_sptrsm(handle, for_matrix, A, matrix_B, matrix_X, of_matrix,
                                             bytes, buffer, nullptr);
    }

    Integers output(rocsparse_sptrsv_output of_vector, rocsparse_sptrsm_output of_matrix,
                    rocsparse_indextype type) const
    {
        const int count = operands.members;
        const size_t size = type == i64 ? sizeof(int64_t) : sizeof(int32_t);
        void *data = v.mode == rocsparse_pointer_mode_host ? host_allocate(memory, count, size)
                                                           : poisoned_buffer(memory, count * size);
        EXPECT_OK(
            for_vector
                ? rocsparse_sptrsv_get_output(handle, for_vector, of_vector, data, size, nullptr)
                : rocsparse_sptrsm_get_output(handle, for_matrix, of_matrix, data, size, nullptr));
        const int64_t *found = download_indices(memory, type, 0, count, data);
        return {found, found + count};
    }
};

template <class Base>
class WithSolver : public Solving<Base> {
protected:
    Solver solver_for(const Variant &v, int64_t unknowns, const Operands &operands)
    {
        return {this->memory, this->handle, v, unknowns, operands};
    }

    rocsparse_status analyse(Solver &solver, const Variant &v, rocsparse_spmat_descr A,
                             rocsparse_operation operation = plain)
    {
        solver.set_alpha(this->scalar(v, this->alpha));
        solver.set(operation);
        return solver.analyse(A);
    }

    void expect_solved(const Solver &solver, const Variant &v, const host_triangle &T,
                       int member = 0)
    {
        this->expect_solutions(v, T, solver.B, solver.b + member * solver.stride_B, false, solver.X,
                               solver.before + member * solver.stride_X, solver.solution(member));
    }
};

// Between them they reach each kernel, and each way to copy the operands.
inline std::vector<Operands> some_operands()
{
    return {{},
            {0, false, false, true},
            {3, false, false, true},
            {6, true, true},
            {1, true, true},
            {2, true, false}};
}

} // namespace solving
