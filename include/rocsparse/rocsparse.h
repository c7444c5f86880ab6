/** \file
 *  \brief The whole interface of rookSPARSE. */
#ifndef ROCSPARSE_H
#define ROCSPARSE_H

#include "rocsparse-auxiliary.h"
#include "rocsparse-config.h"
#include "rocsparse-debugging.h"
#include "rocsparse-ext.h"
#include "rocsparse-functions.h"
#include "rocsparse-roctx.h"
#include "rocsparse-version.h"
#include "rocsparse_bfloat16.h"

#endif
