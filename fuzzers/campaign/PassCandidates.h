// The candidates of a pass that runs in the fuzz loop, waiting to be confirmed.
//
// A quick look cannot tell the faults of one pass apart, and naming one takes a
// search for its core. So they get a share of the time, the rarest first.
#pragma once

#include "fuzzers/campaign/SharedState.h"
#include "lib/support/Stopwatch.h"
#include "oracles/Checker.h"

#include <map>

namespace foldfuzz {

class FuzzListener;

class PassCandidates {
public:
  PassCandidates(Checker &checker, SharedState &shared, Counters &counters,
                 FuzzListener &listener)
      : checker(checker), shared(shared), counters(counters),
        listener(listener) {}

  /// Counts `candidate`, and returns whether it is worth adding.
  static bool sample(const Candidate &candidate, SharedState &shared);
  /// Returns whether it is the first of its sort.
  bool add(const Candidate &candidate, StringRef text);

  /// Confirms as many as the share of the time allows.
  void work();
  /// Confirms those of which few have been seen.
  void finish();

private:
  struct Waiting {
    Candidate candidate;
    std::string text;
  };

  void confirmNext();

  Checker &checker;
  SharedState &shared;
  Counters &counters;
  FuzzListener &listener;
  /// By how many of its sort came before it, and then by size.
  std::multimap<std::pair<uint64_t, size_t>, Waiting> waiting;
  Stopwatch clock;
  double spent = 0;
};

} // namespace foldfuzz
