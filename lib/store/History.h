// When a finding was seen, and whether it is still there.
#pragma once

#include "lib/support/Json.h"

#include <compare>
#include <string>

namespace foldfuzz {

enum class Status : uint8_t { New, StillThere, Fixed, BackAgain };

/// "new", "still there", "fixed" or "back again".
template <>
inline constexpr StringLiteral namesOf<Status>[] = {"new", "still there",
                                                    "fixed", "back again"};

/// A time, and the MLIR that was under test then.
struct Moment {
  /// In UTC, such as "2026-01-31T02:00:00.000000Z", which sorts as text.
  std::string date;
  std::string mlirVersion;

  static Moment now(std::string mlirVersion);
  /// The date without the time of day.
  StringRef day() const { return StringRef(date).split('T').first; }
  auto operator<=>(const Moment &) const = default;

  void mapFields(auto &fields) {
    fields.required("date", date);
    fields.required("mlir_version", mlirVersion);
  }
};

struct History {
  /// A finding is new until it has been replayed.
  Status status = Status::New;
  Moment firstSeen;
  Moment lastSeen;
  /// Empty before the first replay.
  Moment lastReplayed;
  /// Why the last replay could not tell, if it could not.
  std::string replayError;

  /// Fuzzing has hit the finding.
  void recordHit(const Moment &moment);
  void recordReplay(bool reproduced, const Moment &moment);
  /// None of its programs could be checked, which is no sign of a fix.
  void recordFailedReplay(StringRef error, const Moment &moment);
  /// Takes in what another campaign knows of the finding. Neither order nor
  /// repetition changes the result.
  void join(const History &other);

  bool operator==(const History &) const = default;

  void mapFields(auto &fields) {
    fields.required("status", status);
    fields.required("first_seen", firstSeen);
    fields.required("last_seen", lastSeen);
    fields.optional("last_replayed", lastReplayed, !lastReplayed.date.empty());
    fields.optional("replay_error", replayError, !replayError.empty());
  }
};

} // namespace foldfuzz
