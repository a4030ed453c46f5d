#include "fuzzers/commands/CampaignFlags.h"

#include "fuzzers/commands/Inputs.h"
#include "generators/examples/Examples.h"
#include "lib/store/Files.h"
#include "lib/support/Duration.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

#include <random>

namespace foldfuzz {

constexpr unsigned mostJobs = 1024;

/// The seeds lie beside the program, in a build as in an installation.
static std::string seedsFolder(const Invocation &invocation) {
  if (invocation.seeds)
    return invocation.seeds;
  std::string program = llvm::sys::fs::getMainExecutable(nullptr, nullptr);
  return (llvm::sys::path::parent_path(program) + "/../share/foldfuzz/seeds")
      .str();
}

Expected<CampaignSettings>
CampaignFlags::settings(const Invocation &invocation, TestSetup &setup,
                        std::vector<std::string> files) const {
  auto duration = TRY(withPrefix("--time: ", parseDuration(time)));
  if (jobs < 1 || jobs > mostJobs)
    return makeError("--jobs: must be from 1 to " + Twine(mostJobs));
  if (solverShare > 100)
    return makeError("--solver-share: must be from 0 to 100");
  GeneratorOptions generator =
      TRY(generatorFlags.options(*setup.context, files));
  CampaignSettings settings{
      .fuzz = {.check = setup.options(),
               .generator = generator,
               .feedback = feedback.value,
               .solverShare = solverShare / 100.0},
      .seconds = duration.count() / 1000.0,
      .runs = runs,
      .jobs = jobs,
      .seed = seed.getNumOccurrences() ? seed : std::random_device()(),
      .startingFiles = std::move(files)};
  if (!focus.empty() && !setup.options().target.passes.empty())
    return makeError("--focus: give it with --pass-pipeline, not --passes");
  if (!focus.empty())
    settings.fuzz.focuses = TRY(withPrefix(
        "--focus: ", findFocuses(*setup.context, focus,
                                 setup.options().target.opt.has_value())));
  // The seeds mix all dialects, so they would defeat a choice of some, or crowd
  // out the examples of another.
  if (!noSeeds && generator.dialects.empty() &&
      !generator.examples->areTheSubject())
    if (Error error =
            addFiles({seedsFolder(invocation)}, settings.startingFiles))
      printWarning("going without seeds: " + llvm::toString(std::move(error)));
  return settings;
}

} // namespace foldfuzz
