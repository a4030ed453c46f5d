// The programs that a focused campaign goes on from, and the choice among them.
// It takes the place of libFuzzer's, which cannot tell which fire a rule.
#pragma once

#include "fuzzers/campaign/FocusTracker.h"
#include "fuzzers/campaign/ProgramMaker.h"
#include "lib/support/Stopwatch.h"

#include <deque>

namespace foldfuzz {

class FocusPool {
public:
  /// With `isBlind`, nothing tells whether a rule fires, and any program that
  /// has its op is taken to fire it.
  FocusPool(ArrayRef<Focus> focuses, const Counters &counters, bool isBlind)
      : focuses(focuses), counters(counters), isBlind(isBlind),
        pools(focuses.size()) {}

  /// Why a program may be worth going on from.
  enum class Merit : uint8_t { Novel, Given, Faulty };
  void add(StringRef text, FocusRecord &record, Merit merit);
  /// Sets what `request` starts from, for the focus whose turn it is.
  void aim(FuzzRequest &request);

private:
  struct Parent {
    std::string text;
    /// As FuzzRequest has them.
    std::vector<std::string> ops;
    /// Of its children: how many fired, and what they all took.
    double fired = 0, seconds = 0;
    unsigned uses = 0;

    double promise() const;
  };
  struct Group {
    std::deque<Parent> parents;
    double seconds = 0;
  };
  struct Pool {
    /// Those that fire, by the case of the rule. A cheap case must not crowd
    /// out the others.
    std::deque<Group> firing;
    DenseMap<uint64_t, size_t> indexOfBranch;
    /// Those on which a rule declined in a new way, and those that fire but are
    /// always undefined.
    Group near, undefined;
    double seconds = 0;

    Group &groupOf(uint64_t branch);
    /// Null if there is no parent.
    Group *choose(Random &random);
  };

  static Parent &choose(std::deque<Parent> &parents, Random &random);
  /// The programs that have fired the current focus, less the undefined ones.
  double numUseful() const;
  void settleLastRequest();

  ArrayRef<Focus> focuses;
  const Counters &counters;
  bool isBlind;
  std::vector<Pool> pools;

  /// Of the last request.
  size_t current = 0;
  Group *group = nullptr;
  Parent *parent = nullptr;
  double firedBefore = 0;
  Stopwatch watch;
};

} // namespace foldfuzz
