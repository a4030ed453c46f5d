#include "oracles/pipeline/PipelineJudge.h"

#include "lib/input/Hints.h"
#include "lib/reduce/Cuts.h"
#include "lib/reduce/Reducer.h"
#include "lib/support/IR.h"
#include "lib/support/Stopwatch.h"
#include "oracles/pipeline/Core.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/xxhash.h"

#include <cmath>

namespace foldfuzz {

/// Above this, there are too many cuts to try them all.
constexpr unsigned mostOpsToCut = 150;
/// The search for a core is bounded by a count, so that its result repeats.
constexpr unsigned mostBatchesForCore = 100;
constexpr double solverShare = 0.15;

PipelineJudge::PipelineJudge(MLIRContext &context, const CheckOptions &options,
                             bool useOpt)
    : context(context), options(options), bridge(context, options, useOpt),
      judge(options) {}

void PipelineJudge::prepare(const DriverSettings &settings, Caution care,
                            Progress &progress) {
  driver = settings;
  pipeline = llvm::cantFail(Pipeline::parse(settings.pipeline));
  caution = care;
  caution.noCores |= !options.findCores;
  bridge.blind = care.blind;
  bridge.progress = &progress;
  context.allowUnregisteredDialects(settings.allowUnregistered);
}

Pass PipelineJudge::whole() const {
  return pipeline.passes.size() == 1 ? pipeline.passes.front()
                                     : Pass{"pipeline", pipeline.text};
}

const RefinementQuery *PipelineJudge::effortOf(RefinementQuery &query) const {
  query.useSolver &= !caution.noSolver;
  return caution.noMeaning || !options.judgeMeaning ? nullptr : &query;
}

/// For small programs, where running out of time is only a suspicion.
Compilation PipelineJudge::hasty(const Pass &pass, bool untilDeath) const {
  return {.pipeline = pass.pipeline,
          .seconds = options.ruleSeconds / 10,
          .untilDeath = untilDeath};
}

//===----------------------------------------------------------------------===//
// One program
//===----------------------------------------------------------------------===//

CheckReport PipelineJudge::check(const Source &source, bool identify) {
  bridge.isHasty = !identify;
  CheckReport report;
  OwningOpRef<ModuleOp> ours;
  std::string ourError;
  if (!caution.blind)
    ourError = llvm::toString(
        parseModule(context, source.text, source.name, source.firstLine)
            .moveInto(ours));
  if (!ours && bridge.isOwn())
    return {.error = withSyntaxHint(ourError, source.text, source.firstLine)};
  Expected<Program> program = bridge.admit(source.text, *ours);
  if (!program) {
    std::string why =
        driver.opt + " cannot read it: " + llvm::toString(program.takeError());
    if (!ours)
      return {.error = (ourError.empty() ? source.name.str() + ": error: "
                                         : ourError + "\nnote: ") +
                       why};
    return {.skipped = why,
            .functions = allFunctions(*ours, Verdict::Unsupported, why)};
  }
  report.functions = allFunctions(*program->module, Verdict::Unchanged);
  std::optional<Program> again;
  if (pipeline.passes.size() > 1)
    again = {program->text,
             program->module ? program->module->clone() : nullptr};
  runPasses(std::move(*program), pipeline.passes, identify, report);
  // Passes also reach each other through analyses, and the order of uses.
  if (again && report.findings.empty()) {
    CheckReport together{.functions = report.functions};
    runPasses(std::move(*again), whole(), identify, together);
    if (!together.findings.empty())
      return together;
  }
  return report;
}

void PipelineJudge::runPasses(Program program, ArrayRef<Pass> passes,
                              bool wantsIdentity, CheckReport &report) {
  for (auto [index, pass] : llvm::enumerate(passes)) {
    Rewrite rewrite = bridge.rewrite(program.text, pass.pipeline);
    if (rewrite.run.end == ToolRun::End::Unknown) {
      report.internalError =
          "to run " + pass.name + ": its process did not start, or was killed";
      return;
    }
    report.declined = rewrite.run.end == ToolRun::End::Failed;
    RefinementQuery effort;
    Judgement judgement = judge.judge(*program.module, rewrite, pass,
                                      effortOf(effort), *bridge.progress);
    for (Finding &finding : judgement.findings) {
      finding.rule = pass.name;
      finding.driver = driver;
      finding.step = index + 1;
      finding.before = program.text;
      finding.after = rewrite.run.succeeded() ? rewrite.run.output : "";
      if (rewrite.run.died())
        finding.stack = bridge.compiler().stackOf(rewrite.run);
      if (wantsIdentity)
        identify(finding, pass);
    }
    report.absorb(
        {.functions = judgement.functions, .findings = judgement.findings});
    if (!judgement.goesOn)
      return;
    program = {std::move(rewrite.run.output), std::move(rewrite.after)};
  }
}

//===----------------------------------------------------------------------===//
// The core of a finding
//===----------------------------------------------------------------------===//

/// Whether the compiler could read only the generic form of the program.
static bool wentInAsGeneric(const Finding &finding) {
  return StringRef(finding.before).contains("\"func.func\"");
}

std::vector<bool> PipelineJudge::sift(ArrayRef<std::string> texts,
                                      const Finding &wanted) {
  return sift(texts, whole(), wanted, wentInAsGeneric(wanted));
}

std::vector<bool> PipelineJudge::sift(ArrayRef<std::string> texts,
                                      const Pass &pass, const Finding &wanted,
                                      bool tryGeneric) {
  Compilation task = hasty(pass, /*untilDeath=*/wanted.kind <= Kind::Hang);
  size_t largest = 0;
  for (StringRef text : texts)
    largest = std::max(largest, text.size());
  task.seconds += 20 * (largest / 1e6);
  RefinementQuery effort{.economy = 4, .explain = false};
  std::vector<bool> alike;
  for (auto [text, rewrite] :
       llvm::zip(texts, bridge.rewriteAll(texts, task, tryGeneric))) {
    OwningOpRef<ModuleOp> before;
    if (wanted.kind >= Kind::Encoding)
      before = bridge.parse(text);
    Judgement judgement = judge.judge(
        *before, rewrite, pass,
        wanted.kind == Kind::Miscompile ? effortOf(effort) : nullptr,
        *bridge.progress);
    alike.push_back(llvm::any_of(judgement.findings, [&](const Finding &found) {
      return failsAlike(found, wanted);
    }));
    if (alike.back())
      break;
  }
  return alike;
}

std::optional<std::string> PipelineJudge::smallestCut(ModuleOp module,
                                                      const Pass &pass,
                                                      const Finding &finding,
                                                      bool tryGeneric) {
  if (countOps(module) > mostOpsToCut)
    return std::nullopt;
  std::vector<std::string> cuts = cutsOf(module);
  for (ArrayRef<std::string> rest = cuts; !rest.empty();) {
    std::vector<bool> alike =
        sift(rest.take_front(20), pass, finding, tryGeneric);
    if (alike.back())
      return rest[alike.size() - 1];
    rest = rest.drop_front(alike.size());
  }
  return std::nullopt;
}

/// Leaves the other functions only as far as `name` may need them.
static void keepOnly(ModuleOp module, StringRef name) {
  DenseSet<Attribute> used;
  if (auto uses = SymbolTable::getSymbolUses(&module.getBodyRegion()))
    for (const SymbolTable::SymbolUse &use : *uses)
      used.insert(use.getSymbolRef().getRootReference());
  for (auto function :
       llvm::make_early_inc_range(module.getOps<FunctionOpInterface>()))
    if (function.getName() != name && !used.contains(function.getNameAttr()))
      function.erase();
}

void PipelineJudge::identify(Finding &finding, const Pass &pass) {
  OwningOpRef<ModuleOp> module;
  if (!caution.noCores)
    module = bridge.parse(finding.before);
  if (!caution.noCores && !module) {
    if (!opaque)
      opaque = makeOpaqueContext();
    if (std::optional<std::string> generic = bridge.genericForm(finding.before))
      llvm::consumeError(parseModule(*opaque, *generic).moveInto(module));
  }
  if (!module)
    return sign(finding);
  if (!finding.function.empty())
    keepOnly(*module, finding.function);

  MLIRContext &home = *module->getContext();
  bool tryGeneric = wentInAsGeneric(finding);
  std::optional<std::string> cut =
      smallestCut(*module, pass, finding, tryGeneric);
  finding.core = cut ? std::move(*cut) : printIR(*module);
  std::atomic<bool> isSpent = false;
  unsigned batches = 0;
  if (auto reducer = llvm::expectedToOptional(
          Reducer::create(home, finding.core, [](StringRef) { return true; },
                          {.stop = &isSpent}))) {
    reducer->siftWith([&](ArrayRef<std::string> texts) {
      isSpent = ++batches >= mostBatchesForCore;
      return sift(texts, pass, finding, tryGeneric);
    });
    reducer->run();
    finding.core = reducer->best();
    module = llvm::cantFail(parseModule(home, finding.core));
  }
  nameAfterCore(finding, *module);
}

//===----------------------------------------------------------------------===//
// Many programs
//===----------------------------------------------------------------------===//

/// Cutting a program costs as much as screening fifty, so that is done ever
/// less often for one symptom.
bool PipelineJudge::isRoutine(const Rewrite &rewrite) {
  std::string symptom;
  if (rewrite.invalid)
    for (char c : StringRef(*rewrite.invalid).take_front(50))
      symptom.append(llvm::isAlpha(c), c);
  // The place within its page is what an address keeps from run to run.
  if (rewrite.run.died())
    for (StringRef word : llvm::split(rewrite.run.errors, " 0x"))
      symptom += word.take_while(llvm::isHexDigit).take_back(3);
  if (symptom.size() < 10)
    return false;
  unsigned count = ++symptoms[symptom];
  return count > 3 && count % static_cast<unsigned>(std::sqrt(count) * 2) != 0;
}

void PipelineJudge::screen(ArrayRef<std::string> texts,
                           function_ref<void(const Screening &)> tell) {
  Stopwatch watch;
  Pass pass = whole();
  std::vector<Rewrite> rewrites = bridge.rewriteAll(
      texts, hasty(pass, /*untilDeath=*/false), /*tryGeneric=*/true);
  std::vector<std::string> refused;
  for (auto [text, rewrite] : llvm::zip(texts, rewrites))
    if (rewrite.run.end == ToolRun::End::Failed)
      refused.push_back(text);
  std::vector<bool> wasRead = bridge.reads(refused);
  solverCredit = std::min(solverCredit, 0.0) + solverShare * watch.seconds();

  auto nextRead = wasRead.begin();
  for (auto [text, rewrite] : llvm::zip(texts, rewrites)) {
    if (rewrite.run.end == ToolRun::End::Failed && !*nextRead++) {
      tell({.verdict = Verdict::Unsupported, .skipped = true});
      continue;
    }
    OwningOpRef<ModuleOp> before = bridge.parse(text);
    RefinementQuery effort{.concreteInputs = 8,
                           .useSolver = solverCredit > 0,
                           .economy = 25,
                           .explain = false};
    watch.lap();
    Judgement judgement =
        judge.judge(*before, rewrite, pass, effortOf(effort), *bridge.progress);
    solverCredit -= effort.useSolver * watch.seconds();

    Screening result{.ops = before ? countOps(*before) : 0,
                     .declined = rewrite.run.end == ToolRun::End::Failed,
                     .died = rewrite.run.died()};
    for (const FunctionVerdict &function : judgement.functions)
      result.verdict = weakest(result.verdict, function.verdict);
    if (!judgement.findings.empty() && !isRoutine(rewrite)) {
      Finding &finding = *llvm::min_element(
          judgement.findings, [](const Finding &a, const Finding &b) {
            return a.certainty < b.certainty;
          });
      result.lead = text;
      if (before && !caution.noCores) {
        std::optional<std::string> cut =
            smallestCut(*before, pass, finding, /*tryGeneric=*/!bridge.isOwn());
        result.lead = cut.value_or(text);
        result.isCut = cut.has_value();
        if (OwningOpRef<ModuleOp> module = cut ? bridge.parse(*cut) : nullptr)
          nameAfterCore(finding, *module);
      }
      result.key = llvm::xxh3_64bits(finding.op + finding.cause +
                                     nameOf(finding.kind).str() +
                                     nameOf(finding.certainty).str());
    }
    tell(result);
  }
}

} // namespace foldfuzz
