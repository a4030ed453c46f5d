#include "fuzzers/commands/PluginFlags.h"

#include "lib/extension/Extensions.h"
#include "lib/support/IR.h"

namespace foldfuzz {

Expected<std::unique_ptr<MLIRContext>>
PluginFlags::makeContext(const DialectRegistry &registry) {
  DialectRegistry all;
  registry.appendTo(all);
  TRY(loadPlugins(plugins(), all));
  std::unique_ptr<MLIRContext> context = foldfuzz::makeContext(all);
  // Every child then inherits them, and their rules are listed.
  for (StringRef name : all.getDialectNames())
    if (!registry.getDialectAllocator(name))
      context->getOrLoadDialect(name);
  TRY(loadExtensions(*context));
  return context;
}

} // namespace foldfuzz
