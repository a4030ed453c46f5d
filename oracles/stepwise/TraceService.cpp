// The two ends speak JSON. A request is followed by a line end and the input.
#include "oracles/stepwise/TraceService.h"

#include "lib/input/Hints.h"
#include "lib/support/IR.h"
#include "lib/support/Json.h"

#include "mlir/IR/OperationSupport.h"
#include "mlir/Pass/Pass.h"
#include "mlir/Pass/PassManager.h"
#include "mlir/Transforms/Passes.h"
#include "llvm/Support/xxhash.h"

namespace foldfuzz {

/// Above this, verifying and printing the module at each step costs too much.
constexpr unsigned mostOpsForThorough = 200;

template <typename T>
static T numberAt(const json::Object &object, StringRef key) {
  return static_cast<T>(object.getInteger(key).value_or(0));
}
static bool flagAt(const json::Object &object, StringRef key) {
  return object.getBoolean(key).value_or(false);
}
static StringRef textAt(const json::Object &object, StringRef key) {
  return object.getString(key).value_or("");
}
template <typename T>
static void readAt(const json::Object &object, StringRef key, T &out) {
  json::Path::Root root;
  if (const json::Value *value = object.get(key))
    fromJSON(*value, out, root);
}

static std::string encode(const Source &source, const TraceRequest &request) {
  const Plan &plan = request.plan;
  Probe probe = plan.probe.value_or(Probe());
  json::Value header = json::Object{
      {"name", jsonText(source.name)}, {"line", source.firstLine},
      {"driver", plan.driver},         {"rigor", int(plan.rigor)},
      {"solver", plan.useSolver},      {"only", jsonText(plan.onlyRule)},
      {"meaning", plan.judgeMeaning},  {"skip", plan.skippedFunctions},
      {"attempt", probe.attempt},      {"triggers", probe.triggers},
      {"stand", int(probe.stand)},     {"relax", request.relaxIfLarge},
      {"bare", request.bare},          {"task", int(probe.task)}};
  return (textOf(header) + "\n").append(source.text);
}

static TraceRequest decode(const json::Object &header) {
  Plan plan{.rigor = numberAt<Rigor>(header, "rigor"),
            .useSolver = flagAt(header, "solver"),
            .onlyRule = textAt(header, "only").str(),
            .judgeMeaning = flagAt(header, "meaning")};
  readAt(header, "driver", plan.driver);
  readAt(header, "skip", plan.skippedFunctions);
  if (auto attempt = numberAt<uint64_t>(header, "attempt"))
    plan.probe = {attempt, numberAt<Probe::Task>(header, "task"),
                  numberAt<uint8_t>(header, "triggers"),
                  numberAt<Stand>(header, "stand")};
  return {plan, flagAt(header, "relax"), flagAt(header, "bare")};
}

static std::string message(json::Object object) {
  return textOf(json::Value(std::move(object)));
}

namespace {

/// Sends findings as they come, and keeps the rest for the last message.
class Reporter : public JudgeSink {
public:
  Reporter(const Plan &plan, size_t numFunctions, Executor::Send send)
      : verdicts(numFunctions), plan(plan), send(send) {}

  void onSighting(Sighting sighting) override {
    send(message(json::Object{{"finding", sighting.finding},
                              {"attempt", sighting.site.attempt},
                              {"function", sighting.site.function},
                              {"triggers", sighting.site.triggers},
                              {"lead", jsonText(sighting.lead)},
                              {"generic", sighting.site.ruleIsGeneric}}));
  }

  void onVerdict(const Step *step, int function, Verdict verdict,
                 StringRef note) override {
    if (step && step->root && !step->declined)
      ++fired[step->rule.key][unsigned(verdict)];
    if (function >= 0 && verdict > verdicts[function].verdict)
      verdicts[function] = {.verdict = verdict, .note = note.str()};
  }

  bool onOffer(const Rule &rule, const TraceSite &) override {
    if (plan.driver.mode == Mode::FoldsAlone &&
        rule.sort == Rule::Sort::Pattern)
      offered.insert(&rule);
    return true;
  }

  void onProbe(StringRef answer) override {
    send(message(json::Object{{"probed", jsonText(answer)}}));
  }

  std::string finish(Outcome outcome) const {
    json::Array functions, patterns;
    for (const FunctionVerdict &function : verdicts)
      functions.push_back(json::Object{{"verdict", int(function.verdict)},
                                       {"note", jsonText(function.note)}});
    for (const Rule *rule : offered)
      patterns.push_back(DriverSettings{Mode::OnePattern, rule->name, rule->op,
                                        rule->debugName,
                                        plan.driver.allowUnregistered});
    json::Object counts;
    for (auto &[key, byVerdict] : fired)
      counts[key] = json::Array(byVerdict);
    return message(json::Object{{"outcome", int(outcome)},
                                {"verdicts", std::move(functions)},
                                {"offered", std::move(patterns)},
                                {"fired", std::move(counts)}});
  }

  std::vector<FunctionVerdict> verdicts;

private:
  const Plan &plan;
  Executor::Send send;
  std::map<std::string, VerdictCounts> fired;
  SetVector<const Rule *> offered;
};

} // namespace

static void absorb(const json::Object &in, TraceReply &reply) {
  readAt(in, "error", reply.inputError);
  readAt(in, "probed", reply.probed);
  readAt(in, "offered", reply.patternsOffered);
  if (const json::Array *names = in.getArray("functions"))
    for (const json::Value &name : *names)
      reply.functions.push_back({name.getAsString()->str()});
  if (in.get("dialects"))
    reply.numLoadedDialects = numberAt<size_t>(in, "dialects");
  if (in.get("finding")) {
    Sighting &sighting = reply.sightings.emplace_back();
    readAt(in, "finding", sighting.finding);
    readAt(in, "lead", sighting.lead);
    sighting.site = {numberAt<uint64_t>(in, "attempt"), sighting.finding.step,
                     numberAt<int>(in, "function"),
                     numberAt<uint8_t>(in, "triggers"), flagAt(in, "generic")};
  }
  if (!in.get("outcome"))
    return;
  reply.outcome = numberAt<Outcome>(in, "outcome");
  for (auto [function, value] :
       llvm::zip(reply.functions, *in.getArray("verdicts"))) {
    function.verdict = numberAt<Verdict>(*value.getAsObject(), "verdict");
    function.note = textAt(*value.getAsObject(), "note");
  }
  for (const auto &[key, counts] : *in.getObject("fired"))
    for (auto [count, value] :
         llvm::zip(reply.fired[key.str()], *counts.getAsArray()))
      count = value.getAsInteger().value_or(0);
}

TraceService::TraceService(MLIRContext &context, const CheckOptions &options)
    : context(context), judge(context, options, *cache),
      executor(
          [this](StringRef request, Progress &progress, Executor::Send send) {
            return serve(request, progress, send);
          },
          options.memoryMegabytes) {}

TraceReply TraceService::trace(const Source &source,
                               const TraceRequest &request, TimeLimits limits) {
  uint64_t input = llvm::xxh3_64bits(source.text);
  if (loaderOfDialects && std::exchange(loaderOfDialects, {}) != input)
    restart();
  TraceReply reply;
  Error error = executor
                    .call(encode(source, request), limits,
                          [&](StringRef text) {
                            // A corrupted heap may garble a message.
                            auto in =
                                llvm::expectedToOptional(json::parse(text));
                            if (in && in->getAsObject())
                              absorb(*in->getAsObject(), reply);
                          })
                    .moveInto(reply.death);
  if (error)
    reply.internalError = llvm::toString(std::move(error));
  if (reply.numLoadedDialects > context.getLoadedDialects().size())
    loaderOfDialects = input;
  return reply;
}

Error TraceService::load(const Source &source, bool allowUnregistered) {
  if (loaded && loadedText == source.text &&
      context.allowsUnregisteredDialects() == allowUnregistered)
    return Error::success();
  context.allowUnregisteredDialects(allowUnregistered);
  loaded = nullptr;
  loadedText = source.text;
  return parseModule(context, source.text, source.name, source.firstLine)
      .moveInto(loaded);
}

static Outcome runBare(ModuleOp module, Mode mode, Progress &progress) {
  progress.enter(Phase::Driver);
  PassManager passes(module.getContext());
  passes.addPass(createCanonicalizerPass(
      GreedyRewriteConfig()
          .setUseTopDownTraversal(mode != Mode::BottomUp)
          .setRegionSimplificationLevel(GreedySimplifyRegionLevel::Normal)));
  return failed(passes.run(module)) || reparseError(module)
             ? Outcome::Unexplained
             : Outcome::Finished;
}

std::string TraceService::serve(StringRef bytes, Progress &progress,
                                Executor::Send send) {
  auto [headerText, text] = bytes.split('\n');
  json::Value parsed = llvm::cantFail(json::parse(headerText));
  const json::Object &header = *parsed.getAsObject();
  TraceRequest request = decode(header);
  Plan &plan = request.plan;
  Source source{text, textAt(header, "name"),
                numberAt<unsigned>(header, "line")};
  auto numDialects = [&] { return context.getLoadedDialects().size(); };
  if (Error error = load(source, plan.driver.allowUnregistered)) {
    std::string why = withSyntaxHint(llvm::toString(std::move(error)), text,
                                     source.firstLine);
    return message(
        json::Object{{"error", jsonText(why)}, {"dialects", numDialects()}});
  }

  SmallVector<FunctionOpInterface> originals = functionsOf(*loaded);
  json::Array names;
  for (FunctionOpInterface function : originals)
    names.push_back(jsonText(function.getName()));
  send(message(json::Object{{"functions", std::move(names)},
                            {"dialects", numDialects()}}));
  if (request.relaxIfLarge && countOps(*loaded) > mostOpsForThorough)
    plan.rigor = Rigor::Local;

  // A clone lists the uses of a value in another order than the parser does,
  // and the driver follows that order. Where mlir-opt must agree, parse again.
  bool isStock = plan.driver.mode <= Mode::BottomUp;
  ModuleOp module = isStock
                        ? llvm::cantFail(parseModule(context, text)).release()
                        : loaded->clone();
  Reporter reporter(plan, originals.size(), send);
  Outcome outcome = request.bare ? runBare(module, plan.driver.mode, progress)
                                 : judge.run(module, plan, progress, reporter);
  if (outcome == Outcome::Unexplained && reparseError(*loaded))
    outcome = Outcome::Finished;
  if (outcome != Outcome::Finished)
    return reporter.finish(outcome);

  // Merging and hoisting constants is no step, but it is a change.
  for (auto [verdict, before, after] :
       llvm::zip(reporter.verdicts, originals, functionsOf(module)))
    if (verdict.verdict == Verdict::Unchanged &&
        !OperationEquivalence::isEquivalentTo(
            before, after, OperationEquivalence::IgnoreLocations))
      verdict.verdict = Verdict::Proved;
  module.erase();
  return reporter.finish(outcome);
}

} // namespace foldfuzz
