#include "fuzzers/campaign/RecipeWeights.h"

#include "llvm/ADT/STLExtras.h"

namespace foldfuzz {

/// Beyond this share of changed programs a recipe is no better, so that those
/// which always work leave room for the others.
constexpr double enoughChanged = 0.4;
/// What a recipe that yields nothing keeps of its weight.
constexpr double leastYield = 0.2;

RecipeWeights::RecipeWeights(ArrayRef<StringRef> recipes, StringRef pass)
    : entries{{"", enoughChanged}} {
  for (StringRef recipe : recipes)
    entries.push_back(
        {recipe, pass.contains(recipe.split('.').first) ? enoughChanged : 0.1});
}

double RecipeWeights::Entry::weight() const {
  return std::min(changed / programs, enoughChanged) * (leastYield + yield);
}

StringRef RecipeWeights::draw(Random &random) const {
  constexpr uint64_t tickets = 1 << 30;
  double total =
      llvm::sum_of(llvm::map_range(entries, std::mem_fn(&Entry::weight)));
  double point = total * double(random.below(tickets)) / tickets;
  for (const Entry &entry : entries)
    if ((point -= entry.weight()) < 0)
      return entry.recipe;
  return "";
}

void RecipeWeights::note(StringRef recipe, uint64_t programs, uint64_t changed,
                         bool hasYielded) {
  Entry &entry = *std::ranges::find(entries, recipe, &Entry::recipe);
  entry.programs += double(programs);
  entry.changed += double(changed);
  entry.yield += (double(hasYielded) - entry.yield) / 4;
}

} // namespace foldfuzz
