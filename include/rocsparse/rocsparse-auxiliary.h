/** \file
 *  \brief Handles, errors and descriptors. */
#ifndef ROCSPARSE_AUXILIARY_H
#define ROCSPARSE_AUXILIARY_H

#include "auxiliary/debug.h"
#include "auxiliary/dense.h"
#include "auxiliary/handle.h"
#include "auxiliary/matrix_objects.h"
#include "auxiliary/spmat.h"
#include "auxiliary/spvec.h"

#endif
