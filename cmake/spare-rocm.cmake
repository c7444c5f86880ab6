# Runs first in an installation, and stops it if the prefix holds another maker's rocSPARSE.
set(prefix "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}")
file(GLOB present "${prefix}/include/rocsparse/rocsparse.h"
    "${prefix}/lib*/librocsparse.so*" "${prefix}/lib/*-linux-*/librocsparse.so*")
foreach(path IN LISTS present)
    if(NOT EXISTS "${path}" OR "$ENV{ROCSPARSE_OVERWRITE}" STREQUAL "1")
        continue()
    endif()
    file(STRINGS "${path}" mark REGEX "rookSPARSE|rocsparse_ext_" LIMIT_COUNT 1 LIMIT_INPUT 1000000)
    if(NOT mark)
        message(FATAL_ERROR "${path} belongs to another rocSPARSE, so nothing was installed. "
            "Choose another prefix, or set ROCSPARSE_OVERWRITE=1 in the environment to replace it.")
    endif()
endforeach()
