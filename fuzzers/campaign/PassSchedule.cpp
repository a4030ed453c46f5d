#include "fuzzers/campaign/PassSchedule.h"

#include "lib/pipeline/Pipeline.h"

namespace foldfuzz {

constexpr StringLiteral headerStart = "// kept for ";
/// A pass that yields nothing still gets this much of the best one's time.
constexpr double leastWeight = 0.1;
/// How far a pass may get ahead of the last through the entries kept for it.
constexpr double longestLead = 0.1;

PassSchedule::PassSchedule(const TargetOptions &options) {
  auto add = [&](std::vector<std::string> pipelines) {
    passes.push_back(
        {llvm::cantFail(Pipeline::parse(pipelines.front())).whole().name,
         std::move(pipelines)});
  };
  llvm::for_each(options.passes, add);
  if (passes.empty())
    add({options.spec.pipeline});
}

PassSchedule::Turn PassSchedule::next(StringRef parent, Random &random) const {
  auto last = std::ranges::min_element(passes, {}, &Entry::charged);
  std::optional<Turn> kept = turnInHeader(parent);
  if (kept && (last->charged == 0 ||
               passes[kept->pass].charged > last->charged + longestLead))
    kept.reset();
  if (kept && random.chance(70))
    return *kept;
  unsigned pass = kept ? kept->pass : last - passes.begin();
  return {pass, unsigned(random.below(passes[pass].pipelines.size()))};
}

void PassSchedule::note(Turn turn, double seconds, bool hasYielded) {
  Entry &pass = passes[turn.pass];
  pass.yield += (double(hasYielded) - pass.yield) / 32;
  pass.charged += seconds / (leastWeight + pass.yield);
}

std::string PassSchedule::headerOf(Turn turn) const {
  if (passes.size() == 1 && passes.front().pipelines.size() == 1)
    return "";
  return (headerStart + pipelineOf(turn) + "\n").str();
}

std::optional<PassSchedule::Turn>
PassSchedule::turnInHeader(StringRef text) const {
  if (!text.consume_front(headerStart))
    return std::nullopt;
  StringRef wanted = text.split('\n').first;
  for (auto [index, pass] : llvm::enumerate(passes))
    for (auto [variant, pipeline] : llvm::enumerate(pass.pipelines))
      if (pipeline == wanted)
        return Turn{unsigned(index), unsigned(variant)};
  return std::nullopt;
}

SmallVector<PassSchedule::Turn> PassSchedule::turnsFor(StringRef text) const {
  if (std::optional<Turn> kept = turnInHeader(text))
    return {*kept};
  SmallVector<Turn> turns;
  for (auto [index, pass] : llvm::enumerate(passes))
    turns.push_back(
        {unsigned(index), unsigned(text.size() % pass.pipelines.size())});
  return turns;
}

} // namespace foldfuzz
