// The text of a pass pipeline, taken apart so that one pass can be blamed.
#pragma once

#include "lib/support/LLVM.h"

#include <string>
#include <vector>

namespace foldfuzz {

/// What another program is asked to run, unless the user says otherwise.
constexpr StringLiteral canonicalizePipeline = "builtin.module(canonicalize)";

struct Pass {
  /// Such as "cse".
  std::string name;
  /// A pipeline of this pass alone, with its options and its nesting.
  std::string pipeline;

  /// Such as "tile-size=2".
  SmallVector<StringRef> options() const;
  /// Its pipeline, less `option`, which is one of those.
  std::string without(StringRef option) const;
  /// Whether it is given the option `name`, other than as false.
  bool has(StringRef option) const;
};

struct Pipeline {
  /// The whole, as `--pass-pipeline` of `mlir-opt` takes it.
  std::string text;
  std::vector<Pass> passes;
  /// The ops that passes are nested under, such as "func.func".
  std::vector<std::string> anchors;

  /// It knows the grammar but no names, since they may be another program's.
  /// The outer "builtin.module(...)" may be left out.
  static Expected<Pipeline> parse(StringRef text);

  bool onlyCanonicalizes() const;
  /// All of it as one pass, which is named "pipeline" unless it is just one.
  Pass whole() const {
    return passes.size() == 1 ? passes.front() : Pass{"pipeline", text};
  }
};

} // namespace foldfuzz
