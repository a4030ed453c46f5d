// One job of a campaign: libFuzzer over an engine, in a process of its own.
#pragma once

#include "fuzzers/campaign/Settings.h"
#include "lib/isolation/Channel.h"
#include "lib/store/Corpus.h"

namespace foldfuzz {

/// Corpus entries that every worker should know of. It lives in shared memory.
class Noticeboard {
public:
  /// The origin of an entry that came from another campaign.
  static constexpr int elsewhere = -1;
  struct Notice {
    FixedString<40> name;
    int origin;
  };

  void post(StringRef name, int origin);
  /// The notice at `cursor`, which then moves on. A reader that has fallen far
  /// behind misses some.
  std::optional<Notice> read(uint64_t &cursor) const;

  std::atomic<uint64_t> corpusSize;
  /// The folder that campaigns share takes no more entries.
  std::atomic<bool> shareIsFull;

private:
  std::atomic<uint64_t> posted;
  std::array<Notice, 1 << 14> notices;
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
/// objects with "finding" and "input", "internal" and "input", "warning", or
/// "error", after which it ends.
[[noreturn]] void runWorker(const WorkerSetup &setup, Channel &supervisor);

} // namespace foldfuzz
