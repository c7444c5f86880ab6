/* All that a stand-in for ROCm's libamdhip64 holds. runtime.cmake says why that is enough. */
__attribute__((used)) static const char maker[] = "rookSPARSE";
