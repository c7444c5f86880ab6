/** \file
 *  \brief The release of rocSPARSE whose interface this library provides. */
#ifndef ROCSPARSE_VERSION_H
#define ROCSPARSE_VERSION_H

/** A part of the version. rocsparse_get_version() gives that of the loaded library. */
/**@{*/
#define ROCSPARSE_VERSION_MAJOR 4
#define ROCSPARSE_VERSION_MINOR 2
#define ROCSPARSE_VERSION_PATCH 0
#define ROCSPARSE_VERSION_TWEAK rooksparse
/**@}*/

#endif
