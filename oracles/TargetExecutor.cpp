// A request is answered with the run's result as it grows. Each message has all
// of it, but only the candidates that are new.
#include "oracles/TargetExecutor.h"

#include "lib/agent/RemoteOptimizer.h"
#include "lib/support/Stopwatch.h"
#include "lib/target/Death.h"

#include "llvm/Support/xxhash.h"

#include <csignal>

namespace foldfuzz {

struct TargetExecutor::Request {
  RunPlan plan;
  Bytes text, name;
  unsigned firstLine = 1;
  /// If there are any, the target only gets ready for these.
  std::vector<std::string> batch;

  void mapFields(auto &fields) {
    fields.unnamed(plan, text, name, firstLine, batch);
  }
};

namespace {

/// The executor's side of one run.
class Reporter : public RunContext {
public:
  Reporter(const RunPlan &plan, Progress &progress, OracleSet &oracles,
           MLIRContext &context, Executor::Send send)
      : RunContext(plan, progress), oracles(oracles), context(context),
        send(send) {}

  std::string takeResult() {
    result.numDialects = context.getLoadedDialects().size();
    std::string message = encode(result);
    result.candidates.clear();
    return message;
  }
  void flush() override { send(takeResult()); }

private:
  OracleResult askOracles(const Rewrite &rewrite) override {
    Stopwatch watch;
    OracleResult answer = oracles.ask(rewrite, *this);
    result.oracleSeconds += watch.seconds();
    if (rewrite.step && rewrite.step->root && !rewrite.step->declined)
      ++result.fired[rewrite.rule.key][answer.verdict];
    return answer;
  }

  OracleSet &oracles;
  MLIRContext &context;
  Executor::Send send;
};

} // namespace

bool isTargetsFault(const Death &death) {
  // A kill comes from outside: from a person, or a kernel short of memory.
  if (death.cause == Death::Cause::Signal && death.code == SIGKILL)
    return false;
  if (death.phase == Phase::Validate)
    return death.cause != Death::Cause::OutOfTime;
  return llvm::is_contained({Phase::Rule, Phase::Pass, Phase::Driver},
                            death.phase);
}

TargetExecutor::TargetExecutor(MLIRContext &context,
                               const CheckOptions &options)
    : targets(context, options.target), context(context), options(options),
      oracles(context, options, *cache),
      executor(std::bind_front(&TargetExecutor::serve, this),
               options.target.memoryMegabytes) {}

std::string TargetExecutor::serve(StringRef bytes, Progress &progress,
                                  Executor::Send send) {
  Request request = decode<Request>(bytes).value();
  Reporter run(request.plan, progress, oracles, context, send);
  context.allowUnregisteredDialects(run.plan.target.allowUnregistered);
  Target &target = targets[run.plan.target];
  if (request.batch.empty())
    target.run({request.text, request.name, request.firstLine}, run);
  else
    target.prefetch(request.batch, run);
  return run.takeResult();
}

TargetExecutor::Reply TargetExecutor::call(const Request &request,
                                           double patience) {
  const TargetSpec &spec = request.plan.target;
  uint64_t input =
      llvm::xxh3_64bits(request.text) + llvm::xxh3_64bits(spec.pipeline);
  if (spec.isStepwise() && inputThatLoadedDialects &&
      std::exchange(inputThatLoadedDialects, {}) != input)
    restart();
  size_t bytes = request.text.size() + options.target.rewritten.text.size();
  double seconds = options.target.ruleSeconds;
  TimeLimits limits{
      .rule = options.target.scaledSeconds(patience) + bytes / 1e6,
      .solver = options.solverSeconds,
      .other = 20 * (bytes / 1e6) + request.batch.size() +
               5 * std::max(seconds, 1.0) * std::max(patience, 0.25),
      .pass = options.target.passSeconds(patience, bytes)};
  Reply reply;
  std::vector<Candidate> candidates;
  auto receive = [&](StringRef message) {
    if (std::optional<RunResult> grown = decode<RunResult>(message)) {
      llvm::append_range(candidates, grown->candidates);
      if (onProgress)
        onProgress(*grown);
      static_cast<RunResult &>(reply) = std::move(*grown);
    }
  };
  if (Error error =
          executor.call(encode(request), limits, receive).moveInto(reply.death))
    reply.internalError = llvm::toString(std::move(error));
  reply.candidates = std::move(candidates);
  if (reply.death)
    reply.outcome = Outcome::Stopped;
  if (reply.numDialects > context.getLoadedDialects().size())
    inputThatLoadedDialects = input;
  return reply;
}

TargetExecutor::Reply TargetExecutor::runConfirmed(const Source &source,
                                                   const RunPlan &plan) {
  Request request{plan, source.text, source.name, source.firstLine};
  Reply reply = call(request, plan.patience);
  if (reply.isMerging) {
    request.plan.mergesSteps = false;
    reply = call(request, plan.patience);
  }
  if (const std::optional<Death> &death = reply.death;
      death && death->phase != Phase::Teardown &&
      (death->cause == Death::Cause::OutOfTime
           ? plan.patience >= 1 && death->phase != Phase::Solver
           : !death->wasFresh))
    reply = call(request, plan.patience * hangPatience);
  // A context keeps the body that an earlier input gave to a named struct.
  if (StringRef(reply.error).contains("identified type already used")) {
    restart();
    reply = call(request, plan.patience);
  }
  // A rule that mishandled an operand may also have harmed the heap.
  if (llvm::any_of(reply.candidates, [](const Candidate &candidate) {
        return candidate.isFatal() && candidate.site.triggers;
      }))
    restart();
  return reply;
}

std::vector<std::string> TargetExecutor::stackOf(const Death &death) {
  if (!death.isRelayed)
    return namer.name(death.stack);
  agent::RemoteOptimizer remote(context, options.target.opt->agent,
                                /*seconds=*/1);
  return namer.name(llvm::map_to_vector(death.stack, [&](void *frame) {
    return remote.addressOf({.function = frame}).function;
  }));
}

/// Turns the death in `reply` into a candidate or an error.
void TargetExecutor::settleDeath(const Source &source, RunPlan plan,
                                 Reply &reply) {
  Death death = *std::exchange(reply.death, std::nullopt);
  if (death.phase == Phase::Teardown)
    return;
  if (death.phase == Phase::Input) {
    reply.error =
        (reply.lastFile.empty() ? source.name.str() : reply.lastFile) +
        ": error: MLIR cannot read this input: " + death.describe();
    return;
  }
  Death placed = death;
  if (!isTargetsFault(death)) {
    // Our code died. Was it on IR that a rule had ruined?
    plan.withoutOracles = true;
    Reply bare = runConfirmed(source, plan);
    if (death.cause != Death::Cause::Signal ||
        bare.outcome == Outcome::Finished) {
      reply.internalError = "while judging " + death.rule + ": " +
                            death.describe() + ' ' + death.lastWords;
      for (const std::string &frame : stackOf(death))
        reply.internalError += "\n  " + frame;
      return;
    }
    placed = bare.death.value_or(Death());
  }
  Candidate &candidate = reply.candidates.emplace_back(candidateOf(death));
  candidate.blame(death.rule, death.op, death.site);
  candidate.pattern = death.pattern;
  candidate.target = plan.target;
  if (plan.rigor != Rigor::Quick)
    candidate.stack = stackOf(placed);
  if (size_t(death.site.function) < reply.functions.size())
    candidate.function = reply.functions[death.site.function].name;
  targets[plan.target].explain(death, candidate);
}

RunResult TargetExecutor::run(const Source &source, RunPlan plan) {
  plan.checkRefinement &= options.checkRefinement;
  Reply reply = runConfirmed(source, plan);
  auto diedIn = [&](Phase phase) {
    return reply.death && reply.death->phase == phase;
  };
  if (diedIn(Phase::Input) && targets[plan.target].parsesForItself()) {
    plan.targetParses = true;
    reply = runConfirmed(source, plan);
  }
  // A query that takes the executor down is then remembered as undecided, so
  // the next try gets further. After a few in one function, go on without.
  std::string ourFault;
  std::map<int, unsigned> deaths;
  while (diedIn(Phase::Solver) && plan.checkRefinement) {
    unsigned count = ++deaths[reply.death->site.function];
    if (reply.death->cause == Death::Cause::Signal) {
      settleDeath(source, plan, reply);
      if (reply.internalError.empty())
        return std::move(reply);
      ourFault = reply.internalError;
    }
    plan.useSolver &= count < 3;
    plan.checkRefinement = count < 4;
    plan.skippedPairs = reply.numPairs;
    Reply earlier = std::exchange(reply, runConfirmed(source, plan));
    if (plan.skippedPairs == 0)
      continue;
    reply.absorb(earlier);
    reply.verdict = weakest(reply.verdict, earlier.verdict);
    reply.candidates.insert(reply.candidates.begin(),
                            earlier.candidates.begin(),
                            earlier.candidates.end());
  }
  plan.skippedPairs = 0;
  if (reply.outcome == Outcome::Unexplained) {
    plan.rigor = Rigor::Thorough;
    plan.relaxIfLarge = false;
    reply = runConfirmed(source, plan);
  }
  if (reply.death)
    settleDeath(source, plan, reply);
  if (reply.internalError.empty())
    reply.internalError = ourFault;
  // The steps inside a pass are weighed against its whole result first.
  if (plan.tracesPasses)
    return std::move(reply);
  for (Candidate &step : std::exchange(reply.candidates, {})) {
    RunPlan alone{.target = step.target, .onlyRule = step.rule};
    if (step.slice.empty())
      reply.candidates.push_back(std::move(step));
    else if (std::optional<Candidate> confirmed = confirmSlice(
                 step, runConfirmed({step.slice}, alone).candidates))
      reply.candidates.push_back(std::move(*confirmed));
  }
  return std::move(reply);
}

std::optional<Candidate> confirmSlice(const Candidate &step,
                                      std::vector<Candidate> ofSlice) {
  for (Candidate &alone : ofSlice) {
    if (alone.kind != Kind::Miscompile || !alone.slice.empty() ||
        alone.pattern != step.pattern)
      continue;
    alone.message += "; the counterexample is for the step alone";
    if (!step.function.empty())
      alone.message += ", cut out of @" + step.function;
    alone.site = step.site;
    alone.target = step.target;
    if (step.site.isPass)
      alone.step = step.step;
    return std::move(alone);
  }
  return std::nullopt;
}

void TargetExecutor::runAll(ArrayRef<std::string> texts, const RunPlan &plan,
                            function_ref<bool(StringRef, RunResult &)> tell) {
  bool takesBatches = targets[plan.target].takesBatches();
  while (!texts.empty()) {
    // Our parser may die on one of the outputs.
    ArrayRef<std::string> batch = takesBatches ? texts : texts.take_front();
    while (takesBatches && call({.plan = plan, .batch = batch}, 1).death &&
           batch.size() > 1)
      batch = batch.take_front(batch.size() / 2);
    unsigned generation = executor.generation();
    for (const std::string &text : batch) {
      texts = texts.drop_front();
      if (RunResult result = run({text}, plan); !tell(text, result))
        return;
      // The rest of the batch went with the old executor.
      if (executor.generation() != generation)
        break;
    }
  }
}

} // namespace foldfuzz
