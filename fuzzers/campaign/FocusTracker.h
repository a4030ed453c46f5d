// Follows the rules in focus through the trace of one program after another:
// counts their steps, gives them features, and tells which steps they lead to.
#pragma once

#include "fuzzers/campaign/MatchFeatures.h"
#include "fuzzers/campaign/SharedState.h"
#include "generators/Generator.h"
#include "lib/feedback/EdgeCounters.h"

namespace foldfuzz {

/// What one program had to do with the rules in focus. It lives in shared
/// memory, and so outlasts a crash.
struct FocusRecord {
  struct Contact {
    size_t focus;
    /// Otherwise its rules were only tried.
    bool fired;
    /// It fired on a program that is not always undefined.
    bool wasDefined;
    /// One of its rules is the last that was tried.
    bool isRunning;
    /// The op that it fired or was tried on, and then the others that it looked
    /// at, with spaces between.
    FixedString<250> ops;
    /// As MatchFeatures::Match has it.
    uint64_t branch;
  };
  std::array<Contact, 8> contacts;
  size_t numContacts;
  /// The last rule that was tried works on what a rule in focus has made.
  bool isDownstream;

  MutableArrayRef<Contact> list() { return {contacts.data(), numContacts}; }
  bool isRunning() {
    return llvm::any_of(list(), std::mem_fn(&Contact::isRunning));
  }
  bool hasFired() { return llvm::any_of(list(), std::mem_fn(&Contact::fired)); }
};

class FocusTracker {
public:
  /// `edges` may be null.
  FocusTracker(ArrayRef<Focus> focuses, Counters &counters, FocusRecord &record,
               FeatureList &features, EdgeCounters *edges)
      : focuses(focuses), counters(counters), record(record),
        features(features), edges(edges), matches(features) {}

  /// The next program was made by `contributors`.
  void begin(const Contributors &contributors);
  void noteAttempt(const Rule &rule, Operation *op);
  /// Takes the edges of the rule that was tried last, which has returned.
  void collectEdges();
  /// `step` has been made, and is judged next.
  void noteReturn(const Step &step);
  void noteStep(const Step &step, Verdict verdict);
  /// The rule that was tried last, or its query, has taken the executor down.
  void noteDeath(Verdict verdict) { countStep(verdict); }

private:
  ArrayRef<size_t> focusesOf(const Rule &rule, StringRef op);
  void markRunning(ArrayRef<size_t> running, StringRef op);
  void countStep(Verdict verdict);

  ArrayRef<Focus> focuses;
  Counters &counters;
  FocusRecord &record;
  FeatureList &features;
  EdgeCounters *edges;
  MatchFeatures matches;

  DenseMap<std::pair<uint64_t, const char *>, SmallVector<size_t, 1>> covering;
  Contributors mutators;
  /// The live ops that the steps in focus have made or touched, and so on.
  llvm::SmallPtrSet<Operation *, 16> downstream;
  bool isCountingEdges = false;
  unsigned numAttempts = 0;
};

} // namespace foldfuzz
