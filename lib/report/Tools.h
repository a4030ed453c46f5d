// Finding and running MLIR's own programs.
#pragma once

#include "lib/support/LLVM.h"

#include <cstdint>
#include <string>

namespace foldfuzz {

/// Paths of the stock tools, each empty if it is not to be had.
struct Tools {
  std::string opt;
  std::string runner;
  /// The library that `vector.print` calls.
  std::string runnerLibrary;
};

/// Looks in LLVM's tools folder and on PATH, and takes only programs of the
/// version that foldfuzz was built with.
Tools findTools();

/// The processor time and the memory that one run of a tool may take.
constexpr unsigned toolSeconds = 2;
constexpr uint64_t toolBytes = uint64_t{1} << 30;

struct ToolRun {
  enum class End : uint8_t {
    Succeeded,
    /// It exited with another status than 0.
    Failed,
    Crashed,
    OutOfTime,
    OutOfMemory,
    /// It did not start, or was stopped from outside: this tells nothing.
    Unknown,
  };
  End end = End::Unknown;
  std::string output;
  std::string errors;

  bool succeeded() const { return end == End::Succeeded; }
  /// The first error that it printed, without the place.
  std::string firstError() const;
};

/// Runs `program` without a shell, with `input` as its standard input.
ToolRun runTool(const std::string &program, ArrayRef<std::string> arguments,
                StringRef input);

} // namespace foldfuzz
