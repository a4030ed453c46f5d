// The versions of foldfuzz and of what it was built with.
#pragma once

#include <string>

namespace foldfuzz {

std::string foldfuzzVersion();
/// Such as "22.1.8".
std::string mlirVersion();
std::string z3Version();
/// "22" for "22.1.8".
inline std::string majorOf(const std::string &version) {
  return version.substr(0, version.find('.'));
}

} // namespace foldfuzz
