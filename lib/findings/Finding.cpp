#include "lib/findings/Finding.h"

#include "lib/support/Json.h"
#include "lib/support/Version.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/xxhash.h"

namespace foldfuzz {

StringRef nameOf(Kind kind) {
  constexpr StringLiteral names[] = {"crash",    "hang",       "invalid",
                                     "encoding", "miscompile", "property"};
  return names[static_cast<unsigned>(kind)];
}

StringRef nameOf(Certainty certainty) {
  return certainty == Certainty::Definite ? "definite" : "disputed";
}

StringRef nameOf(Mode mode) {
  constexpr StringLiteral names[] = {"canonicalize", "bottom-up", "folds-alone",
                                     "one-pattern", "pipeline"};
  return names[static_cast<unsigned>(mode)];
}

std::string DriverSettings::testedVersion() const {
  return opt.empty() ? mlirVersion() : optVersion;
}

/// One part of a signature: short, and harmless in a path or a shell.
static std::string signaturePart(StringRef text) {
  std::string part;
  for (char c : text.take_front(80))
    part += llvm::isAlnum(c) || (c == '.' && !part.empty()) ? c : '_';
  return part.empty() ? part : part + '-';
}

void sign(Finding &finding, bool ruleIsGeneric) {
  StringRef op = finding.op, rule = finding.rule;
  if (ruleIsGeneric)
    op = op.split('.').first;
  if (StringRef cause = finding.cause; cause.consume_front(sharedCause))
    std::tie(op, rule) = cause.split(' ');
  uint64_t hash =
      llvm::xxh3_64bits((op + "\n" + rule + "\n" + finding.cause).str());
  finding.signature = signaturePart(op) +
                      signaturePart(rule.ends_with("::fold") ? "fold" : rule) +
                      llvm::utohexstr(hash & 0xffff, /*LowerCase=*/true, 4);
}

std::string describe(const Counterexample &counterexample) {
  std::string text;
  llvm::raw_string_ostream os(text);
  for (const Counterexample::Argument &argument : counterexample.arguments)
    os << "  " << argument.name << " : " << argument.type << " = "
       << argument.value << '\n';
  os << "  differs at: " << counterexample.place << '\n'
     << "  before: " << counterexample.before << '\n'
     << "  after:  " << counterexample.after << '\n';
  if (!counterexample.note.empty())
    os << "  note: " << counterexample.note << '\n';
  return text;
}

std::string describe(const Finding &finding) {
  std::string text;
  llvm::raw_string_ostream os(text);
  os << nameOf(finding.kind) << " (" << nameOf(finding.certainty) << ") in "
     << finding.rule;
  if (!finding.op.empty())
    os << " on " << finding.op;
  os << "\n  " << finding.message << '\n';
  if (finding.counterexample)
    os << describe(*finding.counterexample);
  for (auto [depth, frame] :
       llvm::enumerate(ArrayRef(finding.stack).take_front(8)))
    os << "  #" << depth << ' ' << frame << '\n';
  os << "  mode: " << nameOf(finding.driver.mode);
  const DriverSettings &driver = finding.driver;
  for (StringRef detail : {driver.pattern, driver.pipeline})
    os << (detail.empty() ? "" : " ") << detail;
  if (!driver.opt.empty())
    os << " in " << driver.opt;
  os << "\n  signature: " << finding.signature << '\n';
  return text;
}

json::Value toJSON(const DriverSettings &settings) {
  json::Object object{{"mode", nameOf(settings.mode)},
                      {"allow_unregistered", settings.allowUnregistered}};
  if (settings.mode == Mode::OnePattern) {
    object["pattern"] = settings.pattern;
    object["pattern_op"] = settings.patternOp;
    object["pattern_debug_name"] = settings.patternDebugName;
  }
  if (settings.mode == Mode::Pipeline)
    object["pipeline"] = jsonText(settings.pipeline);
  if (!settings.opt.empty()) {
    object["opt"] = jsonText(settings.opt);
    object["opt_version"] = settings.optVersion;
  }
  return object;
}

bool fromJSON(const json::Value &value, DriverSettings &settings,
              json::Path path) {
  json::ObjectMapper in(value, path);
  return in && mapEnum(value, "mode", settings.mode, Mode::Pipeline, path) &&
         in.mapOptional("pipeline", settings.pipeline) &&
         in.mapOptional("opt", settings.opt) &&
         in.mapOptional("opt_version", settings.optVersion) &&
         in.mapOptional("allow_unregistered", settings.allowUnregistered) &&
         in.mapOptional("pattern", settings.pattern) &&
         in.mapOptional("pattern_op", settings.patternOp) &&
         in.mapOptional("pattern_debug_name", settings.patternDebugName);
}

json::Value toJSON(const Counterexample::Argument &argument) {
  return json::Object{{"name", jsonText(argument.name)},
                      {"type", jsonText(argument.type)},
                      {"value", jsonText(argument.value)},
                      {"attribute", jsonText(argument.attribute)}};
}

bool fromJSON(const json::Value &value, Counterexample::Argument &argument,
              json::Path path) {
  json::ObjectMapper in(value, path);
  return in && in.map("name", argument.name) && in.map("type", argument.type) &&
         in.map("value", argument.value) &&
         in.mapOptional("attribute", argument.attribute);
}

json::Value toJSON(const Counterexample &counterexample) {
  return json::Object{{"arguments", counterexample.arguments},
                      {"place", jsonText(counterexample.place)},
                      {"before", jsonText(counterexample.before)},
                      {"after", jsonText(counterexample.after)},
                      {"note", jsonText(counterexample.note)}};
}

bool fromJSON(const json::Value &value, Counterexample &counterexample,
              json::Path path) {
  json::ObjectMapper in(value, path);
  return in && in.map("arguments", counterexample.arguments) &&
         in.map("place", counterexample.place) &&
         in.map("before", counterexample.before) &&
         in.map("after", counterexample.after) &&
         in.mapOptional("note", counterexample.note);
}

json::Value toJSON(const Finding &finding) {
  json::Object object{{"kind", nameOf(finding.kind)},
                      {"certainty", nameOf(finding.certainty)},
                      {"rule", jsonText(finding.rule)},
                      {"op", jsonText(finding.op)},
                      {"signature", finding.signature},
                      {"message", jsonText(finding.message)},
                      {"cause", jsonText(finding.cause)},
                      {"function", jsonText(finding.function)},
                      {"driver", finding.driver},
                      {"step", finding.step},
                      {"before", jsonText(finding.before)},
                      {"after", jsonText(finding.after)}};
  if (!finding.formerSignature.empty())
    object["former_signature"] = finding.formerSignature;
  if (!finding.core.empty())
    object["core"] = jsonText(finding.core);
  if (!finding.stack.empty())
    object["stack"] = finding.stack;
  if (finding.counterexample)
    object["counterexample"] = *finding.counterexample;
  return object;
}

bool fromJSON(const json::Value &value, Finding &finding, json::Path path) {
  json::ObjectMapper in(value, path);
  return in && mapEnum(value, "kind", finding.kind, Kind::Property, path) &&
         mapEnum(value, "certainty", finding.certainty, Certainty::Disputed,
                 path) &&
         in.map("rule", finding.rule) && in.map("op", finding.op) &&
         in.map("signature", finding.signature) &&
         in.map("message", finding.message) &&
         in.mapOptional("cause", finding.cause) &&
         in.mapOptional("function", finding.function) &&
         in.mapOptional("driver", finding.driver) &&
         in.mapOptional("step", finding.step) &&
         in.mapOptional("before", finding.before) &&
         in.mapOptional("after", finding.after) &&
         in.mapOptional("former_signature", finding.formerSignature) &&
         in.mapOptional("core", finding.core) &&
         in.mapOptional("stack", finding.stack) &&
         in.map("counterexample", finding.counterexample);
}

} // namespace foldfuzz
