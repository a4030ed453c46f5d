#include "fuzzers/campaign/Dossier.h"

#include "fuzzers/campaign/ReduceFinding.h"
#include "lib/lowering/Lowering.h"
#include "lib/report/Case.h"
#include "lib/support/IR.h"

#include "mlir/IR/SymbolTable.h"

#include <cerrno>

namespace foldfuzz {

constexpr char runFile[] = "run.mlir";

json::Value toJSON(const Dossier &dossier) {
  json::Object files;
  for (const auto &[name, text] : dossier.files)
    files[name] = jsonText(text);
  return json::Object{{"stored", dossier.stored}, {"files", std::move(files)}};
}

bool fromJSON(const json::Value &value, Dossier &dossier, json::Path path) {
  json::ObjectMapper in(value, path);
  return in && in.map("stored", dossier.stored) &&
         in.map("files", dossier.files);
}

Tools toolsFor(const CheckOptions &options) {
  Tools tools = findTools();
  tools.optArguments = options.plugins.flags();
  return tools;
}

static bool isMiscompiled(const Workbench &bench, const Case &found,
                          StringRef output) {
  auto before =
      llvm::expectedToOptional(parseModule(bench.context, found.text));
  auto after = llvm::expectedToOptional(parseModule(bench.context, output));
  if (!before || !after)
    return false;
  auto function = [&](ModuleOp module) {
    FunctionOpInterface named;
    module.walk([&](FunctionOpInterface each) {
      if (!named && each.getName() == found.finding.function)
        named = each;
    });
    return named;
  };
  RefinementQuery query{.before = function(**before),
                        .after = function(**after),
                        .bothIndexWidths =
                            StringRef(found.finding.op).starts_with("index."),
                        .explain = false};
  return query.before && query.after &&
         RefinementChecker(bench.options.refinement).check(query).verdict ==
             Verdict::Refuted;
}

/// Without comments, locations or bytecode, unless the fault needs them.
static void printAfresh(const Workbench &bench, Case &found) {
  auto module =
      llvm::expectedToOptional(parseModule(bench.context, found.text));
  std::string printed = module ? printIR(**module) : found.text;
  if (printed == found.text)
    return;
  std::optional<Finding> again =
      bench.checker.reproduce(printed, found.finding);
  if (again)
    found.finding = std::move(*again);
  if (again || !json::isUTF8(found.text))
    found.text = std::move(printed);
}

static void findCommand(const Workbench &bench, Case &found) {
  printAfresh(bench, found);
  Tools tools = bench.tools;
  if (!found.finding.driver.opt.empty() && bench.options.opt) {
    tools.opt = bench.options.opt->path;
    tools.optArguments = bench.options.opt->arguments;
    // The other program may have needed another form of the text.
    if (found.finding.step == 1)
      found.text = found.finding.before;
  }
  found.stock =
      findStockCommand(tools, found.text, found.finding, [&](StringRef output) {
        return isMiscompiled(bench, found, output);
      });
}

/// `found` on `text`, if plain `-canonicalize` shows it there, and no other
/// fault that could be taken for it.
static std::optional<Case> plainCase(const Workbench &bench, const Case &found,
                                     StringRef text) {
  std::vector<Finding> findings =
      bench.checker.check({text}, found.finding.driver).findings;
  if (findings.size() != 1 ||
      findings[0].signature != found.finding.signature ||
      findings[0].certainty > found.finding.certainty)
    return std::nullopt;
  Case plain{.text = text.str(),
             .finding = findings[0],
             .checkFlags = found.checkFlags};
  if (!showsPlainly(bench.tools, text, plain.finding, [&](StringRef output) {
        return isMiscompiled(bench, plain, output);
      }))
    return std::nullopt;
  return plain;
}

/// The smallest program is often one in which a later step repairs the fault.
/// This goes back along `trail`, the programs that led to it, to one where none
/// does, and reduces that with `mlir-opt` as a second judge.
static void preferPlain(const Workbench &bench, Case &found,
                        ArrayRef<std::string> trail,
                        const ReduceLimits &limits) {
  if (found.stock.reach == Reach::Plain ||
      found.stock.reach == Reach::Untried ||
      found.finding.driver.mode != Mode::Canonicalize ||
      found.finding.kind == Kind::Hang)
    return;
  std::optional<Case> best;
  for (size_t at = trail.size() - 1, stride = 1;
       at > 0 && !best && !limits.reached(); stride *= 2) {
    at -= std::min(at, stride);
    best = plainCase(bench, found, trail[at]);
  }
  if (!best)
    return;
  auto isStillPlain = [&](StringRef candidate) {
    std::optional<Case> plain = plainCase(bench, found, candidate);
    if (plain)
      best = plain;
    return plain.has_value();
  };
  std::optional<Reducer> reducer = llvm::expectedToOptional(
      Reducer::create(bench.context, best->text, isStillPlain, limits));
  if (reducer)
    reducer->run();
  findCommand(bench, *best);
  // A large program is a worse report than a command with options.
  if (best->stock.reach == Reach::Plain && !limits.reached())
    found = std::move(*best);
}

static void rerun(Checker &checker, Case &found) {
  // Each rerun of a hang takes the whole time limit.
  found.reruns = found.finding.kind == Kind::Hang ? 2 : 5;
  for (unsigned i = 0; i < found.reruns; ++i) {
    checker.restart();
    found.shown += checker.reproduce(found.text, found.finding).has_value();
  }
}

static Dossier dossierOf(const Case &found, bool reduced) {
  Dossier dossier;
  StoredFinding &stored = dossier.stored;
  stored.finding = found.finding;
  stored.mlirVersion = found.finding.driver.testedVersion();
  stored.reruns = found.reruns;
  stored.reproduced = found.shown;
  stored.reduced = reduced;
  stored.plainCanonicalize = found.stock.reach == Reach::Plain;
  stored.stock["reach"] = nameOf(found.stock.reach);
  if (found.stock.shows()) {
    stored.command = found.stock.shell(reducedFile);
    stored.stock["symptom"] = nameOf(found.stock.symptom);
  }
  dossier.files = {{reducedFile, found.text},
                   {reportFile, markdownReport(found)},
                   {testFile, litTest(found)}};
  if (found.demonstration)
    dossier.files[runFile] = found.demonstration->program;
  return dossier;
}

/// Invalid IR is printed in the generic form, so a diff needs that of both
/// sides.
static void addGenericBefore(MLIRContext &context, StoredFinding &stored) {
  if (!StringRef(stored.finding.after).contains("\"builtin.module\"()"))
    return;
  auto module =
      llvm::expectedToOptional(parseModule(context, stored.finding.before));
  if (module)
    stored.genericBefore = printGenericIR(**module);
}

/// `finding` with both sides as `--lower-with` makes them. `mlir-opt` cannot
/// be left to do that, since it would fold them on the way.
static Finding lowered(const Workbench &bench, Finding finding) {
  const std::string &pipeline = bench.options.refinement.lowerWith;
  if (pipeline.empty())
    return finding;
  Lowerer lowerer(bench.context, pipeline);
  for (std::string *side : {&finding.before, &finding.after}) {
    auto module = llvm::expectedToOptional(parseModule(bench.context, *side));
    auto function =
        module ? (*module)->lookupSymbol<FunctionOpInterface>(finding.function)
               : nullptr;
    if (!function)
      continue;
    if (auto low = llvm::expectedToOptional(lowerer.lower(function)))
      *side = printIR(*low->module);
  }
  return finding;
}

Dossier compileDossier(const Workbench &bench, StringRef input,
                       const Finding &finding, const ReduceLimits &limits) {
  bench.context.allowUnregisteredDialects(bench.options.allowUnregistered);
  std::optional<ReducedFinding> reduced;
  std::vector<std::string> trail{input.str()};
  if (!limits.reached())
    reduced = reduceFinding(
        bench.context, bench.checker, input, finding, limits,
        [&](const ReducedFinding &step) { trail.push_back(step.text); });
  Case found{.text = reduced ? reduced->text : input.str(),
             .finding = reduced ? reduced->finding : finding,
             .checkFlags = flagsOf(bench.options, finding.driver)};
  found.program = program_invocation_short_name;
  findCommand(bench, found);
  preferPlain(bench, found, trail, limits);
  rerun(bench.checker, found);
  if (found.finding.kind == Kind::Miscompile) {
    Expected<Demonstration> shown =
        demonstrate(bench.context, bench.tools, lowered(bench, found.finding));
    if (shown)
      found.demonstration = std::move(*shown);
    else
      found.whyNoDemonstration = llvm::toString(shown.takeError());
  }
  Dossier dossier = dossierOf(found, reduced.has_value());
  addGenericBefore(bench.context, dossier.stored);
  return dossier;
}

} // namespace foldfuzz
