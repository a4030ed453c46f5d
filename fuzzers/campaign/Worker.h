// One job of a campaign: libFuzzer over an engine, in a process of its own.
#pragma once

#include "fuzzers/campaign/Settings.h"
#include "lib/isolation/Channel.h"
#include "lib/store/Corpus.h"

namespace foldfuzz {

/// What the workers share of the corpus, in memory. Only their parent writes.
struct Noticeboard {
  /// The origin of an entry that came from another campaign.
  static constexpr int elsewhere = -1;
  struct Notice {
    std::array<char, 40> name;
    int origin;
  };

  /// Tells every worker of an entry, by its hash.
  void post(StringRef name, int origin) {
    Notice notice{.origin = origin};
    llvm::copy(name.take_front(notice.name.size()), notice.name.begin());
    notices.write(notice);
  }

  BroadcastRing<Notice, 1 << 14> notices;
  std::atomic<uint64_t> corpusSize;
  /// The folder that campaigns share takes no more entries.
  std::atomic<bool> shareIsFull;
};

struct WorkerSetup {
  MLIRContext &context;
  const CampaignSettings &settings;
  Corpus corpus;
  /// The corpus as the campaign found it.
  ArrayRef<std::string> storedEntries;
  Ledger &ledger;
  Noticeboard &board;
  Tally &tally;
  unsigned index;
  uint64_t seed;
};

/// Fuzzes until it is killed or has done its share of `settings.runs`. It sends
/// objects with "finding" and "input", "internal" and "input", "kept",
/// "warning", or "error", after which it ends.
[[noreturn]] void runWorker(const WorkerSetup &setup, Channel &supervisor);

} // namespace foldfuzz
