// Another program that works like mlir-opt. Its syntax may differ from ours, so
// each side is tried in the custom form, and then in the generic one.
#include "lib/pipeline/ForeignDialects.h"
#include "lib/support/IR.h"
#include "lib/target/Death.h"
#include "lib/target/PipelineTarget.h"
#include "lib/target/Targets.h"

namespace foldfuzz {

using End = ToolRun::End;

static std::string whyUnread(const ToolRun &run) {
  if (run.died())
    return "the parser or the verifier dies on it";
  std::string error = run.firstError();
  return error.empty() ? "it fails without a word" : error;
}

/// What an assertion, a sanitizer or a fatal error said.
static StringRef lastWordsOf(const ToolRun &run) {
  for (StringRef line : llvm::split(run.errors, '\n'))
    for (StringRef start : {"Assertion ", "LLVM ERROR: ", "UNREACHABLE ",
                            "SUMMARY: ", "terminate called"})
      if (size_t at = line.find(start); at != StringRef::npos)
        return line.substr(at, 300);
  return "";
}

static Candidate candidateOf(const ToolRun &run) {
  using Cause = Death::Cause;
  Candidate candidate = candidateOf(
      Death{.cause = run.end == End::OutOfTime     ? Cause::OutOfTime
                     : run.end == End::OutOfMemory ? Cause::OutOfMemory
                                                   : Cause::Signal,
            .code = run.signal,
            .phase = Phase::Pass,
            .lastWords = lastWordsOf(run).str()});
  candidate.stack = stackOf(run);
  // The place within its page is what an address keeps from run to run.
  for (StringRef word : llvm::split(run.errors, " 0x"))
    candidate.fingerprint += word.take_while(llvm::isHexDigit).take_back(3);
  return candidate;
}

namespace {

class ProgramTarget : public PipelineTarget {
public:
  ProgramTarget(MLIRContext &context, const TargetOptions &options)
      : context(context), options(options) {}

  bool takesBatches() const override { return true; }
  bool parsesForItself() const override { return true; }

  void prefetch(ArrayRef<std::string> texts, RunContext &run) override {
    StringRef pipeline = run.plan.target.pipeline;
    std::vector<ToolRun> runs = compile(texts, {pipeline}, run);
    std::vector<ToolRun> reads(runs.size(), {End::Succeeded});
    if (run.plan.tryGeneric) {
      auto generic = [&](size_t index) {
        OwningOpRef<ModuleOp> module = parse(texts[index], run);
        return module ? printGenericIR(*module) : texts[index];
      };
      retryFailed(runs, generic, {pipeline}, run);
      // What fails without the pass too was not read.
      reads = runs;
      retryFailed(reads, [&](size_t index) { return texts[index]; }, {}, run);
      retryFailed(reads, generic, {}, run);
    }
    fetched.clear();
    std::vector<std::optional<Failure>> failures;
    for (const ToolRun &ran : runs)
      failures.push_back(failureOf(ran, {pipeline}));
    for (auto [text, output, read, failed] :
         llvm::zip(texts, outputsOf(texts, runs, run), reads, failures))
      fetched[text] = {output, read.succeeded() || !output.declined, failed};
  }

private:
  /// A run that tells nothing of its input.
  struct Failure {
    std::string why;
    /// It did not start, or was killed, which need not be its own doing.
    bool isFromOutside;
  };

  std::optional<Failure> failureOf(const ToolRun &ran,
                                   const Compilation &task) const {
    std::string why = whyBroken(ran, task);
    if (why.empty())
      return std::nullopt;
    return Failure{options.opt->name + " " + why,
                   ran.end == End::Unknown && !ran.fellAsleep && !ran.flooded};
  }

  /// Makes an error of the failure that has been noted, if there is one.
  bool hasFailed(RunContext &run) {
    if (!failure)
      return false;
    run.result.programFailed = true;
    if (failure->isFromOutside)
      run.result.internalError = "to get an answer: " + failure->why;
    else
      run.result.error = sourceName + ": error: " + failure->why;
    return true;
  }

  std::optional<Program> read(const Source &source, RunContext &run) override {
    bool isQuick = run.plan.rigor == Rigor::Quick;
    if (isQuick && !fetched.contains(source.text))
      prefetch(source.text.str(), run);
    sourceName = source.name;
    failure = isQuick ? fetched[source.text].failure : std::nullopt;
    if (hasFailed(run))
      return std::nullopt;
    Program ours(source.text.str(), parse(source.text, run));
    std::string why;
    // It may take such ops as unregistered, but was not built to meet them.
    if (StringRef missing =
            ours.module() ? missingDialect(ours.module(), options.opt->name)
                          : "";
        !missing.empty())
      why = ("it does not register the dialect '" + missing + "'").str();
    else if (std::optional<Program> admitted = !isQuick ? admit(ours, why, run)
                                               : fetched[source.text].wasRead
                                                   ? std::optional(ours)
                                                   : std::nullopt)
      return hasFailed(run) ? std::nullopt : admitted;
    if (hasFailed(run))
      return std::nullopt;
    if (ours.module()) {
      run.begin(ours.module());
      run.skip(why);
      return std::nullopt;
    }
    why = options.opt->name + " cannot read it: " + why;
    if (run.plan.targetParses) {
      run.result.error = source.name.str() + ": error: " + why;
    } else {
      run.parse(context, source);
      run.result.error += "\nnote: " + why;
    }
    return std::nullopt;
  }

  /// `ours` in a form that the program reads, and with the meaning that it gave
  /// it: another release silently drops properties that it does not know.
  std::optional<Program> admit(const Program &ours, std::string &why,
                               RunContext &run) {
    std::string text = ours.text;
    ToolRun read = echo(text, run);
    if (!read.succeeded()) {
      why = whyUnread(read);
      if (ours.module() && !failure)
        read = echo(text = printGenericIR(ours.module()), run);
      if (!read.succeeded())
        return std::nullopt;
    }
    Program theirs(text, parse(read.output, run));
    if (!theirs.module() && ours.module() && why.empty())
      return ours;
    if (!theirs.module() && !run.plan.targetParses)
      *theirs.parsed = parse(inspect(theirs, run), run);
    return theirs;
  }

  PassOutput runPass(const Program &input, const Pass &pass,
                     RunContext &run) override {
    if (run.plan.rigor == Rigor::Quick)
      return fetched[input.text].output;
    std::vector<ToolRun> runs = compile(input.text, {pass.pipeline}, run);
    PassOutput output = outputsOf(input.text, runs, run).front();
    return hasFailed(run) ? PassOutput{.isStopped = true} : output;
  }

  std::string inspect(const Program &input, RunContext &run) override {
    ToolRun generic = compile(input.text, {.printGeneric = true}, run).front();
    return generic.succeeded() ? generic.output : "?";
  }

  /// The program's own parser and verifier judge what it printed. A quick run
  /// asks them only about what we cannot read.
  std::vector<PassOutput> outputsOf(ArrayRef<std::string> inputs,
                                    ArrayRef<ToolRun> runs, RunContext &run) {
    bool isQuick = run.plan.rigor == Rigor::Quick;
    std::vector<PassOutput> outputs(runs.size());
    SmallVector<size_t> doubtful;
    std::vector<std::string> texts;
    for (auto [index, ran, output] : llvm::enumerate(runs, outputs)) {
      if (ran.died())
        output.fault = candidateOf(ran);
      else if (!ran.succeeded() || failureOf(ran, {}))
        output.declined = ran.firstError();
      else
        output.program = {ran.output, parse(ran.output, run)};
      if (!output.fault && !output.declined &&
          (!isQuick || !output.program.module())) {
        doubtful.push_back(index);
        texts.push_back(ran.output);
      }
    }
    for (auto [index, again] :
         llvm::zip(doubtful, compile(texts, {.printGeneric = true}, run))) {
      PassOutput &output = outputs[index];
      if (!again.succeeded() || !output.program.module())
        *output.program.parsed =
            again.succeeded() ? parse(again.output, run) : nullptr;
      // What does not survive printing without the pass is not its fault.
      if (!again.succeeded() && !failureOf(again, {}) &&
          (isQuick || echo(echo(inputs[index], run).output, run).succeeded()))
        output.fault = invalidOutput(whyUnread(again));
    }
    return outputs;
  }

  /// Runs `task` in place of each of `runs` that failed, on the text that
  /// `textOf` gives for its index.
  void retryFailed(std::vector<ToolRun> &runs,
                   function_ref<std::string(size_t)> textOf,
                   const Compilation &task, RunContext &run) {
    auto failed =
        llvm::filter_to_vector(llvm::seq(runs.size()), [&](size_t index) {
          return runs[index].end == End::Failed;
        });
    for (auto [index, again] : llvm::zip(
             failed, compile(llvm::map_to_vector(failed, textOf), task, run)))
      runs[index] = again;
  }

  std::vector<ToolRun> compile(ArrayRef<std::string> texts, Compilation task,
                               RunContext &run) {
    double patience = run.plan.patience < 1 ? run.plan.patience : hangPatience;
    size_t largest = 0;
    for (StringRef text : texts)
      largest = std::max(largest, text.size());
    task.seconds = options.passSeconds(patience, largest);
    task.bytes = uint64_t{options.memoryMegabytes} << 20;
    task.untilDeath = run.plan.untilDeath && !task.pipeline.empty();
    run.progress.enter(Phase::Oracle);
    std::vector<ToolRun> runs =
        runGrouped(*options.opt, texts, task, knownWords);
    if (!failure && runs.size() == 1)
      failure = failureOf(runs.front(), task);
    return runs;
  }

  ToolRun echo(const std::string &text, RunContext &run) {
    return compile(text, {}, run).front();
  }

  /// Null if we cannot read it.
  OwningOpRef<ModuleOp> parse(StringRef text, RunContext &run) {
    run.progress.enter(Phase::Input);
    return run.plan.targetParses ? nullptr : tryParse(context, text);
  }

  struct Fetched {
    PassOutput output;
    bool wasRead;
    std::optional<Failure> failure;
  };

  MLIRContext &context;
  const TargetOptions &options;
  std::unordered_set<uint64_t> knownWords;
  /// By input: what the last batch gave.
  llvm::StringMap<Fetched> fetched;
  /// Of the input in hand: its name, and the first run on it that failed.
  std::string sourceName;
  std::optional<Failure> failure;
};

} // namespace

std::unique_ptr<Target> makeProgramTarget(MLIRContext &context,
                                          const TargetOptions &options) {
  return std::make_unique<ProgramTarget>(context, options);
}

} // namespace foldfuzz
