// When a finding was seen, and whether it is still there.
#include "lib/store/History.h"

#include "llvm/Support/Chrono.h"
#include "llvm/Support/FormatVariadic.h"

#include <tuple>

namespace foldfuzz {

StringRef nameOf(Status status) {
  constexpr StringLiteral names[] = {"new", "still there", "fixed",
                                     "back again"};
  return names[static_cast<unsigned>(status)];
}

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

json::Value toJSON(const Moment &moment) {
  return json::Object{{"date", moment.date},
                      {"mlir_version", moment.mlirVersion}};
}

bool fromJSON(const json::Value &value, Moment &moment, json::Path path) {
  json::ObjectMapper in(value, path);
  return in && in.map("date", moment.date) &&
         in.map("mlir_version", moment.mlirVersion);
}

json::Value toJSON(const History &history) {
  json::Object object{{"status", nameOf(history.status)},
                      {"first_seen", history.firstSeen},
                      {"last_seen", history.lastSeen}};
  if (!history.lastReplayed.date.empty())
    object["last_replayed"] = history.lastReplayed;
  if (!history.replayError.empty())
    object["replay_error"] = jsonText(history.replayError);
  return object;
}

bool fromJSON(const json::Value &value, History &history, json::Path path) {
  json::ObjectMapper in(value, path);
  return in &&
         mapEnum(value, "status", history.status, Status::BackAgain, path) &&
         in.map("first_seen", history.firstSeen) &&
         in.map("last_seen", history.lastSeen) &&
         in.mapOptional("last_replayed", history.lastReplayed) &&
         in.mapOptional("replay_error", history.replayError);
}

} // namespace foldfuzz
