#include "lib/target/Optimizers.h"

#include "lib/agent/RemoteOptimizer.h"
#include "lib/pipeline/Passes.h"
#include "lib/support/Version.h"
#include "lib/tracing/LocalOptimizer.h"

#include "llvm/Support/FileSystem.h"

namespace foldfuzz {

std::unique_ptr<Optimizer>
makeOptimizer(MLIRContext &context, const std::optional<OptProgram> &program) {
  if (program && program->agent)
    return std::make_unique<agent::RemoteOptimizer>(context, program->agent);
  registerUpstreamPasses();
  return std::make_unique<LocalOptimizer>(context, llvm::StringSet<>{
#include "DialectOptInNames.inc"
                                                   });
}

Error startAgent(OptProgram &program, StringRef plugin) {
  std::vector<std::string> arguments = program.arguments;
  // A name without a folder would be looked for among the system's libraries.
  SmallString<128> path;
  if (!plugin.empty() && llvm::sys::fs::real_path(plugin, path))
    return makeError("there is no file '" + plugin + "'");
  if (!plugin.empty())
    arguments.push_back(("--load-pass-plugin=" + path).str());
  constexpr StringRef common[] = {
#include "DialectNames.inc"
  };
  Expected<std::shared_ptr<agent::Agent>> started =
      agent::Agent::start(program.path, arguments, common);
  std::string rebuild = "; build the agent against the program's own MLIR, "
                        "with foldfuzz-build-agent";
  if (!started) {
    bool isBroken = started.errorIsA<agent::BrokenAgent>();
    std::string why =
        "'" + program.name + "': " + llvm::toString(started.takeError());
    if (isBroken && plugin.empty())
      return makeError(why + "; --agent=none does without");
    return plugin.empty() ? Error::success() : makeError(why + rebuild);
  }
  if (!*started)
    return plugin.empty()
               ? Error::success()
               : makeError("'" + plugin + "' is not foldfuzz's agent");
  const std::string &built = (*started)->greeting.version;
  if (program.version != "unknown" &&
      majorOf(built) != majorOf(program.version))
    return makeError("the agent was built against MLIR " + built + ", but '" +
                     program.name + "' has " + program.version + rebuild);
  program.version = built;
  program.agent = *started;
  return Error::success();
}

} // namespace foldfuzz
