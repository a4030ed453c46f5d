// A finding with what a campaign knows about it: the contents of finding.json.
#include "lib/store/StoredFinding.h"

#include "lib/store/Stats.h"

namespace foldfuzz {

uint64_t StoredFinding::hitsOfRuns() const {
  uint64_t sum = 0;
  for (const auto &[run, count] : hitsByRun)
    sum += count;
  return sum;
}

json::Value toJSON(const StoredFinding &stored) {
  json::Value value = toJSON(stored.finding);
  json::Object &object = *value.getAsObject();
  object["mlir_version"] = stored.mlirVersion;
  object["hits"] = stored.hits;
  object["hits_by_run"] = jsonObject(stored.hitsByRun);
  object["first_seconds"] = stored.firstSeconds;
  object["reruns"] = stored.reruns;
  object["reproduced"] = stored.reproduced;
  object["command"] = jsonText(stored.command);
  object["plain_canonicalize"] = stored.plainCanonicalize;
  object["reduced"] = stored.reduced;
  object["history"] = stored.history;
  if (!stored.stock.empty())
    object["stock"] = json::Object(stored.stock);
  if (!stored.genericBefore.empty())
    object["before_generic"] = jsonText(stored.genericBefore);
  for (const auto &[key, field] : stored.unknownFields)
    object.try_emplace(key, field);
  return value;
}

bool fromJSON(const json::Value &value, StoredFinding &stored,
              json::Path path) {
  stored = {};
  json::ObjectMapper in(value, path);
  if (!in || !fromJSON(value, stored.finding, path) ||
      !in.map("mlir_version", stored.mlirVersion) ||
      !in.mapOptional("hits", stored.hits) ||
      !in.mapOptional("hits_by_run", stored.hitsByRun) ||
      !in.mapOptional("first_seconds", stored.firstSeconds) ||
      !in.mapOptional("reruns", stored.reruns) ||
      !in.mapOptional("reproduced", stored.reproduced) ||
      !in.mapOptional("command", stored.command) ||
      !in.mapOptional("plain_canonicalize", stored.plainCanonicalize) ||
      !in.mapOptional("before_generic", stored.genericBefore) ||
      !in.mapOptional("reduced", stored.reduced) ||
      !in.mapOptional("history", stored.history))
    return false;
  if (!isSeconds(stored.firstSeconds)) {
    path.field("first_seconds").report("out of range");
    return false;
  }
  if (const json::Object *stock = value.getAsObject()->getObject("stock"))
    stored.stock = *stock;
  json::Value known = toJSON(stored);
  for (const auto &[key, field] : *value.getAsObject())
    if (!known.getAsObject()->get(key) && StringRef(key) != "format_version")
      stored.unknownFields[key] = field;
  return true;
}

} // namespace foldfuzz
