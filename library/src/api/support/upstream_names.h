/* rocSPARSE's argument descriptors give some arguments other names than its headers do. */
#pragma once

/* Its name for an argument of an exported function, given the name in the header. */
const char *sp_upstream_name(const char *function, const char *argument);
