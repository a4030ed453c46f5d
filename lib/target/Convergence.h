// Does rewriting come to an end?
#pragma once

#include "lib/findings/Candidate.h"
#include "lib/tracing/Tracer.h"

namespace foldfuzz {

/// Counts the steps of one trace. Past a first limit a hang is suspected, and
/// the steps are no longer worth judging; ten times further it is confirmed.
class Convergence {
public:
  /// Ten times what `-canonicalize` allows.
  static constexpr unsigned maxIterations = 100;

  /// Unless `confirm`, the first limit is also the last.
  Convergence(unsigned numOps, bool confirm)
      : limit(confirm ? 100 + 20 * numOps : 60 + 6 * numOps),
        lastLimit(confirm ? 10 * limit : limit) {}

  void note(const Step &step);
  bool isSuspected() const { return steps > limit; }
  /// It is endless at this step.
  unsigned maxSteps() const { return lastLimit + 1; }
  bool isEndless() const { return steps > lastLimit; }

  struct Firing {
    const Rule *rule;
    StringRef op;
    bool declined;
  };
  /// For a trace that is endless or ran out of iterations: who is to blame.
  Firing culprit(const Rule &driver) const;
  Candidate candidate(const Firing &culprit) const;

private:
  /// The rules of the last few steps, with the one to blame first.
  SmallVector<Firing> cycle() const;

  unsigned limit;
  unsigned lastLimit;
  unsigned steps = 0;
  /// The last few steps, as a ring.
  std::array<Firing, 48> recent = {};
  bool inUnreachableCode = false;
};

} // namespace foldfuzz
