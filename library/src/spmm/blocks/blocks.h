/* Products with a dense matrix in which neighbouring rows of A share the rows of B that they load:
 * those of BSR and blocked ELL, and of 16-bit CSR that is full enough to be taken as dense. They
 * write a C of any order and type where it lies, and repeat bit for bit. CPUs use none of them. */
#pragma once

#include "spmm/mm.h"

/* All but the products read no array and no scalar. A has entries. */
SP_EXTERN bool sp_suits_block_mm(const sp_mm *product);
SP_EXTERN size_t sp_block_mm_scratch_size(sp_mm product);
SP_EXTERN rocsparse_status sp_block_mm(sp_call *call, sp_mm product);

/* The size is that of the dense copy of A, wherever the fastest units would repay one, or else 0.
 * The product may also pack B. */
SP_EXTERN bool sp_suits_spread_mm(const sp_call *call, const sp_mm *product);
SP_EXTERN size_t sp_spread_size(const sp_mm *product);
SP_EXTERN rocsparse_status sp_spread_mm(sp_call *call, sp_mm product);

/* What sp_block_mm chooses from. B is packed; for tiles, its transpose may be instead. */
SP_EXTERN rocsparse_status sp_block_mm_by_tiles(sp_call *call, const sp_mm *product);
SP_EXTERN rocsparse_status sp_block_mm_by_strips(sp_call *call, const sp_mm *product);
