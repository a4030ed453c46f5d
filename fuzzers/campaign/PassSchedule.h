// Shares a fuzz loop's time among the passes under test.
#pragma once

#include "lib/support/Random.h"
#include "lib/target/Targets.h"

namespace foldfuzz {

class PassSchedule {
public:
  explicit PassSchedule(const TargetOptions &options);

  /// A pass, with one choice of its options.
  struct Turn {
    unsigned pass, variant;
  };

  size_t size() const { return passes.size(); }
  StringRef nameOf(Turn turn) const { return passes[turn.pass].name; }
  const std::string &pipelineOf(Turn turn) const {
    return passes[turn.pass].pipelines[turn.variant];
  }

  /// The pass that is furthest behind its share. Often it is rather the one
  /// that `parent`, a corpus entry, was kept for.
  Turn next(StringRef parent, Random &random) const;
  /// `turn` took this long, and gave something new or did not.
  void note(Turn turn, double seconds, bool hasYielded);

  /// The first line of a corpus entry that is kept for `turn`. It is empty
  /// where there is no choice.
  std::string headerOf(Turn turn) const;
  /// The turn that `text` was kept for, or else one of each pass.
  SmallVector<Turn> turnsFor(StringRef text) const;

private:
  struct Entry {
    std::string name;
    std::vector<std::string> pipelines;
    /// The share of its recent turns that gave something new.
    double yield = 1;
    /// Its time, of which less counts while it yields.
    double charged = 0;
  };

  std::optional<Turn> turnInHeader(StringRef text) const;

  std::vector<Entry> passes;
};

} // namespace foldfuzz
