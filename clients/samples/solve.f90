! Solves L x = b through the typed interface, and multiplies L by x through the generic one.
! L = [4 0 0; 1 5 0; 2 3 9] in CSR format with indices from 1, and b = (4, 11, 35).
program solve
    use iso_c_binding
    use rocsparse
    implicit none

    ! All that this program needs of HIP. hipfort has the rest.
    interface
        integer(c_int) function hipMalloc(array, bytes) bind(c, name='hipMalloc')
            import
            type(c_ptr) :: array
            integer(c_size_t), value :: bytes
        end function

        integer(c_int) function hipMemcpy(to, from, bytes, direction) bind(c, name='hipMemcpy')
            import
            type(c_ptr), value :: to, from
            integer(c_size_t), value :: bytes
            integer(c_int), value :: direction
        end function

        integer(c_int) function hipFree(array) bind(c, name='hipFree')
            import
            type(c_ptr), value :: array
        end function
    end interface
    integer(c_int), parameter :: host_to_device = 1, device_to_host = 2

    integer(c_int), parameter :: n = 3, nnz = 6, plain = rocsparse_operation_none
    integer(c_int), target :: host_offsets(n + 1) = [1, 2, 4, 7]
    integer(c_int), target :: host_columns(nnz) = [1, 1, 2, 1, 2, 3]
    real(c_double), target :: host_values(nnz) = [4, 1, 5, 2, 3, 9]
    real(c_double), target :: host_vector(n) = [4, 11, 35]
    real(c_double), target :: one = 1, zero = 0
    type(c_ptr) :: handle, offsets, columns, values, b, x, y

    offsets = on_device(c_loc(host_offsets), c_sizeof(host_offsets))
    columns = on_device(c_loc(host_columns), c_sizeof(host_columns))
    values = on_device(c_loc(host_values), c_sizeof(host_values))
    b = on_device(c_loc(host_vector), c_sizeof(host_vector))
    call check(hipMalloc(x, c_sizeof(host_vector)))
    call check(hipMalloc(y, c_sizeof(host_vector)))
    call check(rocsparse_create_handle(handle))

    call find_x()
    call show('x =', x)
    call find_y()
    call show('L x =', y)

    call check(rocsparse_destroy_handle(handle))
    call check(hipFree(offsets))
    call check(hipFree(columns))
    call check(hipFree(values))
    call check(hipFree(b))
    call check(hipFree(x))
    call check(hipFree(y))

contains

    ! Creators take their variable itself. Scalars and results go by c_loc.
    subroutine find_x()
        type(c_ptr) :: descr, info, buffer
        integer(c_size_t), target :: bytes

        call check(rocsparse_create_mat_descr(descr))
        call check(rocsparse_set_mat_index_base(descr, rocsparse_index_base_one))
        call check(rocsparse_create_mat_info(info))
        call check(rocsparse_dcsrsv_buffer_size(handle, plain, n, nnz, descr, values, offsets, &
                                                columns, info, c_loc(bytes)))
        call check(hipMalloc(buffer, bytes))
        call check(rocsparse_dcsrsv_analysis(handle, plain, n, nnz, descr, values, offsets, &
                                             columns, info, rocsparse_analysis_policy_force, &
                                             rocsparse_solve_policy_auto, buffer))
        call check(rocsparse_dcsrsv_solve(handle, plain, n, nnz, c_loc(one), descr, values, &
                                          offsets, columns, info, b, x, &
                                          rocsparse_solve_policy_auto, buffer))
        call check(hipFree(buffer))
        call check(rocsparse_destroy_mat_info(info))
        call check(rocsparse_destroy_mat_descr(descr))
    end subroutine

    ! The generic routines count in 64 bits.
    subroutine find_y()
        integer(c_int64_t), parameter :: rows = n, entries = nnz
        integer(c_int), parameter :: f64 = rocsparse_datatype_f64_r, i32 = rocsparse_indextype_i32
        type(c_ptr) :: matrix, from, to, buffer
        integer(c_size_t), target :: bytes

        call check(rocsparse_create_csr_descr(matrix, rows, rows, entries, offsets, columns, &
                                              values, i32, i32, rocsparse_index_base_one, f64))
        call check(rocsparse_create_dnvec_descr(from, rows, x, f64))
        call check(rocsparse_create_dnvec_descr(to, rows, y, f64))
        call check(rocsparse_spmv(handle, plain, c_loc(one), matrix, from, c_loc(zero), to, f64, &
                                  rocsparse_spmv_alg_default, rocsparse_spmv_stage_buffer_size, &
                                  c_loc(bytes), c_null_ptr))
        call check(hipMalloc(buffer, bytes))
        call check(rocsparse_spmv(handle, plain, c_loc(one), matrix, from, c_loc(zero), to, f64, &
                                  rocsparse_spmv_alg_default, rocsparse_spmv_stage_compute, &
                                  c_loc(bytes), buffer))
        call check(hipFree(buffer))
        call check(rocsparse_destroy_dnvec_descr(to))
        call check(rocsparse_destroy_dnvec_descr(from))
        call check(rocsparse_destroy_spmat_descr(matrix))
    end subroutine

    type(c_ptr) function on_device(array, bytes)
        type(c_ptr), intent(in) :: array
        integer(c_size_t), intent(in) :: bytes

        call check(hipMalloc(on_device, bytes))
        call check(hipMemcpy(on_device, array, bytes, host_to_device))
    end function

    subroutine show(label, vector)
        character(*), intent(in) :: label
        type(c_ptr), intent(in) :: vector

        call check(hipMemcpy(c_loc(host_vector), vector, c_sizeof(host_vector), device_to_host))
        print '(a, *(f5.1))', label, host_vector
    end subroutine

    ! Success is 0 in both libraries. ROCSPARSE_DEBUG=1 in the environment prints the cause.
    subroutine check(status)
        integer(c_int), intent(in) :: status

        if (status /= 0) error stop 'a call failed'
    end subroutine
end program
