// Dialect and pass plugins, as `mlir-opt` loads them.
#pragma once

#include "lib/support/LLVM.h"

#include <string>
#include <vector>

namespace mlir {
class DialectRegistry;
} // namespace mlir

namespace foldfuzz {

constexpr StringRef dialectPluginFlag = "load-dialect-plugin";
constexpr StringRef passPluginFlag = "load-pass-plugin";

/// The files of each kind, in the order in which they are loaded.
struct Plugins {
  std::vector<std::string> dialects;
  std::vector<std::string> passes;

  bool empty() const { return dialects.empty() && passes.empty(); }
  /// The flags that load them, for foldfuzz and for `mlir-opt` alike.
  std::vector<std::string> flags() const;
};

/// Whether a command line asks for a plugin.
bool namesPlugin(ArrayRef<const char *> arguments);

/// Adds the plugins' dialects to `registry`, and registers their passes. They
/// are tried in a child first, so one that crashes is an error like any other.
Error loadPlugins(const Plugins &plugins, DialectRegistry &registry);

} // namespace foldfuzz
