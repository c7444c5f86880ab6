/** \file
 *  \brief The release of rocSPARSE whose interface this library provides. */
#ifndef ROCSPARSE_VERSION_H
#define ROCSPARSE_VERSION_H

/** The major version. rocsparse_get_version() gives the version of the loaded library. */
#define ROCSPARSE_VERSION_MAJOR 5
/** The minor version. */
#define ROCSPARSE_VERSION_MINOR 1
/** The patch level. */
#define ROCSPARSE_VERSION_PATCH 0
/** A bare word that names this implementation. */
#define ROCSPARSE_VERSION_TWEAK rooksparse

#endif
