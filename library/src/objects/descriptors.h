/* What the opaque types hold. */
#pragma once

#include "core/context.h"
#include "core/failure.h"
#include "objects/frozen.h"

struct _rocsparse_handle {
    sp_context context;
};

struct _rocsparse_error {
    char message[SP_MESSAGE_CAPACITY];
};

struct _rocsparse_mat_descr {
    sp_properties properties;
};

/* What a factorisation does about small pivots. */
typedef struct {
    double singular_tolerance;
    bool boosts;
    sp_scalar boost_tolerance, boost_value;
} sp_pivot_rules;

struct _rocsparse_mat_info {
    sp_plans plans;
    sp_pivot_rules pivot_rules;
};

struct _rocsparse_spmat_descr {
    sp_matrix view;
    sp_plans plans;
    sp_frozen frozen; /* whose copies take their turns with the plans */
};

struct _rocsparse_spvec_descr {
    sp_sparse_vector view;
};

struct _rocsparse_dnvec_descr {
    sp_dense_vector view;
};

struct _rocsparse_dnmat_descr {
    sp_dense_matrix view;
};

/* The interface has analyses store their plans in descriptors that it passes as const. */
static inline sp_plans *sp_plans_of(rocsparse_const_spmat_descr descr)
{
    return (sp_plans *)&descr->plans;
}

static inline sp_frozen *sp_frozen_of(rocsparse_const_spmat_descr descr)
{
    return (sp_frozen *)&descr->frozen;
}

/* For a descriptor, which may be null, that gets other arrays or a result. Its copies hold their
 * memory until it is frozen again or destroyed: freeing that might wait for the device. */
static inline void sp_thaw(rocsparse_spmat_descr descr)
{
    if (descr && descr->frozen.is_on) descr->frozen.is_on = false;
}
