// foldfuzz coverage: which rules given programs fire under -canonicalize.
#include "fuzzers/campaign/Shipped.h"
#include "fuzzers/commands/CheckFlags.h"
#include "fuzzers/commands/Inputs.h"
#include "lib/support/Json.h"
#include "lib/tracing/Folders.h"

#include "mlir/IR/BuiltinOps.h"
#include "llvm/Support/FormatVariadic.h"

namespace foldfuzz {

using Firings = std::map<std::string, VerdictCounts>;

static StringRef dialectOf(StringRef key) { return key.split('.').first; }

static bool isFoldKey(StringRef key) { return key.ends_with("/fold"); }

static void printFiringsAsJSON(const Firings &firings) {
  for (const auto &[key, counts] : firings) {
    llvm::outs() << json::Value(json::Object{
                        {"dialect", dialectOf(key)},
                        {"rule", key},
                        {"sort", isFoldKey(key) ? "fold" : "pattern"},
                        {"fired", counts.total()},
                        {"verdicts", counts}})
                 << '\n';
  }
}

static void printFirings(const Firings &firings) {
  struct Share {
    unsigned fired = 0, all = 0;
  };
  // Patterns, then folders.
  std::map<StringRef, std::array<Share, 2>> byDialect;
  std::array<Share, 2> overall;
  raw_ostream &os = llvm::outs();
  for (const auto &[key, counts] : firings) {
    if (!byDialect.contains(dialectOf(key)))
      os << dialectOf(key) << '\n';
    uint64_t fired = counts.total();
    for (auto *shares : {&byDialect[dialectOf(key)], &overall}) {
      ++(*shares)[isFoldKey(key)].all;
      (*shares)[isFoldKey(key)].fired += fired > 0;
    }
    os << llvm::formatv("  {0,7}  {1}", fired ? std::to_string(fired) : "never",
                        key);
    os << (fired ? ": " : "") << counts.describe() << '\n';
  }
  auto printShares = [&](StringRef name, const std::array<Share, 2> &shares) {
    os << llvm::formatv(
        "{0,-14}{1,4} of {2,3} patterns, {3,3} of {4,3} folders\n", name,
        shares[0].fired, shares[0].all, shares[1].fired, shares[1].all);
  };
  os << '\n';
  for (const auto &[dialect, shares] : byDialect)
    printShares(dialect, shares);
  printShares("all", overall);
}

/// Spells out `all`.
static Expected<std::vector<std::string>>
knownDialects(MLIRContext &context, ArrayRef<std::string> names) {
  std::vector<StringRef> known = context.getAvailableDialects();
  known.emplace_back("builtin");
  for (const std::string &name : names)
    if (name != "all" && !llvm::is_contained(known, name))
      return makeError("--dialects: there is no dialect '" + name + "'");
  if (llvm::is_contained(names, "all"))
    return std::vector<std::string>(known.begin(), known.end());
  return names.vec();
}

/// The programs that come with foldfuzz for these dialects.
static std::vector<std::string>
shippedPrograms(const Shipped &shipped, ArrayRef<std::string> dialects) {
  std::vector<std::string> paths = shipped.examplesOf(dialects);
  if (paths.size() < dialects.size())
    paths.push_back(shipped.seedsFolder);
  return paths;
}

/// Also lists what never fired, in the default dialects and in any that the
/// inputs use.
static void addUnfired(MLIRContext &context, Firings &firings) {
  for (const auto &[key, counts] : firings)
    context.getOrLoadDialect(dialectOf(key));
  RuleSet rules(context);
  for (const Rule *rule : allRules(rules, context))
    firings[rule->key];
}

/// Leaves exactly the rules that `dialects` register, fired or not.
static void keepRulesOf(MLIRContext &context, ArrayRef<std::string> dialects,
                        Firings &firings) {
  for (const std::string &dialect : dialects)
    context.getOrLoadDialect(dialect);
  RuleSet rules(context);
  std::vector<const Rule *> all = allRules(rules, context);
  all.push_back(&rules.foldOf(
      OperationName(UnrealizedConversionCastOp::getOperationName(), &context)));
  Firings kept;
  for (const Rule *rule : all)
    if (llvm::is_contained(dialects, rule->dialect))
      kept[rule->key] = firings[rule->key];
  firings = std::move(kept);
}

Expected<ExitStatus> coverageCommand(const Invocation &invocation) {
  cl::list<std::string> given(cl::Positional, cl::desc("PATH..."));
  cl::list<std::string> named(
      "dialects", cl::CommaSeparated, cl::value_desc("a,b"),
      cl::desc("List the rules of these dialects, or of 'all'; without a PATH, "
               "try the built-in programs"));
  cl::opt<bool> asJson("json", cl::desc("Print one JSON object for each rule"));
  cl::opt<bool> split("split-input-file",
                      cl::desc("Take each part between '// -----' alone"));
  cl::opt<bool> firingsOnly(
      "firings-only", cl::desc("Do not judge meaning, which is far quicker"));
  CheckFlags flags;
  if (auto status = invocation.parse(
          "  foldfuzz coverage foldfuzz-out/corpus\n"
          "  foldfuzz coverage --split-input-file my-tests/ | grep never\n"
          "  foldfuzz coverage --dialects all --firings-only */corpus\n"))
    return *status;
  if (given.empty() && named.empty())
    return fail("give at least one PATH, or --dialects");
  auto [context, setups] = TRY(flags.prepare(invocation.registry));
  std::vector<std::string> dialects = TRY(knownDialects(*context, named));
  std::vector<std::string> paths(given.begin(), given.end());
  if (given.empty())
    paths = shippedPrograms(Shipped::find(invocation.seeds), dialects);

  CheckOptions options = setups.front();
  options.checkRefinement = !firingsOnly;
  Checker checker(*context, options);
  Firings firings;
  ExitStatus status = ExitStatus::Clean;
  auto complain = [&](StringRef, const std::string &why) {
    llvm::errs() << why << '\n';
    status = worst(status, ExitStatus::BadInput);
  };
  forEachChunk(
      paths, split || given.empty(),
      [&](StringRef file, const Chunk &chunk) {
        CheckReport report = checker.check({chunk.text, file, chunk.firstLine},
                                           options.target.spec);
        if (!report.error.empty())
          complain(file, report.error);
        if (!report.internalError.empty())
          status =
              fail(file + ": foldfuzz itself failed " + report.internalError,
                   ExitStatus::Internal);
        for (const auto &[key, counts] : report.fired)
          for (auto [total, count] :
               llvm::zip(firings[key].counts, counts.counts))
            total += count;
      },
      complain);

  if (dialects.empty())
    addUnfired(*context, firings);
  else
    keepRulesOf(*context, dialects, firings);
  (asJson ? printFiringsAsJSON : printFirings)(firings);
  return status;
}

} // namespace foldfuzz
