// The agent as a plugin for `--load-pass-plugin`.
#include "include/foldfuzz/Agent.h"

#include "mlir/Tools/Plugins/PassPlugin.h"
#include "llvm/Config/llvm-config.h"

extern "C" mlir::PassPluginLibraryInfo mlirGetPassPluginInfo() {
  return {MLIR_PLUGIN_API_VERSION, "foldfuzz-agent", LLVM_VERSION_STRING,
          foldfuzz::registerAgent};
}
