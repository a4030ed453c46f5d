// foldfuzz minimize: drops the corpus entries that reach nothing of their own.
#include "fuzzers/campaign/FuzzLoop.h"
#include "fuzzers/commands/FeedbackFlag.h"
#include "fuzzers/commands/TargetFlags.h"
#include "lib/feedback/RuleFeatures.h"
#include "lib/isolation/Process.h"
#include "lib/store/Campaign.h"

#include <queue>

namespace foldfuzz {

namespace {

struct Entry {
  std::string name;
  size_t size;
  std::vector<uint32_t> features;
};

} // namespace

/// The entries that a greedy cover of all the features does not need.
static std::vector<std::string> redundantAmong(ArrayRef<Entry> entries) {
  std::vector<bool> covered(numFeatures);
  auto gainOf = [&](const Entry &entry) {
    return double(llvm::count_if(entry.features,
                                 [&](uint32_t f) { return !covered[f]; })) /
           entry.size;
  };
  std::priority_queue<std::pair<double, size_t>> queue;
  for (auto [index, entry] : llvm::enumerate(entries))
    queue.emplace(gainOf(entry), index);

  std::vector<std::string> redundant;
  while (!queue.empty()) {
    size_t index = queue.top().second;
    queue.pop();
    // Gains only fall, so one that is still ahead once refreshed is the best.
    double gain = gainOf(entries[index]);
    if (gain == 0)
      redundant.push_back(entries[index].name);
    else if (!queue.empty() && gain < queue.top().first)
      queue.emplace(gain, index);
    else
      for (uint32_t feature : entries[index].features)
        covered[feature] = true;
  }
  return redundant;
}

Expected<ExitStatus> minimizeCommand(const Invocation &invocation) {
  cl::opt<std::string> folder(cl::Positional, cl::Required, cl::desc("DIR"));
  cl::opt<bool> firingsOnly(
      "firings-only",
      cl::desc("Keep only what it takes to fire each rule once"));
  FeedbackFlag feedback;
  TargetFlags flags;
  if (auto status = invocation.parse("  foldfuzz minimize foldfuzz-out\n"))
    return *status;
  auto [context, setups] = TRY(flags.prepare(invocation.registry));
  // Canonicalization has guided a campaign on a program without an agent. With
  // one, the edges that we count are not the program's.
  if (TargetOptions &target = setups.front().target; target.hasAgent())
    feedback.value = std::min<Feedback>(feedback.value, Feedback::Rules);
  else if (target.opt)
    target.spec = {.allowUnregistered = target.spec.allowUnregistered};
  if (feedback.value == Feedback::None)
    return fail("--feedback=none would leave nothing to keep");

  const std::atomic<bool> &interrupted = catchInterrupts();
  Campaign campaign = TRY(Campaign::open(folder, Access::Write));
  Corpus corpus = campaign.corpus();
  std::vector<std::string> names = TRY(corpus.list());

  Shared<SharedState> shared;
  Shared<Counters> counters;
  FuzzListener listener;
  FuzzLoop loop(
      *context,
      {.check = setups.front(), .feedback = feedback.value, .solverShare = 0},
      *shared, *counters, listener);
  // An entry that no longer parses, or that now shows a fault, stays.
  std::vector<Entry> entries;
  for (const std::string &name : names)
    if (std::optional<std::string> text = corpus.read(name);
        text && !interrupted)
      if (std::optional<ArrayRef<uint32_t>> features = loop.test(*text))
        entries.push_back({name, text->size(), features->vec()});

  if (firingsOnly)
    for (Entry &entry : entries)
      llvm::erase_if(entry.features, std::not_fn(isFiring));
  std::vector<std::string> redundant = redundantAmong(entries);
  for (const std::string &name : redundant)
    TRY(corpus.remove(name));
  llvm::outs() << "kept " << names.size() - redundant.size() << " of "
               << names.size() << " corpus entries\n";
  return ExitStatus::Clean;
}

} // namespace foldfuzz
