// When a finding was seen, and whether it is still there.
#include "lib/store/History.h"

#include "llvm/Support/Chrono.h"
#include "llvm/Support/FormatVariadic.h"

#include <tuple>

namespace foldfuzz {

Moment Moment::now(std::string mlirVersion) {
  using namespace std::chrono;
  auto sinceEpoch = system_clock::now().time_since_epoch();
  llvm::sys::UtcTime<seconds> whole(floor<seconds>(sinceEpoch));
  auto fraction = floor<microseconds>(sinceEpoch - whole.time_since_epoch());
  return {
      llvm::formatv("{0:%Y-%m-%dT%H:%M:%S}.{1:D6}Z", whole, fraction.count()),
      std::move(mlirVersion)};
}

void History::recordHit(const Moment &moment) {
  if (firstSeen.date.empty())
    firstSeen = moment;
  lastSeen = moment;
  if (status == Status::Fixed)
    status = Status::BackAgain;
}

void History::recordReplay(bool reproduced, const Moment &moment) {
  if (status != Status::Fixed)
    status = reproduced ? Status::StillThere : Status::Fixed;
  if (reproduced)
    recordHit(moment);
  lastReplayed = moment;
  replayError.clear();
}

void History::recordFailedReplay(StringRef error, const Moment &moment) {
  if (status != Status::Fixed)
    status = Status::StillThere;
  lastReplayed = moment;
  replayError = error;
}

void History::join(const History &other) {
  if (std::tie(lastReplayed, replayError, status) <
      std::tie(other.lastReplayed, other.replayError, other.status)) {
    lastReplayed = other.lastReplayed;
    replayError = other.replayError;
    status = other.status;
  }
  firstSeen = std::min(firstSeen, other.firstSeen);
  lastSeen = std::max(lastSeen, other.lastSeen);
  if (status == Status::Fixed && lastSeen.date > lastReplayed.date)
    status = Status::BackAgain;
}

} // namespace foldfuzz
