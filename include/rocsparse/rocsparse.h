/** \file
 *  \brief The whole interface of rookSPARSE. */
#ifndef ROCSPARSE_H
#define ROCSPARSE_H

#include "rocsparse-auxiliary.h"
#include "rocsparse-ext.h"
#include "rocsparse-functions.h"
#include "rocsparse-roctx.h"
#include "rocsparse-version.h"

#endif
