#include "fuzzers/commands/CampaignFlags.h"

#include "fuzzers/campaign/ChooseDialects.h"
#include "fuzzers/commands/Inputs.h"
#include "generators/examples/Examples.h"
#include "lib/report/Quoting.h"
#include "lib/store/Files.h"
#include "lib/support/Duration.h"

#include <cerrno>
#include <random>

namespace foldfuzz {

constexpr unsigned mostJobs = 1024;

Expected<CampaignSettings>
CampaignFlags::settings(const Invocation &invocation, TestSetup &setup,
                        std::vector<std::string> files) const {
  auto duration = TRY(withPrefix("--time: ", parseDuration(time)));
  if (jobs < 1 || jobs > mostJobs)
    return makeError("--jobs: must be from 1 to " + Twine(mostJobs));
  if (solverShare > 100)
    return makeError("--solver-share: must be from 0 to 100");
  GeneratorOptions generator =
      TRY(generatorFlags.options(invocation, *setup.context, files));
  CampaignSettings settings{
      .fuzz = {.check = setup.options(),
               .generator = generator,
               // The edges that we count are not those of another program.
               .feedback =
                   setup.options().target.hasAgent()
                       ? std::min<Feedback>(feedback.value, Feedback::Rules)
                       : feedback.value,
               .solverShare = solverShare / 100.0},
      .seconds = duration.count() / 1000.0,
      .runs = runs,
      .jobs = jobs,
      .seed = seed.getNumOccurrences() ? seed : std::random_device()(),
      .startingFiles = std::move(files),
      .subcommand = invocation.name.str()};
  std::vector<std::string> words{program_invocation_short_name,
                                 settings.subcommand};
  llvm::append_range(words, invocation.arguments);
  settings.command = shellWords(words);
  if (!focus.empty() && !setup.options().target.passes.empty())
    return makeError("--focus: give it with --pass-pipeline, not --passes");
  Shipped shipped = Shipped::find(invocation.seeds);
  if (!noSeeds)
    llvm::append_range(settings.startingFiles,
                       shipped.examplesOf(generator.dialects));
  if (!focus.empty())
    setFocuses(
        invocation, *setup.context,
        TRY(withPrefix("--focus: ",
                       findFocuses(*setup.context, focus,
                                   setup.options().target.opt,
                                   setup.options().target.opt.has_value()))),
        settings);
  // The seeds mix all dialects, so they would defeat a choice of some, or crowd
  // out the examples of another.
  if (!noSeeds && generator.dialects.empty() &&
      !generator.examples->areTheSubject())
    if (Error error = addFiles({shipped.seedsFolder}, settings.startingFiles))
      printWarning("going without seeds: " + llvm::toString(std::move(error)));
  return settings;
}

void CampaignFlags::setFocuses(const Invocation &invocation,
                               MLIRContext &context, std::vector<Focus> focuses,
                               CampaignSettings &settings) const {
  std::vector<std::string> dialects;
  for (const Focus &each : focuses)
    llvm::append_range(dialects, each.dialects);
  std::vector<std::string> files =
      addDialects(context, Shipped::find(invocation.seeds), dialects,
                  settings.fuzz.generator);
  if (!noSeeds)
    llvm::append_range(settings.startingFiles, files);
  settings.fuzz.focuses = std::move(focuses);
}

} // namespace foldfuzz
