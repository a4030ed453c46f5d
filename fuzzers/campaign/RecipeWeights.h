// Learns which recipes build the programs that a pass changes.
#pragma once

#include "generators/core/Recipe.h"
#include "lib/support/Random.h"

#include <vector>

namespace foldfuzz {

class RecipeWeights {
public:
  /// It favours the recipes that share a word with the name of `pass`, and
  /// those that only passes use.
  RecipeWeights(ArrayRef<const Recipe *> recipes, StringRef pass);

  /// The index of a recipe, or one past the last for a program that has no
  /// recipe to start with. Each is as likely as the pass is to change its
  /// programs, and more so while these show something new.
  unsigned draw(Random &random) const;

  /// A batch that started with `recipe` has ended.
  void note(unsigned recipe, uint64_t programs, uint64_t changed,
            bool hasYielded);

private:
  struct Entry {
    double favour;
    /// Both start with a guess that is worth one program.
    double changed = 0.2, programs = 1;
    /// Its batches that gave something new: all, and the share of recent ones.
    double yields = 0, yield = 1;

    double weight() const;
  };

  std::vector<Entry> entries;
};

} // namespace foldfuzz
