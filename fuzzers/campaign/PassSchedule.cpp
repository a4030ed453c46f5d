#include "fuzzers/campaign/PassSchedule.h"

#include "lib/pipeline/Pipeline.h"

namespace foldfuzz {

constexpr StringLiteral headerStart = "// kept for ";
/// A pass that yields nothing still gets this much of the best one's time.
constexpr double leastWeight = 0.1;
/// How far a pass may get ahead of the last through the entries kept for it.
constexpr double longestLead = 0.1;

PassSchedule::PassSchedule(const TargetOptions &options,
                           ArrayRef<const Recipe *> recipes) {
  auto add = [&](std::vector<std::string> pipelines) {
    Pipeline first = llvm::cantFail(Pipeline::parse(pipelines.front()));
    std::string names;
    for (const Pass &pass : first.passes)
      names += pass.name + ' ';
    passes.push_back({first.whole().name, std::move(pipelines),
                      RecipeWeights(recipes, names)});
  };
  llvm::for_each(options.passes, add);
  if (passes.empty())
    add({options.spec.pipeline});
}

PassSchedule::Turn PassSchedule::choose(std::optional<Turn> kept,
                                        Random &random) const {
  auto last = std::ranges::min_element(passes, {}, &Entry::charged);
  if (kept && (last->charged == 0 ||
               passes[kept->pass].charged > last->charged + longestLead))
    kept.reset();
  if (kept && random.chance(70))
    return *kept;
  unsigned pass = kept ? kept->pass : last - passes.begin();
  return {pass, unsigned(random.below(passes[pass].pipelines.size()))};
}

PassSchedule::Turn PassSchedule::next(FuzzRequest &request) const {
  Random random(~request.seed);
  std::optional<Turn> kept = turnInHeader(request.text);
  Turn turn = choose(kept, random);
  const Entry &pass = passes[turn.pass];
  // Mutants of a program that the pass changes are mostly changed too.
  unsigned wanted = 3 * pass.changed < pass.programs ? request.freshPercent / 2
                                                     : request.freshPercent;
  // Batches differ in length, so the share is kept by counting. What was kept
  // for another pass is no better a start than any program.
  bool isFresh = request.freshPercent == 100 ||
                 StringRef(request.text).trim().empty() ||
                 100 * pass.fresh <= wanted * pass.programs ||
                 (kept && kept->pass != turn.pass);
  request.freshPercent = isFresh ? 100 : 0;
  request.isFine = random.chance(40);
  if (isFresh)
    turn.recipe = request.recipe = pass.recipes.draw(random);
  return turn;
}

void PassSchedule::note(Turn turn, const PassCounts &counts, bool hasYielded) {
  Entry &pass = passes[turn.pass];
  pass.yield += (double(hasYielded) - pass.yield) / 32;
  pass.charged += counts.seconds / (leastWeight + pass.yield);
  pass.programs += counts.programs;
  pass.changed += counts.changed;
  if (!turn.recipe)
    return;
  pass.fresh += counts.programs;
  pass.recipes.note(*turn.recipe, counts.programs, counts.changed, hasYielded);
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
