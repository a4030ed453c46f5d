// Finding MLIR's own programs.
#pragma once

#include "lib/isolation/Tool.h"

namespace foldfuzz {

/// Paths of the stock tools, each empty if it is not to be had.
struct Tools {
  std::string opt;
  std::string runner;
  /// The library that `vector.print` calls.
  std::string runnerLibrary;
  /// What `opt` is given on every run.
  std::vector<std::string> optArguments;

  /// The flags with which `runner` calls a `main` that returns nothing.
  std::vector<std::string> runnerFlags() const;
};

/// What a user must type to run the program at `path`: `name` if that leads to
/// it, or that with MLIR's release, as on Debian, or else the whole path.
std::string commandNameOf(StringRef path, StringRef name);
/// The same for this program.
std::string ownCommandName();

/// Looks in LLVM's tools folder and on PATH, and takes only programs of the
/// version that foldfuzz was built with.
Tools findTools();

} // namespace foldfuzz
