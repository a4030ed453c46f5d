#include "fuzzers/campaign/BugReport.h"

#include "fuzzers/campaign/Degeneracy.h"
#include "fuzzers/campaign/Explain.h"
#include "fuzzers/campaign/ReduceFinding.h"
#include "lib/lowering/Lowering.h"
#include "lib/pipeline/NormalForm.h"
#include "lib/report/Case.h"
#include "lib/report/CheckCommand.h"
#include "lib/support/IR.h"
#include "lib/target/Functions.h"

#include "mlir/IR/SymbolTable.h"

namespace foldfuzz {

constexpr char runFile[] = "run.mlir";
/// The variants that a lit test gets beside the case itself.
constexpr size_t mostTestVariants = 3;
/// A campaign writes many reports, so their variants get less than `explain`'s.
constexpr std::chrono::seconds timeToExplain(3);
constexpr unsigned solverEconomy = 5;

Tools toolsFor(const CheckOptions &options) {
  Tools tools = findTools();
  tools.optArguments = options.plugins.flags();
  return tools;
}

bool isMiscompiled(const ReportSetup &setup, const Case &found,
                   StringRef output) {
  auto before = tryParse(setup.context, found.text);
  auto after = tryParse(setup.context, output);
  if (!before || !after)
    return false;
  RefinementChecker checker(setup.options.refinement);
  return llvm::any_of(pairFunctions(*before, *after), [&](FunctionPair pair) {
    return pair.after && pair.before.getName() == found.finding.function &&
           checker.check({.before = pair.before,
                          .after = pair.after,
                          .bothIndexWidths =
                              found.finding.op.starts_with("index."),
                          .explain = false})
                   .verdict == Verdict::Refuted;
  });
}

/// Without comments, locations or bytecode, unless the fault needs them.
static void printAfresh(const ReportSetup &setup, Case &found) {
  auto module = tryParse(setup.context, found.text);
  std::string printed = module ? printIR(*module) : found.text;
  if (printed == found.text)
    return;
  std::optional<Finding> again =
      setup.checker.reproduce(printed, found.finding);
  if (again)
    found.finding = std::move(*again);
  if (again || !json::isUTF8(found.text))
    found.text = std::move(printed);
}

/// The other program that `found` was found in, if the user has named it.
static const OptProgram *programOf(const ReportSetup &setup,
                                   const Case &found) {
  const std::optional<OptProgram> &program = setup.options.target.opt;
  return program && !found.finding.target.opt.empty() ? &*program : nullptr;
}

static Tools testedTools(const ReportSetup &setup, const Case &found) {
  Tools tools = setup.tools;
  if (const OptProgram *program = programOf(setup, found)) {
    tools.opt = program->path;
    tools.optArguments = program->arguments;
  }
  return tools;
}

static void findCommand(const ReportSetup &setup, Case &found) {
  printAfresh(setup, found);
  // A pass is misled by the program that was built around a claim.
  if (!found.finding.misledPass.empty() &&
      setup.checker.reproduce(found.finding.before, found.finding))
    found.text = found.finding.before;
  // The other program may need another form of the text.
  if (const OptProgram *program = programOf(setup, found)) {
    if (found.finding.target.isStepwise())
      found.text =
          formReadBy(*program, found.text, setup.context).value_or(found.text);
    else if (found.finding.step == 1)
      found.text = found.finding.before;
  }
  found.stock = findStockCommand(
      testedTools(setup, found), found.text, found.finding,
      [&](StringRef output) { return isMiscompiled(setup, found, output); });
}

static void classify(const ReportSetup &setup, Case &found) {
  found.oddity = DegeneracyMeter(setup.context, setup.options.refinement)
                     .measure(found.text, found.finding)
                     .reason;
}

/// `found` on `text`, if plain `-canonicalize` shows it there, and no other
/// fault that could be taken for it.
static std::optional<Case> plainCase(const ReportSetup &setup,
                                     const Case &found, StringRef text) {
  std::vector<Finding> findings =
      setup.checker.check({text}, found.finding.target).findings;
  if (findings.size() != 1 ||
      findings[0].signature != found.finding.signature ||
      findings[0].certainty > found.finding.certainty)
    return std::nullopt;
  if (DegeneracyMeter(setup.context, setup.options.refinement)
          .measure(text, findings[0])
          .inputClass() > found.finding.input)
    return std::nullopt;
  Case plain{.text = text.str(),
             .finding = findings[0],
             .checkFlags = found.checkFlags,
             .program = found.program};
  if (!showsPlainly(testedTools(setup, found), text, plain.finding,
                    [&](StringRef output) {
                      return isMiscompiled(setup, plain, output);
                    }))
    return std::nullopt;
  return plain;
}

/// The smallest program is often one in which a later step repairs the fault.
/// This goes back along `trail`, the programs that led to it, to one where none
/// does, and reduces that with `mlir-opt` as a second judge.
static void preferPlain(const ReportSetup &setup, Case &found,
                        ArrayRef<std::string> trail,
                        const ReduceLimits &limits) {
  if (found.stock.reach == Reach::Plain ||
      found.stock.reach == Reach::Untried ||
      found.finding.target.mode != Mode::Canonicalize ||
      found.finding.kind == Kind::Hang)
    return;
  std::optional<Case> best;
  for (size_t at = trail.size() - 1, stride = 1;
       at > 0 && !best && !limits.reached(); stride *= 2) {
    at -= std::min(at, stride);
    best = plainCase(setup, found, trail[at]);
  }
  if (!best)
    return;
  auto isStillPlain = [&](StringRef candidate) {
    std::optional<Case> plain = plainCase(setup, found, candidate);
    if (plain)
      best = plain;
    return plain.has_value();
  };
  std::optional<Reducer> reducer = llvm::expectedToOptional(
      Reducer::create(setup.context, best->text, isStillPlain, limits));
  if (reducer)
    reducer->run();
  findCommand(setup, *best);
  // A large program is a worse report than a command with options.
  if (best->stock.reach != Reach::Plain || limits.reached())
    return;
  found = std::move(*best);
  classify(setup, found);
}

static void rerun(Checker &checker, Case &found) {
  // Each rerun of a hang takes the whole time limit.
  found.reruns = found.finding.kind == Kind::Hang ? 2 : 5;
  for (unsigned i = 0; i < found.reruns; ++i) {
    checker.restart();
    found.shown += checker.reproduce(found.text, found.finding).has_value();
  }
}

/// Variants with the same fault, of several aspects. The aspects on which the
/// rule is sometimes right come first, since a guard must get those right.
static std::vector<Variant> chooseForTest(ArrayRef<Variant> variants) {
  std::vector<Variant> chosen;
  for (bool wantsBorder : {true, false})
    for (const Variant &variant : variants) {
      auto isBeside = [&](const Variant &other) {
        return other.subject == variant.subject;
      };
      bool isAtBorder = llvm::any_of(variants, [&](const Variant &other) {
        return isBeside(other) && other.verdict == Verdict::Proved;
      });
      if (variant.isSameFault && isAtBorder == wantsBorder &&
          chosen.size() < mostTestVariants &&
          llvm::count_if(chosen, isBeside) < 1 + wantsBorder)
        chosen.push_back(variant);
    }
  return chosen;
}

static void addBoundary(const ReportSetup &setup, Case &found) {
  CheckOptions thrifty = setup.options;
  thrifty.refinement.solverSteps =
      std::max(thrifty.refinement.solverSteps / solverEconomy, 1U);
  Explanation told = explain(setup.context, thrifty, found.text, found.finding,
                             {ReduceLimits::Clock::now() + timeToExplain});
  found.finding.boundary = std::move(told.boundary);

  std::vector<Variant> chosen = chooseForTest(told.variants);
  std::vector<std::string> programs{found.text};
  for (const Variant &variant : chosen)
    programs.push_back(variant.program);
  std::vector<std::string> outputs(programs.size());
  if (found.stock.shows() && found.stock.symptom == Symptom::WrongOutput)
    outputs = outputsWithoutRule(setup.context, setup.options, programs,
                                 found.finding);
  found.expected = outputs[0].empty() ? found.finding.before : outputs[0];
  for (auto [variant, output] : llvm::zip(chosen, llvm::drop_begin(outputs)))
    found.variants.push_back({variant.change(), variant.program, variant.after,
                              output.empty() ? variant.before : output});
}

static BugReport reportOf(const Case &found, bool reduced) {
  BugReport report;
  StoredFinding &stored = report.stored;
  stored.finding = found.finding;
  stored.mlirVersion = found.finding.target.testedVersion();
  stored.checkCommand =
      checkCommandLine(found.program, reducedFile, found.checkFlags);
  stored.reruns = found.reruns;
  stored.reproduced = found.shown;
  stored.reduced = reduced;
  stored.plainCanonicalize = found.stock.reach == Reach::Plain;
  stored.stock["reach"] = nameOf(found.stock.reach);
  if (found.stock.shows()) {
    stored.command = found.stock.shell(reducedFile);
    stored.stock["symptom"] = nameOf(found.stock.symptom);
  }
  report.files = {{reducedFile, found.text},
                  {reportFile, markdownReport(found)},
                  {testFile, litTest(found)}};
  if (found.demonstration)
    report.files[runFile] = found.demonstration->program;
  return report;
}

/// Invalid IR is printed in the generic form, so a diff needs that of both
/// sides.
static void addGenericBefore(MLIRContext &context, StoredFinding &stored) {
  if (!StringRef(stored.finding.after).contains("\"builtin.module\"()"))
    return;
  auto module = tryParse(context, stored.finding.before);
  if (module)
    stored.genericBefore = printGenericIR(*module);
}

/// `finding` with both sides as `--lower-with` makes them. `mlir-opt` cannot
/// be left to do that, since it would fold them on the way.
static Finding lowered(const ReportSetup &setup, Finding finding) {
  const std::string &pipeline = setup.options.refinement.lowerWith;
  if (pipeline.empty())
    return finding;
  Lowerer lowerer(setup.context, pipeline);
  for (std::string *side : {&finding.before, &finding.after}) {
    auto module = tryParse(setup.context, *side);
    auto function =
        module ? module->lookupSymbol<FunctionOpInterface>(finding.function)
               : nullptr;
    if (!function)
      continue;
    if (auto low = llvm::expectedToOptional(lowerer.lower(function)))
      *side = printIR(*low->module);
  }
  return finding;
}

BugReport writeBugReport(const ReportSetup &setup, StringRef input,
                         const Finding &finding, const ReduceLimits &limits) {
  setup.context.allowUnregisteredDialects(
      setup.options.target.spec.allowUnregistered);
  std::optional<ReducedFinding> reduced;
  std::vector<std::string> trail{input.str()};
  if (!limits.reached())
    reduced = reduceFinding(
        setup.context, setup.checker, input, finding, limits,
        [&](const ReducedFinding &step) { trail.push_back(step.text); });
  Case found{.text = reduced ? reduced->text : input.str(),
             .finding = reduced ? reduced->finding : finding,
             .checkFlags = flagsOf(setup.options, finding.target)};
  found.program = ownCommandName();
  findCommand(setup, found);
  classify(setup, found);
  preferPlain(setup, found, trail, limits);
  // The variants of a large program are many, and tell little.
  if (reduced)
    addBoundary(setup, found);
  else
    found.expected = found.finding.before;
  rerun(setup.checker, found);
  setup.checker.recallNameWithoutAgent(found.finding, {found.text});
  if (found.finding.kind == Kind::Miscompile) {
    Expected<Demonstration> shown =
        demonstrate(setup.context, setup.tools, lowered(setup, found.finding));
    if (shown)
      found.demonstration = std::move(*shown);
    else
      found.whyNoDemonstration = llvm::toString(shown.takeError());
  }
  BugReport report = reportOf(found, reduced.has_value());
  addGenericBefore(setup.context, report.stored);
  return report;
}

} // namespace foldfuzz
