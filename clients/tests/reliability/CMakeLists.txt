# A program of its own, because it rewires the library's calls to the runtime.
file(GLOB sources CONFIGURE_DEPENDS *.cpp scenarios/*.cpp)
add_executable(rocsparse-reliability ${sources} ../support/fixture.cpp)
target_include_directories(rocsparse-reliability PRIVATE ..)
target_link_libraries(rocsparse-reliability PRIVATE
    rocsparse-clients GTest::gtest_main ${CMAKE_DL_LIBS})
target_compile_options(rocsparse-reliability PRIVATE -O0 -fno-sanitize=undefined)
target_precompile_headers(rocsparse-reliability PRIVATE <gtest/gtest.h>)

# Adds a test of what the filter selects. Further arguments go to add_test.
function(add_sweeps name filter)
    add_test(NAME reliability-${name} ${ARGN}
        COMMAND rocsparse-reliability --gtest_brief=1 --gtest_filter=${filter})
    set_tests_properties(reliability-${name} PROPERTIES ENVIRONMENT OMP_WAIT_POLICY=passive)
endfunction()

set(slow_sweeps Sample.*:*WhileItChecks*:*GrowsNoFaster*:*RepeatsBitForBit*)
add_sweeps(failures *SurvivesEveryFailure/*)
add_sweeps(threads *AmongThreads*)
add_sweeps(real-input RealInput.*)
add_sweeps(others -*SurvivesEveryFailure/*:*AmongThreads*:RealInput.*:${slow_sweeps})
add_sweeps(slow ${slow_sweeps})
set_tests_properties(reliability-slow PROPERTIES LABELS slow)
# The longest test starts first, so that it does not end alone.
set_tests_properties(reliability-others PROPERTIES COST 1000)
if(ROCSPARSE_PLATFORM STREQUAL simt)
    # They test code that is the same on every platform, and would take ten minutes on fibers.
    set_tests_properties(reliability-failures reliability-threads PROPERTIES LABELS slow)
    set_tests_properties(reliability-real-input PROPERTIES LABELS slow) # as long again
endif()

# Only with `ctest -C large -L large`.
add_sweeps(large Growing/*:Huge/*:HardCase.*:*RepeatsBitForBit* CONFIGURATIONS large)
set_tests_properties(reliability-large PROPERTIES
    LABELS large RUN_SERIAL ON ENVIRONMENT ROCSPARSE_TEST_LARGE=1)
