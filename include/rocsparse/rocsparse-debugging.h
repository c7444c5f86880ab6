/** \file
 *  \brief rocSPARSE's name for auxiliary/debug.h. */
#ifndef ROCSPARSE_DEBUGGING_H
#define ROCSPARSE_DEBUGGING_H

#include "auxiliary/debug.h"

#endif
