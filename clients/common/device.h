/* Arrays, scalars and library objects on the device, all owned by an arena. */
#pragma once

#include "common/number.h"

/* Outputs start poisoned: values as NaNs, indices as large negative numbers, buffers as junk. */
void *poisoned_values(arena *memory, rocsparse_datatype type, int64_t count);
void *poisoned_indices(arena *memory, rocsparse_indextype type, int64_t count);
void *poisoned_buffer(arena *memory, size_t bytes);

/* A negative index is padding, and stays as it is under either base. */
void *upload_indices(arena *memory, rocsparse_indextype type, int base, int64_t count,
                     const int64_t *indices);
void *upload_values(arena *memory, rocsparse_datatype type, int64_t count, const number *values);
void overwrite_values(rocsparse_datatype type, int64_t count, const number *values, void *array);

/* The array may be in host or device memory. Indices come back less the base, padding too. */
int64_t *download_indices(arena *memory, rocsparse_indextype type, int base, int64_t count,
                          const void *array);
number *download_values(arena *memory, rocsparse_datatype type, int64_t count, const void *array);

/* A scalar of the type, in the memory that the pointer mode asks for. */
void *new_scalar(arena *memory, rocsparse_datatype type, rocsparse_pointer_mode mode, number value);
rocsparse_int *new_count(arena *memory, rocsparse_pointer_mode mode, int64_t value);

rocsparse_handle new_handle(arena *memory);
rocsparse_mat_descr new_mat_descr(arena *memory, rocsparse_index_base base);
rocsparse_mat_info new_mat_info(arena *memory);
rocsparse_hyb_mat new_hyb_mat(arena *memory);
rocsparse_spmv_descr new_spmv_descr(arena *memory);
rocsparse_ext_assembly_descr new_assembly_descr(arena *memory);
rocsparse_dnvec_descr new_dnvec_descr(arena *memory, rocsparse_datatype type, int64_t size,
                                      void *values);
rocsparse_dnvec_descr new_scalar_descr(arena *memory, rocsparse_handle handle,
                                       rocsparse_datatype type, rocsparse_pointer_mode mode,
                                       const void *value);
rocsparse_dnmat_descr new_dnmat_descr(arena *memory, rocsparse_datatype type, int64_t rows,
                                      int64_t cols, int64_t ld, rocsparse_order order,
                                      void *values);
rocsparse_spvec_descr new_spvec_descr(arena *memory, rocsparse_datatype type,
                                      rocsparse_indextype index_type, rocsparse_index_base base,
                                      int64_t size, int64_t nnz, void *indices, void *values);
