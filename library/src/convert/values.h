/* Changes to an array of values that have nothing to do with a pattern. */
#pragma once

#include "core/types.h"

/* Whether values can take the other type with no loss but that of rounding. */
SP_EXTERN bool sp_can_retype(rocsparse_datatype from, rocsparse_datatype to);

/* For such a pair of types. Rounds once, to the nearest value. */
SP_EXTERN rocsparse_status sp_retype_values(sp_call *call, int64_t count,
                                            rocsparse_datatype from_type, const void *from,
                                            rocsparse_datatype to_type, void *to);

/* In place. Does nothing for a real type. */
SP_EXTERN rocsparse_status sp_conjugate_values(sp_call *call, int64_t count,
                                               rocsparse_datatype type, void *values);
