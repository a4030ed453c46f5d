#include "fuzzers/campaign/RecipeWeights.h"

#include "llvm/ADT/STLExtras.h"

#include <cmath>

namespace foldfuzz {

/// Beyond this share of changed programs a recipe is no better, so that those
/// which always work leave room for the others.
constexpr double enoughChanged = 0.3;
/// What a recipe that yields nothing keeps of its weight.
constexpr double leastYield = 0.2;

RecipeWeights::RecipeWeights(ArrayRef<const Recipe *> recipes, StringRef pass) {
  for (const Recipe *recipe : recipes) {
    auto [dialect, family] = recipe->name.split('.');
    double favour = recipe->weight ? 1 : 8;
    favour *= pass.contains(dialect) ? 3 : 1;
    favour *= pass.contains(family) ? 3 : 1;
    entries.push_back({favour});
  }
  entries.push_back({.favour = 8});
}

/// The share counts twice, since the other ops of a program give any recipe a
/// little of it.
double RecipeWeights::Entry::weight() const {
  double share = std::min(changed / programs, enoughChanged);
  return favour * share * (share + 0.02) * (leastYield + yield) *
         std::sqrt(1 + yields);
}

unsigned RecipeWeights::draw(Random &random) const {
  constexpr uint64_t tickets = 1 << 30;
  double total =
      llvm::sum_of(llvm::map_range(entries, std::mem_fn(&Entry::weight)));
  double point = total * double(random.below(tickets)) / tickets;
  unsigned index = 0;
  while (index + 1 < entries.size() && (point -= entries[index].weight()) >= 0)
    ++index;
  return index;
}

void RecipeWeights::note(unsigned recipe, uint64_t programs, uint64_t changed,
                         bool hasYielded) {
  Entry &entry = entries[recipe];
  entry.programs += double(programs);
  entry.changed += double(changed);
  entry.yields += hasYielded;
  entry.yield += (double(hasYielded) - entry.yield) / 4;
}

} // namespace foldfuzz
