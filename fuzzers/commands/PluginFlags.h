// The flags that load plugins.
#pragma once

#include "fuzzers/commands/Command.h"
#include "lib/plugins/Plugins.h"

namespace foldfuzz {

class PluginFlags {
public:
  Plugins plugins() { return {dialects, passes}; }
  /// A context over `registry`, with the plugins' dialects loaded.
  Expected<std::unique_ptr<MLIRContext>>
  makeContext(const DialectRegistry &registry);

private:
  cl::list<std::string> dialects{
      dialectPluginFlag, cl::value_desc("FILE"),
      cl::desc("Load dialects, as mlir-opt does; may repeat")};
  cl::list<std::string> passes{
      passPluginFlag, cl::value_desc("FILE"),
      cl::desc("Load passes, as mlir-opt does; may repeat")};
};

} // namespace foldfuzz
