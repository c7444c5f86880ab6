#include "common/device.h"

void *poisoned_values(arena *memory, rocsparse_datatype type, int64_t count)
{
    return device_allocate(memory, (size_t)count * value_size(type), 0xff);
}

void *poisoned_indices(arena *memory, rocsparse_indextype type, int64_t count)
{
    return device_allocate(memory, (size_t)count * index_size(type), 0xcd);
}

void *poisoned_buffer(arena *memory, size_t bytes)
{
    return device_allocate(memory, bytes, 0x7b);
}

static void copy(void *to, const void *from, int64_t count, size_t item_size)
{
    if (count == 0) return;
    must_hip(hipDeviceSynchronize());
    must_hip(hipMemcpy(to, from, (size_t)count * item_size, hipMemcpyDefault));
}

void *upload_indices(arena *memory, rocsparse_indextype type, int base, int64_t count,
                     const int64_t *indices)
{
    arena temporary = {0};
    void *packed = host_allocate(&temporary, count, index_size(type));
#pragma omp parallel for if (count > PARALLEL_COUNT)
    for (int64_t i = 0; i < count; ++i) {
        const int64_t index = indices[i] < 0 ? indices[i] : indices[i] + base;
        if (type == rocsparse_indextype_i64) {
            ((int64_t *)packed)[i] = index;
        } else {
            if (index > INT32_MAX) give_up("the index %lld needs 64 bits", (long long)index);
            ((int32_t *)packed)[i] = (int32_t)index;
        }
    }
    void *array = poisoned_indices(memory, type, count);
    copy(array, packed, count, index_size(type));
    arena_close(&temporary);
    return array;
}

void overwrite_values(rocsparse_datatype type, int64_t count, const number *values, void *array)
{
    arena temporary = {0};
    void *packed = host_allocate(&temporary, count, value_size(type));
    pack_values(type, count, values, packed);
    copy(array, packed, count, value_size(type));
    arena_close(&temporary);
}

void *upload_values(arena *memory, rocsparse_datatype type, int64_t count, const number *values)
{
    void *array = poisoned_values(memory, type, count);
    overwrite_values(type, count, values, array);
    return array;
}

int64_t *download_indices(arena *memory, rocsparse_indextype type, int base, int64_t count,
                          const void *array)
{
    arena temporary = {0};
    void *packed = host_allocate(&temporary, count, index_size(type));
    copy(packed, array, count, index_size(type));
    int64_t *indices = host_allocate(memory, count, sizeof *indices);
    const bool is_wide = type == rocsparse_indextype_i64;
#pragma omp parallel for if (count > PARALLEL_COUNT)
    for (int64_t i = 0; i < count; ++i) {
        indices[i] = (is_wide ? ((int64_t *)packed)[i] : ((int32_t *)packed)[i]) - base;
    }
    arena_close(&temporary);
    return indices;
}

number *download_values(arena *memory, rocsparse_datatype type, int64_t count, const void *array)
{
    arena temporary = {0};
    void *packed = host_allocate(&temporary, count, value_size(type));
    copy(packed, array, count, value_size(type));
    number *values = host_allocate(memory, count, sizeof *values);
    unpack_values(type, count, packed, values);
    arena_close(&temporary);
    return values;
}

void *new_scalar(arena *memory, rocsparse_datatype type, rocsparse_pointer_mode mode, number value)
{
    if (mode == rocsparse_pointer_mode_device) return upload_values(memory, type, 1, &value);
    void *scalar = host_allocate(memory, 1, value_size(type));
    pack_values(type, 1, &value, scalar);
    return scalar;
}

rocsparse_int *new_count(arena *memory, rocsparse_pointer_mode mode, int64_t value)
{
    if (mode == rocsparse_pointer_mode_device)
        return upload_indices(memory, TYPED_INT, 0, 1, &value);
    rocsparse_int *count = host_allocate(memory, 1, sizeof *count);
    *count = (rocsparse_int)value;
    return count;
}

static void destroy_handle(void *object)
{
    must(rocsparse_destroy_handle(object));
}

rocsparse_handle new_handle(arena *memory)
{
    rocsparse_handle made = NULL;
    must(rocsparse_create_handle(&made));
    arena_adopt(memory, made, destroy_handle);
    return made;
}

static void destroy_mat_descr(void *object)
{
    must(rocsparse_destroy_mat_descr(object));
}

rocsparse_mat_descr new_mat_descr(arena *memory, rocsparse_index_base base)
{
    rocsparse_mat_descr made = NULL;
    must(rocsparse_create_mat_descr(&made));
    arena_adopt(memory, made, destroy_mat_descr);
    must(rocsparse_set_mat_index_base(made, base));
    return made;
}

static void destroy_mat_info(void *object)
{
    must(rocsparse_destroy_mat_info(object));
}

rocsparse_mat_info new_mat_info(arena *memory)
{
    rocsparse_mat_info made = NULL;
    must(rocsparse_create_mat_info(&made));
    arena_adopt(memory, made, destroy_mat_info);
    return made;
}

static void destroy_hyb_mat(void *object)
{
    must(rocsparse_destroy_hyb_mat(object));
}

rocsparse_hyb_mat new_hyb_mat(arena *memory)
{
    rocsparse_hyb_mat made = NULL;
    must(rocsparse_create_hyb_mat(&made));
    arena_adopt(memory, made, destroy_hyb_mat);
    return made;
}

static void destroy_spmv_descr(void *object)
{
    must(rocsparse_destroy_spmv_descr(object));
}

rocsparse_spmv_descr new_spmv_descr(arena *memory)
{
    rocsparse_spmv_descr made = NULL;
    must(rocsparse_create_spmv_descr(&made));
    arena_adopt(memory, made, destroy_spmv_descr);
    return made;
}

static void destroy_assembly_descr(void *object)
{
    must(rocsparse_ext_destroy_assembly_descr(object));
}

rocsparse_ext_assembly_descr new_assembly_descr(arena *memory)
{
    rocsparse_ext_assembly_descr made = NULL;
    must(rocsparse_ext_create_assembly_descr(&made));
    arena_adopt(memory, made, destroy_assembly_descr);
    return made;
}

static void destroy_dnvec_descr(void *object)
{
    must(rocsparse_destroy_dnvec_descr(object));
}

rocsparse_dnvec_descr new_dnvec_descr(arena *memory, rocsparse_datatype type, int64_t size,
                                      void *values)
{
    rocsparse_dnvec_descr made = NULL;
    must(rocsparse_create_dnvec_descr(&made, size, values, type));
    arena_adopt(memory, made, destroy_dnvec_descr);
    return made;
}

rocsparse_dnvec_descr new_scalar_descr(arena *memory, rocsparse_handle handle,
                                       rocsparse_datatype type, rocsparse_pointer_mode mode,
                                       const void *value)
{
    rocsparse_dnvec_descr made = NULL;
    must(rocsparse_dnvec_descr_create_scalar(handle, &made, mode, type, value, NULL, NULL));
    arena_adopt(memory, made, destroy_dnvec_descr);
    return made;
}

static void destroy_dnmat_descr(void *object)
{
    must(rocsparse_destroy_dnmat_descr(object));
}

rocsparse_dnmat_descr new_dnmat_descr(arena *memory, rocsparse_datatype type, int64_t rows,
                                      int64_t cols, int64_t ld, rocsparse_order order, void *values)
{
    rocsparse_dnmat_descr made = NULL;
    must(rocsparse_create_dnmat_descr(&made, rows, cols, ld, values, type, order));
    arena_adopt(memory, made, destroy_dnmat_descr);
    return made;
}

static void destroy_spvec_descr(void *object)
{
    must(rocsparse_destroy_spvec_descr(object));
}

rocsparse_spvec_descr new_spvec_descr(arena *memory, rocsparse_datatype type,
                                      rocsparse_indextype index_type, rocsparse_index_base base,
                                      int64_t size, int64_t nnz, void *indices, void *values)
{
    rocsparse_spvec_descr made = NULL;
    must(rocsparse_create_spvec_descr(&made, size, nnz, indices, values, index_type, base, type));
    arena_adopt(memory, made, destroy_spvec_descr);
    return made;
}
