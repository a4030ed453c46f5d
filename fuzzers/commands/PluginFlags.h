// The flags that load plugins.
#pragma once

#include "lib/plugins/Plugins.h"

#include "mlir/IR/MLIRContext.h"
#include "llvm/Support/CommandLine.h"

namespace foldfuzz {

class PluginFlags {
public:
  PluginFlags();
  Plugins plugins() const;
  /// A context over `registry`, with the plugins' dialects loaded.
  Expected<std::unique_ptr<MLIRContext>>
  makeContext(const DialectRegistry &registry) const;

private:
  llvm::cl::list<std::string> dialects;
  llvm::cl::list<std::string> passes;
};

} // namespace foldfuzz
