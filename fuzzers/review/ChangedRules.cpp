// The build under test takes a function through the states S0 ... Sn, and the
// baseline is given each of them. Where it makes one thing of a state and
// another of the next, it would not have taken that step. And if it rewrites Sn
// further, then some rule now declines the ops that it touches.
#include "fuzzers/review/ChangedRules.h"

#include "lib/edit/Ops.h"
#include "lib/edit/Symbols.h"
#include "lib/pipeline/NormalForm.h"
#include "lib/pipeline/Pipeline.h"
#include "lib/support/IR.h"

#include "mlir/Interfaces/ControlFlowInterfaces.h"

namespace foldfuzz {

constexpr size_t mostSteps = 200;

static std::string focusNameOf(const Rule &rule) {
  if (rule.op.empty())
    return rule.name;
  return rule.sort == Rule::Sort::Fold ? rule.key : rule.op + '/' + rule.name;
}

struct FunctionTexts {
  std::vector<std::string> texts;

  void mapFields(auto &fields) { fields.unnamed(texts); }
};

struct RecordedTrace {
  /// Each state but the last has the rule that was applied to it.
  std::vector<std::string> states, rules;
  /// The normal form of the last state. Empty if the last rule did not finish.
  std::string result;

  void mapFields(auto &fields) { fields.unnamed(states, rules, result); }
};

namespace {

/// Tells of each step as it is made, since any may be the last.
class Recorder : public RunContext {
public:
  Recorder(RunPlan plan, Progress &progress, Executor::Send send)
      : RunContext(std::move(plan), progress), send(send) {}

  void flush() override {}
  OracleResult askOracles(const Rewrite &rewrite) override {
    if (rewrite.step->root && ++steps <= mostSteps)
      send(encode(RecordedTrace{{printIR(rewrite.before)},
                                {focusNameOf(rewrite.rule)}}));
    bool isBroken = optimizer->verifierError(rewrite.after).has_value();
    return {.verdict = isBroken ? Verdict::Failed : Verdict::Unchanged};
  }

private:
  Executor::Send send;
  size_t steps = 0;
};

class Survey {
public:
  Survey(MLIRContext &context, const CheckOptions &options,
         const OptProgram *baseline)
      : context(context), target(options.target), baseline(baseline),
        pipeline(target.spec.isStepwise() ? canonicalizePipeline.str()
                                          : target.spec.pipeline),
        optimizer(makeOptimizer(context, target.opt)),
        driver(context, *optimizer),
        tracer(std::bind_front(&Survey::serve, this), target.memoryMegabytes),
        normalize([this](StringRef text) -> Expected<std::string> {
          return normalForm(this->context,
                            {ToolRun::End::Succeeded, text.str()});
        }),
        listOps([this](StringRef text) { return opsOf(text); }) {}

  ChangedRules run(ArrayRef<Source> tests) {
    std::vector<std::string> functions = split(tests);
    found.functions = functions.size();
    std::vector<ToolRun> theirs = runBaseline(functions);
    std::vector<ToolRun> reads =
        baseline ? baseline->run(functions, {}) : theirs;
    std::vector<ToolRun> printed;
    bool isBlind = target.opt && !target.spec.isStepwise();
    if (isBlind)
      printed = target.opt->run(functions, {pipeline});
    for (auto [index, function] : llvm::enumerate(functions)) {
      RecordedTrace trace =
          isBlind ? RecordedTrace{.result = formOf(printed[index])}
                  : traceOf(function);
      bool isRead = reads[index].succeeded();
      found.unreadByBaseline += baseline && !isRead;
      std::string base = isRead ? formOf(theirs[index]) : "";
      if (isRead && base == (trace.result.empty() ? formOf({}) : trace.result))
        continue;
      found.differing += isRead;
      if (!target.spec.isStepwise())
        blameOps(function, trace.result, isRead ? base : function);
      else if (isRead)
        blameSteps(trace);
      else
        names.insert_range(trace.rules);
    }
    found.names = names.takeVector();
    return found;
  }

private:
  /// A module for each function, with the symbols that it needs.
  std::vector<std::string> split(ArrayRef<Source> tests) {
    IsolatedFunction parts([&](StringRef index) -> Expected<std::string> {
      const Source &test = tests[std::stoul(index.str())];
      auto module =
          TRY(parseModule(context, test.text, test.name, test.firstLine));
      std::vector<std::string> texts;
      for (Operation &op : *module->getBody()) {
        if (!op.getNumRegions() || op.getRegion(0).empty())
          continue;
        // Ops that stand in no function may use each other.
        if (!op.hasTrait<OpTrait::IsIsolatedFromAbove>())
          return encode(FunctionTexts{{printIR(*module)}});
        texts.push_back(printIR(*cloneWithSymbols(&op)));
      }
      return encode(
          FunctionTexts{texts.empty() ? std::vector{printIR(*module)} : texts});
    });
    std::vector<std::string> functions;
    for (auto [index, test] : llvm::enumerate(tests)) {
      Expected<std::string> texts = parts(std::to_string(index));
      if (texts)
        llvm::append_range(functions,
                           decode<FunctionTexts>(*texts).value().texts);
      else if (std::string why = llvm::toString(texts.takeError());
               !test.text.contains("expected-error"))
        found.errors.push_back(why);
    }
    llvm::erase_if(functions,
                   [](StringRef text) { return text.trim().empty(); });
    return functions;
  }

  std::string serve(StringRef text, Progress &progress, Executor::Send send) {
    if (!target.spec.isStepwise()) {
      progress.enter(Phase::Pass);
      return encode(RecordedTrace{
          .result =
              normalForm(context, runOwnPasses(context, text, pipeline))});
    }
    OwningOpRef<ModuleOp> module = tryParse(context, text);
    if (!module)
      return "";
    Recorder recorder({.target = target.spec, .rigor = Rigor::Local}, progress,
                      send);
    driver.run(*module, recorder);
    if (recorder.result.outcome != Outcome::Finished) {
      module.release();
      return "";
    }
    return encode(RecordedTrace{{printIR(*module)}, {}, normalForm(*module)});
  }

  RecordedTrace traceOf(StringRef function) {
    RecordedTrace whole;
    auto death = llvm::expectedToOptional(tracer.call(
        function, {.rule = target.ruleSeconds}, [&](StringRef message) {
          RecordedTrace part =
              decode<RecordedTrace>(message).value_or(RecordedTrace());
          llvm::append_range(whole.states, part.states);
          llvm::append_range(whole.rules, part.rules);
          whole.result = part.result;
        }));
    if (death && *death && (*death)->phase == Phase::Rule) {
      whole.states.emplace_back();
      whole.rules.push_back(isFold((*death)->rule)
                                ? (*death)->op + "/fold"
                                : (*death)->op + '/' + (*death)->rule);
    }
    return whole;
  }

  std::vector<ToolRun> runBaseline(ArrayRef<std::string> texts) const {
    return baseline ? baseline->run(texts, {pipeline})
                    : std::vector<ToolRun>(texts.size());
  }

  std::string formOf(const ToolRun &run) {
    auto form = run.succeeded()
                    ? llvm::expectedToOptional(normalize(run.output))
                    : std::nullopt;
    return form ? *form : normalForm(context, ToolRun());
  }

  void blameSteps(const RecordedTrace &trace) {
    std::vector<std::string> ends;
    for (const ToolRun &run : runBaseline(trace.states))
      ends.push_back(formOf(run));
    bool hasCulprit = false;
    for (auto [index, rule] : llvm::enumerate(trace.rules))
      if (index + 1 < ends.size() && ends[index] != ends[index + 1] &&
          !trace.states[index + 1].empty()) {
        names.insert(rule);
        hasCulprit = true;
      }
    if (!trace.result.empty() && ends.back() != trace.result)
      blameOps(trace.result, trace.result, ends.back());
    if (!trace.result.empty() || trace.rules.empty())
      return;
    // The last step did not end well. A cycle is the fault of any of its rules.
    if (trace.rules.size() >= mostSteps / 2) {
      if (!hasCulprit)
        names.insert_range(ArrayRef(trace.rules).take_back(4));
    } else if (trace.states.back().empty() || ends.back() != formOf({})) {
      names.insert(trace.rules.back());
    }
  }

  /// A line for each op that is no constant: its name, and all else of it.
  Expected<std::string> opsOf(StringRef text) {
    std::string lines;
    OwningOpRef<ModuleOp> module = TRY(parseModule(context, text));
    for (Operation *op : opsUnder(*module))
      if (!op->hasTrait<OpTrait::ConstantLike>() &&
          !op->hasTrait<OpTrait::ReturnLike>() && !isa<SymbolOpInterface>(op))
        lines += textOf(op->getName()) + ' ' + textOf(op->getAttrDictionary()) +
                 textOf(FunctionType::get(&context, op->getOperandTypes(),
                                          op->getResultTypes())) +
                 '\n';
    return lines;
  }

  /// Blames the ops of `input` that only one of `a` and `b` has kept, or all of
  /// them if that tells nothing.
  void blameOps(StringRef input, StringRef a, StringRef b) {
    if (a == b)
      return;
    auto linesOf = [&](StringRef text) {
      return llvm::expectedToOptional(listOps(text)).value_or("");
    };
    std::string all = linesOf(input), inA = linesOf(a), inB = linesOf(b);
    SmallVector<StringRef> ops;
    llvm::SplitString(all, ops, "\n");
    auto differing = llvm::filter_to_vector(ops, [&](StringRef op) {
      return StringRef(inA).count(op) != StringRef(inB).count(op);
    });
    for (StringRef op : differing.empty() ? ArrayRef(ops) : ArrayRef(differing))
      names.insert(op.split(' ').first.str());
  }

  MLIRContext &context;
  const TargetOptions &target;
  const OptProgram *baseline;
  std::string pipeline;
  std::unique_ptr<Optimizer> optimizer;
  DriverTarget driver;
  Executor tracer;
  IsolatedFunction normalize, listOps;

  SetVector<std::string, std::vector<std::string>, std::set<std::string>> names;
  ChangedRules found;
};

} // namespace

ChangedRules findChangedRules(MLIRContext &context, const CheckOptions &options,
                              const OptProgram *baseline,
                              ArrayRef<Source> tests) {
  return Survey(context, options, baseline).run(tests);
}

std::vector<std::string> addedPatterns(MLIRContext &context) {
  std::unique_ptr<MLIRContext> upstream = makeContext();
  for (Dialect *dialect : context.getLoadedDialects())
    upstream->getOrLoadDialect(dialect->getNamespace());
  RuleSet stock(*upstream), ours(context);
  std::multiset<std::string> names;
  for (const Rule *rule : ours.patternRules())
    names.insert(focusNameOf(*rule));
  for (const Rule *rule : stock.patternRules())
    if (auto same = names.find(focusNameOf(*rule)); same != names.end())
      names.erase(same);
  return {names.begin(), names.end()};
}

} // namespace foldfuzz
