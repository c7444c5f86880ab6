/** \file
 *  \brief Handles, descriptors and enumerations. */
#ifndef ROCSPARSE_TYPES_H
#define ROCSPARSE_TYPES_H

#include "rocsparse-bfloat16.h"
#include "rocsparse-complex-types.h"

#include <float.h>
#include <stddef.h>
#include <stdint.h>

#ifdef rocsparse_ILP64
typedef int64_t rocsparse_int;
#else
/** The sizes and indices of the typed routines. It has 64 bits in a library that was built with
 *  `BUILD_ROCSPARSE_ILP64`, whose programs must define `rocsparse_ILP64`. The generic routines take
 *  both widths in every build. */
typedef int32_t rocsparse_int;
#endif

/* The program's HIP, if it has one, decides what a stream is. */
#if defined(__has_include)
#if __has_include(<hip/hip_version.h>)
#include <hip/hip_version.h>
#endif
#endif

#if defined(ROCSPARSE_HIP_OVER_CUDA) && ROCSPARSE_HIP_OVER_CUDA
typedef struct CUstream_st *hipStream_t;
#else
/** A HIP stream, declared here so that this header works without HIP's. In the `cuda` build it is
 *  a `cudaStream_t`. */
typedef struct ihipStream_t *hipStream_t;
#endif

/** The context of a call: its device, stream, pointer mode and workspace. */
typedef struct _rocsparse_handle *rocsparse_handle;
/** The cause of one failed call. */
typedef struct _rocsparse_error *rocsparse_error;
/** The properties of a matrix that a typed routine takes as bare arrays. */
typedef struct _rocsparse_mat_descr *rocsparse_mat_descr;
/** What the typed routines' analyses have learnt about one matrix. */
typedef struct _rocsparse_mat_info *rocsparse_mat_info;
/** A matrix in HYB format, which owns its arrays. */
typedef struct _rocsparse_hyb_mat *rocsparse_hyb_mat;
/** The state of a graph colouring. */
typedef struct _rocsparse_color_info *rocsparse_color_info;
/** A sparse vector. */
typedef struct _rocsparse_spvec_descr *rocsparse_spvec_descr;
/** A sparse vector, read-only. */
typedef const struct _rocsparse_spvec_descr *rocsparse_const_spvec_descr;
/** A sparse matrix in any format. */
typedef struct _rocsparse_spmat_descr *rocsparse_spmat_descr;
/** A sparse matrix in any format, read-only. */
typedef const struct _rocsparse_spmat_descr *rocsparse_const_spmat_descr;
/** A dense vector. */
typedef struct _rocsparse_dnvec_descr *rocsparse_dnvec_descr;
/** A dense vector, read-only. */
typedef const struct _rocsparse_dnvec_descr *rocsparse_const_dnvec_descr;
/** A dense matrix. */
typedef struct _rocsparse_dnmat_descr *rocsparse_dnmat_descr;
/** A dense matrix, read-only. */
typedef const struct _rocsparse_dnmat_descr *rocsparse_const_dnmat_descr;
/** The settings and analysis of the matrix-vector product. */
typedef struct _rocsparse_spmv_descr *rocsparse_spmv_descr;
/** The settings and analysis of the sparse sum. */
typedef struct _rocsparse_spgeam_descr *rocsparse_spgeam_descr;
/** The settings and analysis of the triangular solve. */
typedef struct _rocsparse_sptrsv_descr *rocsparse_sptrsv_descr;
/** The settings and analysis of the triangular solve with many right-hand sides. */
typedef struct _rocsparse_sptrsm_descr *rocsparse_sptrsm_descr;
/** The settings and analysis of the incomplete LU factorisation. */
typedef struct _rocsparse_spilu0_descr *rocsparse_spilu0_descr;
/** The settings and analysis of the incomplete Cholesky factorisation. */
typedef struct _rocsparse_spic0_descr *rocsparse_spic0_descr;
/** The settings and analysis of the incomplete LDL factorisation. */
typedef struct _rocsparse_spildlt0_descr *rocsparse_spildlt0_descr;
/** The settings of the sort of a sparse matrix. */
typedef struct _rocsparse_spsort_descr *rocsparse_spsort_descr;
/** The settings and analysis of sparse to sparse conversion. */
typedef struct _rocsparse_sparse_to_sparse_descr *rocsparse_sparse_to_sparse_descr;
/** The settings and analysis of triangle extraction. */
typedef struct _rocsparse_extract_descr *rocsparse_extract_descr;

/* Results */

/** What a call reports. rocsparse_ext_last_error() gives the cause of a failure. */
typedef enum rocsparse_status_ {
    rocsparse_status_success = 0,          /**< The call succeeded. */
    rocsparse_status_invalid_handle = 1,   /**< The handle is null. */
    rocsparse_status_not_implemented = 2,  /**< These options are not supported together. */
    rocsparse_status_invalid_pointer = 3,  /**< A required pointer is null. */
    rocsparse_status_invalid_size = 4,     /**< A size is out of range. */
    rocsparse_status_memory_error = 5,     /**< Memory could not be allocated. */
    rocsparse_status_internal_error = 6,   /**< The library or the device failed. */
    rocsparse_status_invalid_value = 7,    /**< An argument's value is not allowed. */
    rocsparse_status_arch_mismatch = 8,    /**< The library was not built for this device. */
    rocsparse_status_zero_pivot = 9,       /**< The matrix has a zero pivot. */
    rocsparse_status_not_initialized = 10, /**< An object or the device is not ready. */
    rocsparse_status_type_mismatch = 11,   /**< The operands' types do not agree. */
    rocsparse_status_requires_sorted_storage = 12, /**< The matrix must be stored sorted. */
    rocsparse_status_thrown_exception = 13,        /**< Never returned by this library. */
    rocsparse_status_continue = 14                 /**< Never returned by this library. */
} rocsparse_status;

/** What a matrix check found. */
typedef enum rocsparse_data_status_ {
    rocsparse_data_status_success = 0,            /**< No fault. */
    rocsparse_data_status_inf = 1,                /**< A value is infinite. */
    rocsparse_data_status_nan = 2,                /**< A value is not a number. */
    rocsparse_data_status_invalid_offset_ptr = 3, /**< An offset is wrong. */
    rocsparse_data_status_invalid_index = 4,      /**< An index is outside the matrix. */
    rocsparse_data_status_duplicate_entry = 5,    /**< An entry is stored twice. */
    rocsparse_data_status_invalid_sorting = 6,    /**< Indices are out of order. */
    rocsparse_data_status_invalid_fill = 7        /**< An entry is outside the triangle. */
} rocsparse_data_status;

/** What is wrong with the first bad pivot of a solve or a factorisation. */
typedef enum rocsparse_singularity_ {
    rocsparse_singularity_none = 0,          /**< No pivot is bad. */
    rocsparse_singularity_symbolic = 1,      /**< It is not stored. */
    rocsparse_singularity_numeric_exact = 2, /**< It is zero. */
    rocsparse_singularity_numeric_near = 3   /**< It is within the tolerance. */
} rocsparse_singularity;

/* Handle settings */

/** Where scalar arguments and scalar results live. */
typedef enum rocsparse_pointer_mode_ {
    rocsparse_pointer_mode_host = 0,  /**< Read during the call, and written before it returns. */
    rocsparse_pointer_mode_device = 1 /**< Read and written in stream order. */
} rocsparse_pointer_mode;

/** Bit flags that select what is logged. The environment variable ROCSPARSE_LAYER is their sum. */
typedef enum rocsparse_layer_mode {
    rocsparse_layer_mode_none = 0,      /**< Nothing. */
    rocsparse_layer_mode_log_trace = 1, /**< Each call and its arguments. */
    rocsparse_layer_mode_log_bench = 2, /**< A bench command for each computation. */
    rocsparse_layer_mode_log_debug = 4  /**< Each failure. */
} rocsparse_layer_mode;

/* How data is stored */

/** The type of a value: `_r` is real, `_c` is complex. */
typedef enum rocsparse_datatype_ {
    rocsparse_datatype_f16_r = 150,
    rocsparse_datatype_f32_r = 151,
    rocsparse_datatype_f64_r = 152,
    rocsparse_datatype_f32_c = 154,
    rocsparse_datatype_f64_c = 155,
    rocsparse_datatype_i8_r = 160,
    rocsparse_datatype_u8_r = 161,
    rocsparse_datatype_i32_r = 162,
    rocsparse_datatype_u32_r = 163,
    rocsparse_datatype_bf16_r = 168
} rocsparse_datatype;

/** The type of an offset or an index. No routine accepts u16. */
typedef enum rocsparse_indextype_ {
    rocsparse_indextype_u16 = 1,
    rocsparse_indextype_i32 = 2,
    rocsparse_indextype_i64 = 3
} rocsparse_indextype;

/** Whether offsets and indices count from 0 or from 1. */
typedef enum rocsparse_index_base_ {
    rocsparse_index_base_zero = 0,
    rocsparse_index_base_one = 1
} rocsparse_index_base;

/** The storage format of a sparse matrix. */
typedef enum rocsparse_format_ {
    rocsparse_format_coo = 0, /**< Coordinates: see rocsparse_create_coo_descr(). */
    rocsparse_format_coo_aos =
        1,                     /**< Coordinates in pairs: see rocsparse_create_coo_aos_descr(). */
    rocsparse_format_csr = 2,  /**< Compressed rows: see rocsparse_create_csr_descr(). */
    rocsparse_format_csc = 3,  /**< Compressed columns: see rocsparse_create_csc_descr(). */
    rocsparse_format_ell = 4,  /**< Padded rows: see rocsparse_create_ell_descr(). */
    rocsparse_format_bell = 5, /**< Blocked ELL: see rocsparse_create_bell_descr(). */
    rocsparse_format_bsr = 6,  /**< Compressed rows of blocks: see rocsparse_create_bsr_descr(). */
    rocsparse_format_sell = 7  /**< Sliced ELL: see rocsparse_create_sell_descr(). */
} rocsparse_format;

/** The layout of a dense matrix. */
typedef enum rocsparse_order_ {
    rocsparse_order_row = 0,
    rocsparse_order_column = 1
} rocsparse_order;

/** The layout inside a block, or the direction in which entries are counted. */
typedef enum rocsparse_direction_ {
    rocsparse_direction_row = 0,
    rocsparse_direction_column = 1
} rocsparse_direction;

/** What the stored entries stand for. */
typedef enum rocsparse_matrix_type_ {
    rocsparse_matrix_type_general = 0,
    rocsparse_matrix_type_symmetric = 1,
    rocsparse_matrix_type_hermitian = 2,
    rocsparse_matrix_type_triangular = 3
} rocsparse_matrix_type;

/** The triangle that a routine reads. */
typedef enum rocsparse_fill_mode_ {
    rocsparse_fill_mode_lower = 0,
    rocsparse_fill_mode_upper = 1
} rocsparse_fill_mode;

/** With `unit`, the diagonal is taken as ones whatever is stored there. */
typedef enum rocsparse_diag_type_ {
    rocsparse_diag_type_non_unit = 0,
    rocsparse_diag_type_unit = 1
} rocsparse_diag_type;

/** Whether the indices of each row ascend. */
typedef enum rocsparse_storage_mode_ {
    rocsparse_storage_mode_sorted = 0,
    rocsparse_storage_mode_unsorted = 1
} rocsparse_storage_mode;

/** Selects a property of a sparse matrix descriptor, for rocsparse_spmat_set_attribute(). */
typedef enum rocsparse_spmat_attribute_ {
    rocsparse_spmat_fill_mode = 0,   /**< A rocsparse_fill_mode. */
    rocsparse_spmat_diag_type = 1,   /**< A rocsparse_diag_type. */
    rocsparse_spmat_matrix_type = 2, /**< A rocsparse_matrix_type. */
    rocsparse_spmat_storage_mode = 3 /**< A rocsparse_storage_mode. */
} rocsparse_spmat_attribute;

/** How the width of a HYB matrix's ELL part is chosen. */
typedef enum rocsparse_hyb_partition_ {
    rocsparse_hyb_partition_auto = 0, /**< The mean length of a row, rounded up. */
    rocsparse_hyb_partition_user = 1, /**< The width that the caller gives. */
    rocsparse_hyb_partition_max = 2   /**< The longest row, so the COO part is empty. */
} rocsparse_hyb_partition;

/* What a routine is asked to do */

/** op(A): A itself, its transpose or its conjugate transpose. */
typedef enum rocsparse_operation_ {
    rocsparse_operation_none = 111,
    rocsparse_operation_transpose = 112,
    rocsparse_operation_conjugate_transpose = 113
} rocsparse_operation;

/** Whether values are processed along with the pattern. */
typedef enum rocsparse_action_ {
    rocsparse_action_symbolic = 0,
    rocsparse_action_numeric = 1
} rocsparse_action;

/** Whether an analysis may adopt an earlier one of the same pattern. */
typedef enum rocsparse_analysis_policy_ {
    rocsparse_analysis_policy_reuse = 0,
    rocsparse_analysis_policy_force = 1
} rocsparse_analysis_policy;

/** Reserved: there is one policy. */
typedef enum rocsparse_solve_policy_ {
    rocsparse_solve_policy_auto = 0
} rocsparse_solve_policy;

/** The part of its matrix that a solve inverts. */
typedef enum rocsparse_solve_mode_ {
    rocsparse_solve_mode_triangular = 0, /**< The triangle that the fill mode names. */
    rocsparse_solve_mode_diagonal = 1    /**< The diagonal alone. */
} rocsparse_solve_mode;

/** What a diagonal solve divides by. */
typedef enum rocsparse_diagonal_modifier_ {
    rocsparse_diagonal_modifier_none = 0,    /**< The diagonal entry. */
    rocsparse_diagonal_modifier_absolute = 1 /**< Its magnitude. */
} rocsparse_diagonal_modifier;

/** Bit flags of the iterative ILU0. */
typedef enum rocsparse_itilu0_option_ {
    rocsparse_itilu0_option_verbose = 1,                /**< Prints the norms. */
    rocsparse_itilu0_option_stopping_criteria = 2,      /**< Stops when the norms are small. */
    rocsparse_itilu0_option_compute_nrm_correction = 4, /**< Measures the largest change. */
    rocsparse_itilu0_option_compute_nrm_residual = 8,   /**< Measures A - LU in A's pattern. */
    rocsparse_itilu0_option_convergence_history = 16,   /**< Keeps each iteration's norms. */
    rocsparse_itilu0_option_coo_format = 32             /**< Has no effect. */
} rocsparse_itilu0_option;

/* Stages */

/** Stages of the matrix check. */
typedef enum rocsparse_check_spmat_stage_ {
    rocsparse_check_spmat_stage_buffer_size = 0,
    rocsparse_check_spmat_stage_compute = 1
} rocsparse_check_spmat_stage;

/** Stages of triangle extraction. */
typedef enum rocsparse_extract_stage_ {
    rocsparse_extract_stage_analysis = 0,
    rocsparse_extract_stage_compute = 1
} rocsparse_extract_stage;

/** Stages of sparse to sparse conversion. */
typedef enum rocsparse_sparse_to_sparse_stage_ {
    rocsparse_sparse_to_sparse_stage_analysis = 0,
    rocsparse_sparse_to_sparse_stage_compute = 1
} rocsparse_sparse_to_sparse_stage;

/** Stages of the sparse sum. */
typedef enum rocsparse_spgeam_stage_ {
    rocsparse_spgeam_stage_analysis = 1,          /**< Finds C's offsets. */
    rocsparse_spgeam_stage_compute = 2,           /**< Writes all of C. */
    rocsparse_spgeam_stage_symbolic_analysis = 3, /**< Finds C's offsets. */
    rocsparse_spgeam_stage_symbolic_compute = 4,  /**< Writes C's offsets and columns. */
    rocsparse_spgeam_stage_numeric_analysis = 5,  /**< Has nothing to do. */
    rocsparse_spgeam_stage_numeric_compute = 6    /**< Writes C's values. */
} rocsparse_spgeam_stage;

/** Stages of the sparse product. */
typedef enum rocsparse_spgemm_stage_ {
    rocsparse_spgemm_stage_buffer_size = 1, /**< Gives the size of the buffer. */
    rocsparse_spgemm_stage_nnz = 2,         /**< Writes C's offsets, and counts its entries. */
    rocsparse_spgemm_stage_compute = 3,     /**< Writes C's columns and values. */
    rocsparse_spgemm_stage_symbolic = 4,    /**< Writes only its columns. */
    rocsparse_spgemm_stage_numeric = 5      /**< Writes only its values. */
} rocsparse_spgemm_stage;

/** Stages of the incomplete Cholesky factorisation. */
typedef enum rocsparse_spic0_stage_ {
    rocsparse_spic0_stage_analysis = 0,
    rocsparse_spic0_stage_compute = 1
} rocsparse_spic0_stage;

/** Stages of the incomplete LDL factorisation. */
typedef enum rocsparse_spildlt0_stage_ {
    rocsparse_spildlt0_stage_analysis = 0,
    rocsparse_spildlt0_stage_compute = 1
} rocsparse_spildlt0_stage;

/** Stages of the incomplete LU factorisation. */
typedef enum rocsparse_spilu0_stage_ {
    rocsparse_spilu0_stage_analysis = 0,
    rocsparse_spilu0_stage_compute = 1
} rocsparse_spilu0_stage;

/** Stages of the iterative triangular solve. */
typedef enum rocsparse_spitsv_stage_ {
    rocsparse_spitsv_stage_buffer_size = 1,
    rocsparse_spitsv_stage_preprocess = 2,
    rocsparse_spitsv_stage_compute = 3
} rocsparse_spitsv_stage;

/** Stages of the sparse times dense matrix product. */
typedef enum rocsparse_spmm_stage_ {
    rocsparse_spmm_stage_buffer_size = 1,
    rocsparse_spmm_stage_preprocess = 2,
    rocsparse_spmm_stage_compute = 3
} rocsparse_spmm_stage;

/** Stages of the matrix-vector product. */
typedef enum rocsparse_spmv_stage_ {
    rocsparse_spmv_stage_buffer_size = 1,
    rocsparse_spmv_stage_preprocess = 2,
    rocsparse_spmv_stage_compute = 3
} rocsparse_spmv_stage;

/** Stages of the triangular solve with many right-hand sides. */
typedef enum rocsparse_spsm_stage_ {
    rocsparse_spsm_stage_buffer_size = 1,
    rocsparse_spsm_stage_preprocess = 2,
    rocsparse_spsm_stage_compute = 3
} rocsparse_spsm_stage;

/** Stages of the sort of a sparse matrix. */
typedef enum rocsparse_spsort_stage_ {
    rocsparse_spsort_stage_analysis = 0,
    rocsparse_spsort_stage_compute = 1
} rocsparse_spsort_stage;

/** Stages of the triangular solve. */
typedef enum rocsparse_spsv_stage_ {
    rocsparse_spsv_stage_buffer_size = 1,
    rocsparse_spsv_stage_preprocess = 2,
    rocsparse_spsv_stage_compute = 3
} rocsparse_spsv_stage;

/** Stages of the triangular solve with a descriptor and many right-hand sides. */
typedef enum rocsparse_sptrsm_stage_ {
    rocsparse_sptrsm_stage_analysis = 0,
    rocsparse_sptrsm_stage_compute = 1
} rocsparse_sptrsm_stage;

/** Stages of the triangular solve with a descriptor. */
typedef enum rocsparse_sptrsv_stage_ {
    rocsparse_sptrsv_stage_analysis = 0,
    rocsparse_sptrsv_stage_compute = 1
} rocsparse_sptrsv_stage;

/** Stages of the matrix-vector product with a descriptor. */
typedef enum rocsparse_v2_spmv_stage_ {
    rocsparse_v2_spmv_stage_analysis = 0,
    rocsparse_v2_spmv_stage_compute = 1
} rocsparse_v2_spmv_stage;

/* Descriptor fields */

/** Inputs of the sparse sum. */
typedef enum rocsparse_spgeam_input_ {
    rocsparse_spgeam_input_alg = 0,              /**< A rocsparse_spgeam_alg. */
    rocsparse_spgeam_input_scalar_datatype = 1,  /**< A rocsparse_datatype. */
    rocsparse_spgeam_input_compute_datatype = 2, /**< A rocsparse_datatype. */
    rocsparse_spgeam_input_operation_A = 3,      /**< A rocsparse_operation. */
    rocsparse_spgeam_input_operation_B = 4,      /**< A rocsparse_operation. */
    rocsparse_spgeam_input_scalar_alpha = 5,     /**< The address of alpha. */
    rocsparse_spgeam_input_scalar_beta = 6       /**< The address of beta. */
} rocsparse_spgeam_input;

/** Inputs of the incomplete Cholesky factorisation. */
typedef enum rocsparse_spic0_input_ {
    rocsparse_spic0_input_alg = 0,                  /**< A rocsparse_spic0_alg. */
    rocsparse_spic0_input_analysis_policy = 1,      /**< A rocsparse_analysis_policy. */
    rocsparse_spic0_input_compute_datatype = 2,     /**< A rocsparse_datatype. */
    rocsparse_spic0_input_boost_enable = 3,         /**< An int32_t. */
    rocsparse_spic0_input_boost_tolerance = 4,      /**< The address of a double. */
    rocsparse_spic0_input_boost_value = 5,          /**< The address of a scalar. */
    rocsparse_spic0_input_singularity_tolerance = 6 /**< The address of a double. */
} rocsparse_spic0_input;

/** Inputs of the incomplete LDL factorisation. */
typedef enum rocsparse_spildlt0_input_ {
    rocsparse_spildlt0_input_alg = 0,                   /**< A rocsparse_spildlt0_alg. */
    rocsparse_spildlt0_input_analysis_policy = 1,       /**< A rocsparse_analysis_policy. */
    rocsparse_spildlt0_input_compute_datatype = 2,      /**< A rocsparse_datatype. */
    rocsparse_spildlt0_input_boost_enable = 3,          /**< An int32_t. */
    rocsparse_spildlt0_input_boost_tolerance = 4,       /**< The address of a double. */
    rocsparse_spildlt0_input_boost_value = 5,           /**< The address of a scalar. */
    rocsparse_spildlt0_input_singularity_tolerance = 6, /**< The address of a double. */
    rocsparse_spildlt0_input_diag = 7                   /**< A pointer to a device array for D. */
} rocsparse_spildlt0_input;

/** Inputs of the incomplete LU factorisation. */
typedef enum rocsparse_spilu0_input_ {
    rocsparse_spilu0_input_alg = 0,                  /**< A rocsparse_spilu0_alg. */
    rocsparse_spilu0_input_analysis_policy = 1,      /**< A rocsparse_analysis_policy. */
    rocsparse_spilu0_input_compute_datatype = 2,     /**< A rocsparse_datatype. */
    rocsparse_spilu0_input_boost_enable = 3,         /**< An int32_t. */
    rocsparse_spilu0_input_boost_tolerance = 4,      /**< The address of a double. */
    rocsparse_spilu0_input_boost_value = 5,          /**< The address of a scalar. */
    rocsparse_spilu0_input_singularity_tolerance = 6 /**< The address of a double. */
} rocsparse_spilu0_input;

/** Inputs of the matrix-vector product. */
typedef enum rocsparse_spmv_input_ {
    rocsparse_spmv_input_alg = 0,                        /**< A rocsparse_spmv_alg. */
    rocsparse_spmv_input_operation = 1,                  /**< A rocsparse_operation. */
    rocsparse_spmv_input_scalar_datatype = 2,            /**< A rocsparse_datatype. */
    rocsparse_spmv_input_compute_datatype = 3,           /**< A rocsparse_datatype. */
    rocsparse_spmv_input_nnz_use_starting_block_ids = 4, /**< A bool, which has no effect. */
    rocsparse_spmv_input_enable_extra = 5 /**< An int32_t: whether extra vectors count. */
} rocsparse_spmv_input;

/** Inputs of the sort of a sparse matrix. */
typedef enum rocsparse_spsort_input_ {
    rocsparse_spsort_input_alg = 0,      /**< A rocsparse_spsort_alg. */
    rocsparse_spsort_input_direction = 1 /**< A rocsparse_direction, for COO. */
} rocsparse_spsort_input;

/** Inputs of the triangular solve with a descriptor and many right-hand sides. */
typedef enum rocsparse_sptrsm_input_ {
    rocsparse_sptrsm_input_alg = 0,              /**< A rocsparse_sptrsm_alg. */
    rocsparse_sptrsm_input_operation_A = 1,      /**< A rocsparse_operation. */
    rocsparse_sptrsm_input_operation_X = 2,      /**< A rocsparse_operation. */
    rocsparse_sptrsm_input_compute_datatype = 3, /**< A rocsparse_datatype. */
    rocsparse_sptrsm_input_scalar_datatype = 4,  /**< A rocsparse_datatype. */
    rocsparse_sptrsm_input_scalar_alpha = 5,     /**< The address of alpha. */
    rocsparse_sptrsm_input_analysis_policy = 6,  /**< A rocsparse_analysis_policy. */
    rocsparse_sptrsm_input_solve_mode = 7,       /**< A rocsparse_solve_mode. */
    rocsparse_sptrsm_input_diagonal_modifier = 8 /**< A rocsparse_diagonal_modifier. */
} rocsparse_sptrsm_input;

/** Inputs of the triangular solve with a descriptor. */
typedef enum rocsparse_sptrsv_input_ {
    rocsparse_sptrsv_input_alg = 0,              /**< A rocsparse_sptrsv_alg. */
    rocsparse_sptrsv_input_operation = 1,        /**< A rocsparse_operation. */
    rocsparse_sptrsv_input_scalar_datatype = 2,  /**< A rocsparse_datatype. */
    rocsparse_sptrsv_input_compute_datatype = 3, /**< A rocsparse_datatype. */
    rocsparse_sptrsv_input_scalar_alpha = 4,     /**< The address of alpha. */
    rocsparse_sptrsv_input_analysis_policy = 5,  /**< A rocsparse_analysis_policy. */
    rocsparse_sptrsv_input_solve_mode = 6,       /**< A rocsparse_solve_mode. */
    rocsparse_sptrsv_input_diagonal_modifier = 7 /**< A rocsparse_diagonal_modifier. */
} rocsparse_sptrsv_input;

/** Outputs of the sparse sum. */
typedef enum rocsparse_spgeam_output_ {
    rocsparse_spgeam_output_nnz = 0 /**< The number of C's entries, as an int64_t. */
} rocsparse_spgeam_output;

/** Outputs of the incomplete Cholesky factorisation, one for each matrix of the batch. */
typedef enum rocsparse_spic0_output_ {
    rocsparse_spic0_output_singularity = 0,         /**< A rocsparse_singularity. */
    rocsparse_spic0_output_singularity_position = 1 /**< An int64_t. */
} rocsparse_spic0_output;

/** Outputs of the incomplete LDL factorisation, one for each matrix of the batch. */
typedef enum rocsparse_spildlt0_output_ {
    rocsparse_spildlt0_output_singularity = 0,         /**< A rocsparse_singularity. */
    rocsparse_spildlt0_output_singularity_position = 1 /**< An int64_t. */
} rocsparse_spildlt0_output;

/** Outputs of the incomplete LU factorisation, one for each matrix of the batch. */
typedef enum rocsparse_spilu0_output_ {
    rocsparse_spilu0_output_singularity = 0,         /**< A rocsparse_singularity. */
    rocsparse_spilu0_output_singularity_position = 1 /**< An int64_t. */
} rocsparse_spilu0_output;

/** Outputs of the triangular solve with a descriptor and many right-hand sides. */
typedef enum rocsparse_sptrsm_output_ {
    rocsparse_sptrsm_output_zero_pivot_position = 0, /**< An int64_t. */
    rocsparse_sptrsm_output_singularity = 1, /**< A rocsparse_singularity for each matrix. */
    rocsparse_sptrsm_output_singularity_position = 2 /**< An int64_t for each matrix. */
} rocsparse_sptrsm_output;

/** Outputs of the triangular solve with a descriptor. */
typedef enum rocsparse_sptrsv_output_ {
    rocsparse_sptrsv_output_zero_pivot_position = 0, /**< An int64_t. */
    rocsparse_sptrsv_output_singularity = 1, /**< A rocsparse_singularity for each matrix. */
    rocsparse_sptrsv_output_singularity_position = 2 /**< An int64_t for each matrix. */
} rocsparse_sptrsv_output;

/* Algorithms. Each is a hint: the library chooses from the matrix. */

/** Algorithms of dense to sparse conversion. */
typedef enum rocsparse_dense_to_sparse_alg_ {
    rocsparse_dense_to_sparse_alg_default = 0
} rocsparse_dense_to_sparse_alg;

/** Algorithms of triangle extraction. */
typedef enum rocsparse_extract_alg_ {
    rocsparse_extract_alg_default = 0
} rocsparse_extract_alg;

/** Algorithms of the interleaved pentadiagonal solver. */
typedef enum rocsparse_gpsv_interleaved_alg_ {
    rocsparse_gpsv_interleaved_alg_default = 0,
    rocsparse_gpsv_interleaved_alg_qr = 1
} rocsparse_gpsv_interleaved_alg;

/** Algorithms of the interleaved tridiagonal solver. */
typedef enum rocsparse_gtsv_interleaved_alg_ {
    rocsparse_gtsv_interleaved_alg_default = 0,
    rocsparse_gtsv_interleaved_alg_thomas = 1,
    rocsparse_gtsv_interleaved_alg_lu = 2,
    rocsparse_gtsv_interleaved_alg_qr = 3
} rocsparse_gtsv_interleaved_alg;

/** Algorithms of the iterative ILU0. */
typedef enum rocsparse_itilu0_alg_ {
    rocsparse_itilu0_alg_default = 0,
    rocsparse_itilu0_alg_async_inplace = 1,
    rocsparse_itilu0_alg_async_split = 2,
    rocsparse_itilu0_alg_sync_split = 3,
    rocsparse_itilu0_alg_sync_split_fusion = 4
} rocsparse_itilu0_alg;

/** Algorithms of the sampled dense product. */
typedef enum rocsparse_sddmm_alg_ {
    rocsparse_sddmm_alg_default = 0,
    rocsparse_sddmm_alg_dense = 1
} rocsparse_sddmm_alg;

/** Algorithms of sparse to dense conversion. */
typedef enum rocsparse_sparse_to_dense_alg_ {
    rocsparse_sparse_to_dense_alg_default = 0
} rocsparse_sparse_to_dense_alg;

/** Algorithms of sparse to sparse conversion. */
typedef enum rocsparse_sparse_to_sparse_alg_ {
    rocsparse_sparse_to_sparse_alg_default = 0
} rocsparse_sparse_to_sparse_alg;

/** Algorithms of the sparse sum. */
typedef enum rocsparse_spgeam_alg_ {
    rocsparse_spgeam_alg_default = 0
} rocsparse_spgeam_alg;

/** Algorithms of the sparse product. */
typedef enum rocsparse_spgemm_alg_ {
    rocsparse_spgemm_alg_default = 0
} rocsparse_spgemm_alg;

/** Algorithms of the incomplete Cholesky factorisation. */
typedef enum rocsparse_spic0_alg_ {
    rocsparse_spic0_alg_default = 0
} rocsparse_spic0_alg;

/** Algorithms of the incomplete LDL factorisation. */
typedef enum rocsparse_spildlt0_alg_ {
    rocsparse_spildlt0_alg_default = 0
} rocsparse_spildlt0_alg;

/** Algorithms of the incomplete LU factorisation. */
typedef enum rocsparse_spilu0_alg_ {
    rocsparse_spilu0_alg_default = 0
} rocsparse_spilu0_alg;

/** Algorithms of the iterative triangular solve. */
typedef enum rocsparse_spitsv_alg_ {
    rocsparse_spitsv_alg_default = 0
} rocsparse_spitsv_alg;

/** Algorithms of the sparse times dense matrix product. */
typedef enum rocsparse_spmm_alg_ {
    rocsparse_spmm_alg_default = 0,
    rocsparse_spmm_alg_csr = 1,
    rocsparse_spmm_alg_coo_segmented = 2,
    rocsparse_spmm_alg_coo_atomic = 3,
    rocsparse_spmm_alg_csr_row_split = 4,
    rocsparse_spmm_alg_csr_merge = 5,
    rocsparse_spmm_alg_csr_nnz_split = 5,
    rocsparse_spmm_alg_coo_segmented_atomic = 6,
    rocsparse_spmm_alg_bell = 7,
    rocsparse_spmm_alg_bsr = 8,
    rocsparse_spmm_alg_csr_merge_path = 9
} rocsparse_spmm_alg;

/** Algorithms of the matrix-vector product. */
typedef enum rocsparse_spmv_alg_ {
    rocsparse_spmv_alg_default = 0,
    rocsparse_spmv_alg_coo = 1,
    rocsparse_spmv_alg_csr_adaptive = 2,
    rocsparse_spmv_alg_csr_stream = 3,
    rocsparse_spmv_alg_csr_rowsplit = 3,
    rocsparse_spmv_alg_ell = 4,
    rocsparse_spmv_alg_coo_atomic = 5,
    rocsparse_spmv_alg_bsr = 6,
    rocsparse_spmv_alg_csr_lrb = 7,
    rocsparse_spmv_alg_csr_nnzsplit = 8,
    rocsparse_spmv_alg_sell = 9
} rocsparse_spmv_alg;

/** Algorithms of the triangular solve with many right-hand sides. */
typedef enum rocsparse_spsm_alg_ {
    rocsparse_spsm_alg_default = 0
} rocsparse_spsm_alg;

/** Algorithms of the sort of a sparse matrix. */
typedef enum rocsparse_spsort_alg_ {
    rocsparse_spsort_alg_default = 0,
    rocsparse_spsort_alg_radix_sort = 1
} rocsparse_spsort_alg;

/** Algorithms of the triangular solve. */
typedef enum rocsparse_spsv_alg_ {
    rocsparse_spsv_alg_default = 0
} rocsparse_spsv_alg;

/** Algorithms of the triangular solve with a descriptor and many right-hand sides. */
typedef enum rocsparse_sptrsm_alg_ {
    rocsparse_sptrsm_alg_default = 0
} rocsparse_sptrsm_alg;

/** Algorithms of the triangular solve with a descriptor. */
typedef enum rocsparse_sptrsv_alg_ {
    rocsparse_sptrsv_alg_default = 0
} rocsparse_sptrsv_alg;

#endif
