// One job of a campaign: libFuzzer over a fuzz loop, in a process of its own.
#pragma once

#include "fuzzers/campaign/Settings.h"
#include "lib/isolation/Channel.h"
#include "lib/store/Corpus.h"

namespace foldfuzz {

/// What the workers share of the corpus, in memory. Only their parent writes.
struct CorpusFeed {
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
  SharedState &shared;
  CorpusFeed &feed;
  Counters &counters;
  unsigned index;
  uint64_t seed;
};

/// What a worker tells its manager.
struct WorkerMessage {
  enum class Sort : uint8_t {
    /// `input` shows `finding`.
    Finding,
    /// foldfuzz failed on `input`, as `text` says.
    InternalError,
    /// The program under test failed, as `text` says.
    ProgramFailure,
    /// `text` names a new corpus entry.
    Kept,
    Warning,
    /// The campaign cannot go on.
    Error,
  };
  Sort sort = Sort::Warning;
  std::string text;
  Bytes input;
  std::optional<Finding> finding;

  void mapFields(auto &fields) { fields.unnamed(sort, text, input, finding); }
};

/// Fuzzes until it is killed, has done its share of `settings.runs`, or has
/// sent an error.
[[noreturn]] void runWorker(const WorkerSetup &setup, Channel &manager);

} // namespace foldfuzz
