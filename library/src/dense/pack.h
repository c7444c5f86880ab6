/* The copy that sp_pack makes. */
#pragma once

#include "dense/strided.h"

/* `to` is packed and has the type of `from`. The columns that `from` lacks become zeros. */
SP_EXTERN rocsparse_status sp_fill_packs(sp_call *call, const sp_strided *from,
                                         const sp_strided *to);
