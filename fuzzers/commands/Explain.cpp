// `foldfuzz explain`: tells where a faulty rule is right, and where wrong.
#include "fuzzers/campaign/Explain.h"

#include "fuzzers/campaign/Degeneracy.h"
#include "fuzzers/campaign/ReduceFinding.h"
#include "fuzzers/commands/Reduce.h"
#include "fuzzers/commands/TargetFlags.h"
#include "lib/input/Input.h"
#include "lib/isolation/Process.h"
#include "lib/store/Campaign.h"
#include "lib/support/Duration.h"
#include "lib/support/IR.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Format.h"

namespace foldfuzz {

/// A larger program is reduced first.
constexpr unsigned mostOpsUnreduced = 16;

namespace {
/// What a PATH stands for.
struct Given {
  std::string file;
  /// For the folder of a finding.
  std::optional<Finding> stored;
};
} // namespace

static Expected<Given> resolve(const std::string &path) {
  if (!llvm::sys::fs::is_directory(path))
    return Given{path};
  std::string record = path + "/finding.json";
  if (!llvm::sys::fs::exists(record))
    return makeError(path + " has no finding.json; give a program, or one "
                            "folder of a campaign's findings/");
  StoredFinding stored = TRY(withPrefix(
      record + ": ", json::parse<StoredFinding>(TRY(readWholeFile(record)))));
  std::string reduced = path + "/" + reducedFile;
  return Given{llvm::sys::fs::exists(reduced) ? reduced
                                              : path + "/" + inputFile,
               stored.finding};
}

static StringRef wordsFor(Verdict verdict) {
  constexpr StringLiteral words[numVerdicts] = {
      "does not fire", "proved right", "right within bounds",
      "undefined",     "only tested",  "not decided",
      "wrong",         "wrong"};
  return words[unsigned(verdict)];
}

static void printText(const ReducedFinding &found, const Explanation &told,
                      StringRef oddity, bool showsProgram) {
  raw_ostream &os = llvm::outs();
  const Finding &finding = found.finding;
  os << finding.signature << ": " << nameOf(finding.kind) << " ("
     << nameOf(finding.certainty) << ") in " << finding.rule
     << (finding.pattern.empty() ? "" : ", by ") << finding.pattern
     << (finding.op.empty() ? "" : " on ") << finding.op << "\n  "
     << finding.message << "\n  input: " << nameOf(*finding.input)
     << (oddity.empty() ? "" : ", with ") << oddity << "\n\n";
  if (showsProgram)
    os << "the case that is varied:\n" << found.text << '\n';
  for (const Variant &variant : told.variants)
    os << "  " << llvm::left_justify(wordsFor(variant.verdict), 21)
       << variant.change()
       << (variant.remark.empty() ? "" : " (" + variant.remark + ")") << '\n';
  if (told.untried)
    os << "  " << told.untried << " more were not tried, for lack of time\n";
  os << (told.variants.empty() ? "" : "\n")
     << (told.boundary.empty() ? "no boundary: no variant was judged\n"
                               : "boundary:\n");
  for (const std::string &sentence : told.boundary)
    os << "  " << sentence << '\n';
}

static void printJSON(const ReducedFinding &found, const Explanation &told) {
  FieldWriter out{*toJSON(found.finding).getAsObject()};
  out.required("program", found.text);
  out.required("boundary", told.boundary);
  out.required("variants", told.variants);
  out.required("untried", told.untried);
  llvm::outs() << json::Value(std::move(out.object)) << '\n';
}

Expected<ExitStatus> explainCommand(const Invocation &invocation) {
  cl::opt<std::string> path(cl::Positional, cl::Required, cl::desc("PATH"));
  cl::opt<bool> asJSON("json", cl::desc("Print one JSON object"));
  cl::opt<std::string> signature(
      "signature", cl::value_desc("SIGNATURE"),
      cl::desc("The finding to explain (default: the first definite one)"));
  cl::opt<std::string> time(
      "time", cl::value_desc("90s|10m|8h"), cl::init("60s"),
      cl::desc("Reduce for at most this long, and then vary for as long "
               "(default 60s)"));
  TargetFlags flags;
  if (std::optional<ExitStatus> status = invocation.parse(
          "  foldfuzz explain case.mlir\n"
          "  foldfuzz explain --json foldfuzz-out/findings/SIGNATURE\n"
          "  foldfuzz explain --pass-pipeline='builtin.module(sccp)' a.mlir\n"))
    return *status;
  TestSetup setup = TRY(flags.prepare(invocation.registry));
  MLIRContext &context = *setup.context;
  const CheckOptions &options = setup.options();
  auto duration = TRY(withPrefix("--time: ", parseDuration(time)));
  Given given = TRY(resolve(path));
  Chunk input = TRY(readOneChunk(given.file));

  // A stored finding says what was under test, unless the flags do.
  Checker checker(context, options);
  const TargetSpec &spec = options.target.spec;
  bool followsStored =
      given.stored && spec.mode == Mode::Canonicalize && spec.opt.empty();
  Source source{input.text, given.file, input.firstLine};
  CheckReport report;
  if (!followsStored)
    report = checkUntilFound(context, options, source, signature);
  else if (auto again = signature.empty()
                            ? checker.reproduce(input.text, *given.stored)
                            : std::nullopt)
    report.findings = {*again};
  else
    report = checker.checkVariants(source, given.stored->target);
  if (!report.internalError.empty())
    return fail(report.internalError, ExitStatus::Internal);
  if (!report.error.empty()) {
    llvm::errs() << report.error << '\n';
    return ExitStatus::BadInput;
  }
  if (report.findings.empty())
    return fail(path + " shows no finding, so there is nothing to explain" +
                (report.skipped.empty() ? "" : ": ") + report.skipped);
  std::string wanted = signature;
  if (wanted.empty() && given.stored &&
      (followsStored || llvm::any_of(report.findings, [&](const Finding &one) {
         return one.answersTo(given.stored->signature);
       })))
    wanted = given.stored->signature;
  ReducedFinding found{input.text,
                       *TRY(chooseFinding(report.findings, wanted, path))};

  context.allowUnregisteredDialects(spec.allowUnregistered ||
                                    found.finding.target.allowUnregistered);
  const std::atomic<bool> &stop = catchInterrupts(/*onlyOnce=*/true);
  auto limits = [&] {
    return ReduceLimits{ReduceLimits::Clock::now() + duration, &stop};
  };
  auto module = tryParse(context, found.text);
  if (module && countOps(*module) > mostOpsUnreduced)
    found = reduceFinding(context, checker, found.text, found.finding, limits())
                .value_or(found);
  else if (module && !json::isUTF8(found.text))
    found.text = printIR(*module);
  StringRef oddity = DegeneracyMeter(context, options.refinement)
                         .measure(found.text, found.finding)
                         .reason;
  if (ReducedFinding plain = found;
      !oddity.empty() && makeOrdinary(context, checker, plain, limits()) &&
      plain.finding.input == InputClass::Ordinary) {
    found = std::move(plain);
    oddity = "";
  }

  Explanation told =
      explain(context, options, found.text, found.finding, limits());
  if (asJSON)
    printJSON(found, told);
  else
    printText(found, told, oddity, found.text != input.text);
  return ExitStatus::Clean;
}

} // namespace foldfuzz
