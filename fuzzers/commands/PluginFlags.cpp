#include "fuzzers/commands/PluginFlags.h"

#include "lib/extension/Extensions.h"
#include "lib/support/IR.h"

namespace foldfuzz {

namespace cl = llvm::cl;

PluginFlags::PluginFlags()
    : dialects(dialectPluginFlag, cl::value_desc("FILE"),
               cl::desc("Load dialects, as mlir-opt does; may repeat")),
      passes(passPluginFlag, cl::value_desc("FILE"),
             cl::desc("Load passes, as mlir-opt does; may repeat")) {}

Plugins PluginFlags::plugins() const {
  return {{dialects.begin(), dialects.end()}, {passes.begin(), passes.end()}};
}

Expected<std::unique_ptr<MLIRContext>>
PluginFlags::makeContext(const DialectRegistry &registry) const {
  DialectRegistry all;
  registry.appendTo(all);
  if (Error error = loadPlugins(plugins(), all))
    return error;
  std::unique_ptr<MLIRContext> context = foldfuzz::makeContext(all);
  // Every child then inherits them, and their rules are listed.
  for (StringRef name : all.getDialectNames())
    if (!registry.getDialectAllocator(name))
      context->getOrLoadDialect(name);
  if (Error error = loadExtensions(*context))
    return error;
  return context;
}

} // namespace foldfuzz
