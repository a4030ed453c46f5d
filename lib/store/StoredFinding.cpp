// A finding with what a campaign knows about it: the contents of finding.json.
#include "lib/store/StoredFinding.h"

#include "lib/store/Stats.h"

namespace foldfuzz {

static void mapFields(auto &fields, StoredFinding &stored) {
  stored.finding.mapFields(fields);
  fields.required("mlir_version", stored.mlirVersion);
  fields.optional("hits", stored.hits);
  fields.optional("hits_by_run", stored.hitsByRun);
  fields.optional("first_seconds", stored.firstSeconds);
  fields.optional("reruns", stored.reruns);
  fields.optional("reproduced", stored.reproduced);
  fields.optional("command", stored.command);
  fields.optional("check_command", stored.checkCommand,
                  !stored.checkCommand.empty());
  fields.optional("plain_canonicalize", stored.plainCanonicalize);
  fields.optional("before_generic", stored.genericBefore,
                  !stored.genericBefore.empty());
  fields.optional("reduced", stored.reduced);
  fields.optional("history", stored.history);
}

/// Release 0.1.0 stored the key and the diagnostic only as parts of its words.
static void recoverFromWords(Finding &finding) {
  if (StringRef message = finding.message;
      message.consume_front(invalidOutputPrefix))
    finding.diagnostic = message;

  StringRef text = finding.cause;
  BugKey key{.rule = finding.rule};
  if (text.consume_front("shared: "))
    key = BugKey::shared(text.split(' ').first, text.split(' ').second);
  if (size_t start = std::min(text.find(" of constants"), text.find(" with "));
      !key.isShared) {
    auto [cause, through] = text.take_front(start).split(" through ");
    key.cause = cause;
    if (!through.empty())
      for (StringRef op : llvm::split(through, " and "))
        key.through.emplace_back(op);
    if (start != StringRef::npos)
      key.conditions.emplace_back(text.drop_front(start + 1));
  }
  for (StringRef op : {StringRef(key.op), StringRef(finding.op),
                       StringRef(finding.op).split('.').first}) {
    BugKey guess = key;
    guess.op = op;
    if (guess.signature() == finding.signature)
      finding.key = std::move(guess);
  }
}

json::Value toJSON(const StoredFinding &stored) {
  FieldWriter out{stored.unknownFields};
  mapFields(out, const_cast<StoredFinding &>(stored));
  if (!stored.stock.empty())
    out.object["stock"] = json::Object(stored.stock);
  return std::move(out.object);
}

bool fromJSON(const json::Value &value, StoredFinding &stored,
              json::Path path) {
  stored = {};
  if (!json::ObjectMapper(value, path))
    return false;
  // The first release did not write it.
  stored.finding.signatureVersion = 1;
  FieldReader in{*value.getAsObject(), path};
  mapFields(in, stored);
  if (stored.finding.key == BugKey())
    recoverFromWords(stored.finding);
  in.check(isSeconds(stored.firstSeconds), "first_seconds is out of range");
  if (const json::Object *stock = value.getAsObject()->getObject("stock"))
    stored.stock = *stock;
  json::Value known = toJSON(stored);
  for (const auto &[key, field] : *value.getAsObject())
    if (!known.getAsObject()->get(key) && StringRef(key) != "format_version")
      stored.unknownFields[key] = field;
  return in.succeeded;
}

} // namespace foldfuzz
