/** \file
 *  \brief rocSPARSE's name for rocsparse-bfloat16.h. */
#ifndef ROCSPARSE_BFLOAT16_ALIAS_H
#define ROCSPARSE_BFLOAT16_ALIAS_H

#include "rocsparse-bfloat16.h"

#endif
