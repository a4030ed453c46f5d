// The programs that come with foldfuzz: seeds, and examples of the upstream
// dialects that have no recipes.
#pragma once

#include "lib/support/LLVM.h"

#include <map>
#include <string>

namespace foldfuzz {

struct Shipped {
  /// They lie beside the program, in a build as in an installation. A program
  /// of a user's may name another folder of `seeds`.
  static Shipped find(const char *seeds = nullptr);
  /// The plugin with the agent for our own release of MLIR.
  static std::string agent();

  /// The files of those of `dialects` that have one.
  std::vector<std::string> examplesOf(ArrayRef<std::string> dialects) const;

  std::string seedsFolder;
  /// One file for each dialect.
  std::map<std::string, std::string> examples;
};

} // namespace foldfuzz
