// The dynamic symbols of the loaded library.
#pragma once

#include <cstdint>
#include <set>
#include <string>

std::set<std::string> library_exports();
std::set<std::string> library_imports();

// Sends the library's calls of that function, and no one else's, to the replacement.
void replace_import(const std::string &name, void *replacement);

// Where something of the library lies in its file, as nm prints it.
uintptr_t offset_in_library(const void *address);
