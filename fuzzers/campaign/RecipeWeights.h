// Learns which recipes build the programs that a pass changes.
#pragma once

#include "lib/support/LLVM.h"
#include "lib/support/Random.h"

#include <vector>

namespace foldfuzz {

class RecipeWeights {
public:
  /// The recipes of a dialect that `pass` is named after are tried first.
  RecipeWeights(ArrayRef<StringRef> recipes, StringRef pass);

  /// A recipe, or the empty name for a program that has no recipe to start
  /// with. Each is as likely as the pass is to change its programs, and more so
  /// while these show something new.
  StringRef draw(Random &random) const;

  /// A batch that started with `recipe` has ended.
  void note(StringRef recipe, uint64_t programs, uint64_t changed,
            bool hasYielded);

private:
  struct Entry {
    StringRef recipe;
    /// Both start with a guess that is worth one program.
    double changed, programs = 1;
    /// The share of its recent batches that gave something new.
    double yield = 1;

    double weight() const;
  };

  std::vector<Entry> entries;
};

} // namespace foldfuzz
