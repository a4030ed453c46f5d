// What the processes of a campaign share in memory. All of it starts as zeros,
// is of fixed size, and survives the death of any executor.
#pragma once

#include "fuzzers/campaign/Focus.h"
#include "lib/feedback/Features.h"
#include "lib/findings/Candidate.h"
#include "lib/findings/CheckReport.h"
#include "lib/store/Stats.h"
#include "oracles/refinement/VerdictCache.h"

namespace foldfuzz {

/// A hash table that only grows. When it is full, new keys share a spare entry.
template <typename Entry, size_t Size>
class FixedTable {
public:
  Entry &operator[](uint64_t key) {
    Entry *entry = find(key, /*adds=*/true);
    return entry ? *entry : spare;
  }

  Entry *find(uint64_t key, bool adds = false) {
    key |= 1;
    for (size_t i = 0; i < longestSearch; ++i) {
      size_t slot = (key / 2 + i) % Size;
      uint64_t found = keys[slot].load(std::memory_order_relaxed);
      if (found == 0 && !adds)
        break;
      if ((found == 0 && keys[slot].compare_exchange_strong(found, key)) ||
          found == key)
        return &entries[slot];
    }
    return nullptr;
  }

  void forEach(function_ref<void(const Entry &)> visit) const {
    for (size_t slot = 0; slot < Size; ++slot)
      if (keys[slot].load(std::memory_order_relaxed))
        visit(entries[slot]);
  }

private:
  static constexpr size_t longestSearch = 64;
  std::array<std::atomic<uint64_t>, Size> keys;
  std::array<Entry, Size> entries;
  Entry spare;
};

/// Where a fuzz loop's time goes.
enum class Stage : uint8_t {
  /// Generating, or parsing and mutating; then verifying and printing.
  Make,
  /// The target and the oracles that need no semantics.
  Trace,
  Concrete,
  Solver,
  Feedback,
  /// Passing messages, and replacing executors.
  Isolation,
  /// Checking a candidate in a fresh process.
  Confirm,
};
constexpr unsigned numStages = unsigned(Stage::Confirm) + 1;

/// What one fuzz loop has done. It and its executor take turns to write.
struct Counters : Totals {
  struct RuleEntry {
    FixedString<150> key;
    /// It has done more than the helper that many folders share.
    bool hasOwnCode;
    uint64_t fired;
    double solverSeconds;
  };
  struct YieldEntry {
    FixedString<60> name;
    Yield yield;
  };

  struct ReasonEntry {
    FixedString<150> note;
    uint64_t count;
  };

  struct PassEntry {
    FixedString<150> name;
    PassCounts counts;
  };
  struct FocusEntry {
    uint64_t programs;
    VerdictCounts verdicts;
  };
  struct VariedEntry {
    FixedString<60> mutator;
    size_t focus;
    uint64_t programs;
  };

  VerdictCounts verdicts, stepVerdicts;
  std::array<double, numStages> seconds;
  /// Seconds that the solver may still take.
  double solverCredit;
  FixedTable<RuleEntry, 2048> rules;
  FixedTable<YieldEntry, 2048> yields;
  FixedTable<ReasonEntry, 256> reasons;
  FixedTable<PassEntry, 256> passes;
  std::array<FocusEntry, mostFocuses> focus;
  FixedTable<VariedEntry, 4096> varied;

  double &secondsIn(Stage stage) { return seconds[unsigned(stage)]; }
  PassEntry &entryOfPass(StringRef name);
  /// Keeps the note of a verdict, if that is Unsupported.
  void noteReason(Verdict verdict, StringRef note);
  void addTo(Stats &stats, ArrayRef<Focus> focuses = {}) const;
};

/// One rule failing in one way, as a quick look can tell. Giving it a signature
/// takes a fresh process, so that is done less often the more often it is seen.
struct CandidateRecord {
  std::atomic<uint64_t> hits;
  std::atomic<bool> confirmed;
  /// Confirming it takes seconds.
  std::atomic<bool> slow;
  /// Of the first finding that it was confirmed as. Workers may do that at the
  /// same time, so it is one word.
  std::atomic<uint64_t> signatureHash;

  /// Counts a hit, and returns whether to confirm this one.
  bool hit();
  /// A fresh process has shown it to be `finding`.
  void confirmAs(const Finding &finding, bool wasSlow);
};

/// Shared by all fuzz loops.
struct SharedState {
  VerdictCache verdicts;
  FixedTable<CandidateRecord, 1 << 13> candidates;
  /// By signature: whether a candidate of a pass has been confirmed as that.
  FixedTable<std::atomic<bool>, 1 << 12> confirmedInPasses;
  /// By rule and trigger: the pairs that are known to kill an executor.
  FixedTable<bool, 1 << 10> knownCrashes;
  std::array<std::atomic<bool>, numFeatures> seen;
  std::atomic<uint64_t> edges;
  /// The `operandFeatures` of the programs that have gone to an opt program.
  std::array<std::atomic<bool>, 1 << 19> forwarded;

  bool isNovel(ArrayRef<uint32_t> features) const;
  /// Marks `features` as seen, and returns whether any was new.
  bool see(ArrayRef<uint32_t> features);
  /// The same for `forwarded`.
  bool forward(ArrayRef<uint64_t> features);
};

/// A number that candidates of one fault tend to share.
uint64_t candidateKey(const Finding &finding, unsigned triggers);
uint64_t candidateKey(const Candidate &candidate, unsigned triggers);
uint64_t crashKey(StringRef op, StringRef rule, unsigned triggers);

} // namespace foldfuzz
