// Shares a fuzz loop's time among the passes under test, and chooses what the
// programs of each turn are made from.
#pragma once

#include "fuzzers/campaign/ProgramMaker.h"
#include "fuzzers/campaign/RecipeWeights.h"
#include "lib/store/Stats.h"
#include "lib/target/Targets.h"

namespace foldfuzz {

class PassSchedule {
public:
  PassSchedule(const TargetOptions &options, ArrayRef<const Recipe *> recipes);

  /// A pass, with one choice of its options.
  struct Turn {
    unsigned pass, variant;
    /// What its programs start with, if they are generated afresh.
    std::optional<unsigned> recipe;
  };

  size_t size() const { return passes.size(); }
  StringRef nameOf(Turn turn) const { return passes[turn.pass].name; }
  const std::string &pipelineOf(Turn turn) const {
    return passes[turn.pass].pipelines[turn.variant];
  }

  /// The pass that is furthest behind its share. Often it is rather the one
  /// that the request's parent, a corpus entry, was kept for. The request is
  /// made one that only mutates or only generates.
  Turn next(FuzzRequest &request) const;
  /// `turn` took `counts`, and gave something new or did not.
  void note(Turn turn, const PassCounts &counts, bool hasYielded);

  /// The first line of a corpus entry that is kept for `turn`. It is empty
  /// where there is no choice.
  std::string headerOf(Turn turn) const;
  /// The turn that `text` was kept for, or else one of each pass.
  SmallVector<Turn> turnsFor(StringRef text) const;

private:
  struct Entry {
    std::string name;
    std::vector<std::string> pipelines;
    RecipeWeights recipes;
    /// The share of its recent turns that gave something new.
    double yield = 1;
    /// Its time, of which less counts while it yields.
    double charged = 0;
    /// Its programs, those that it changed, and those generated afresh.
    uint64_t programs = 0, changed = 0, fresh = 0;
  };

  Turn choose(std::optional<Turn> kept, Random &random) const;
  std::optional<Turn> turnInHeader(StringRef text) const;

  std::vector<Entry> passes;
};

} // namespace foldfuzz
