#include "fuzzers/commands/CheckFlags.h"

#include "lib/lowering/Lowering.h"
#include "lib/store/Files.h"

#include "llvm/Support/FileSystem.h"

namespace foldfuzz {

Expected<TestSetup> CheckFlags::prepare(const DialectRegistry &registry) {
  // These also refuse a NaN.
  if (!(ruleSeconds > 0))
    return makeError("--rule-seconds must be more than 0");
  if (!(solverSeconds >= 0))
    return makeError("--solver-seconds must be 0 or more");
  if (memoryMegabytes == 0)
    return makeError("--memory-limit must be more than 0");
  // Queries are written by executors, whose warnings nobody sees.
  if (const std::string &folder = dumpSmt; !folder.empty())
    if (std::error_code error = llvm::sys::fs::create_directories(folder))
      printWarning("cannot write a query to " + folder + ": " +
                   error.message());

  std::unique_ptr<MLIRContext> context = TRY(pluginFlags.makeContext(registry));
  context->allowUnregisteredDialects(allowUnregistered);
  if (lowerWith.getNumOccurrences())
    TRY(withPrefix("--lower-with: ",
                   prepareLowering(*context, lowerWith.getValue())));
  options.plugins = pluginFlags.plugins();
  return TestSetup{std::move(context), {options}};
}

} // namespace foldfuzz
