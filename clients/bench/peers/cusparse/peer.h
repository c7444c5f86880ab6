/* What the cuSPARSE versions of the jobs share. All objects belong to the run's arena. */
#pragma once

#include "bench/bench.h"

#define DISABLE_CUSPARSE_DEPRECATED /* keeps the warnings away, not the functions */
#include <cusparse.h>

cusparseHandle_t peer_handle(void);

/* Records a failure as the reason why the peer has no time. */
bool peer_ok(bench *b, cusparseStatus_t status);

cudaDataType peer_type(rocsparse_datatype type);
cusparseIndexType_t peer_index_type(rocsparse_indextype type);
cusparseOperation_t peer_operation(rocsparse_operation operation, rocsparse_datatype type);

cusparseMatDescr_t peer_mat_descr(bench *b, rocsparse_index_base base);
cusparseDnVecDescr_t peer_vector(bench *b, rocsparse_datatype type, int64_t size, void *values);
cusparseDnMatDescr_t peer_dense(bench *b, rocsparse_datatype type, int64_t rows, int64_t cols,
                                int64_t ld, rocsparse_order order, void *values);

/* Null for a format that cuSPARSE lacks. */
cusparseSpMatDescr_t peer_matrix(bench *b, const stored_matrix *A);
