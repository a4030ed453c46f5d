// FileCheck directives that tell a right output from a wrong one.
#pragma once

#include "lib/support/LLVM.h"

#include <string>

namespace foldfuzz {

/// One function of a lit test. Each text is a printed module.
struct TestCase {
  /// How it differs from the reduced program. Empty for that itself.
  std::string change;
  std::string program;
  /// What the faulty rule makes of it, and what comes out without that rule.
  std::string wrong, expected;
};

/// The directives that follow the label of `function`. They hold of the program
/// and of what is expected, and not of what is wrong. Empty if there are none
/// such.
std::string checksOn(const TestCase &test, StringRef function,
                     StringRef prefix);

} // namespace foldfuzz
