// `foldfuzz replay`: tries every stored finding on this MLIR.
#include "fuzzers/commands/TargetFlags.h"
#include "lib/store/Damage.h"

#include "llvm/Support/Format.h"

namespace foldfuzz {

/// The stored programs that have shown the finding, the likeliest first.
static Expected<std::vector<std::string>> programsOf(const Campaign &campaign,
                                                     StringRef signature) {
  auto programs = TRY(campaign.samples(signature));
  for (StringRef name : {inputFile, reducedFile})
    if (auto text = campaign.readFindingFile(signature, name);
        text && isWholeProgram(*text))
      programs.insert(programs.begin(), std::move(*text));
  return programs;
}

/// Whether `other`, a fault of the same rule, leaves open if `wanted` is gone.
/// It may strike first, or be what an earlier release did not tell from it.
static bool mayHide(const Finding &other, const Finding &wanted) {
  return other.rule == wanted.rule && other.op == wanted.op &&
         (other.kind <= Kind::Hang ||
          wanted.signatureVersion < currentSignatureVersion);
}

/// Whether any of the programs shows the finding. It is an error if none of
/// them can be checked, as after a change in MLIR's syntax.
static Expected<bool> reproduces(Checker &checker, const StoredFinding &stored,
                                 ArrayRef<std::string> programs) {
  if (programs.empty())
    return makeError(
        "its folder is damaged: it holds no program that is whole");
  // One miss must not pass for the fix of a fault that shows now and then.
  unsigned tries = stored.isFlaky() ? 30 : 2;
  for (unsigned i = 0; i < tries; ++i) {
    checker.restart();
    if (checker.reproduce(programs.front(), stored.finding))
      return true;
  }
  // Another program or another mode may still reach the fault.
  std::vector<std::string> errors;
  for (StringRef text : programs) {
    const Finding &wanted = stored.finding;
    CheckReport report = checker.checkVariants({text}, wanted.target);
    if (llvm::any_of(report.findings, [&](const Finding &finding) {
          return finding.isFaultOf(wanted);
        }))
      return true;
    std::string error = report.error + report.internalError + report.skipped;
    if (error.empty() && report.functions.empty() && !wanted.function.empty())
      error = "its program is damaged: it has no function";
    for (const FunctionVerdict &function : report.functions)
      if (error.empty() && wanted.kind == Kind::Miscompile &&
          function.verdict == Verdict::Unsupported)
        error = "values were not compared: " + function.note;
    for (const Finding &other : report.findings)
      if (error.empty() && mayHide(other, wanted))
        error = "its program now shows " + other.signature;
    if (!error.empty())
      errors.push_back(error);
  }
  if (errors.size() == programs.size())
    return makeError(StringRef(errors.front()).split('\n').first);
  return false;
}

static Error replay(Campaign &campaign, Checker &checker, StoredFinding &stored,
                    bool keepNew) {
  StringRef signature = stored.finding.signature;
  auto programs = TRY(programsOf(campaign, signature));
  History &history = stored.history;
  bool isNews =
      history.status == Status::New || history.status == Status::BackAgain;
  Expected<bool> reproduced = reproduces(checker, stored, programs);
  TargetSpec &target = stored.finding.target;
  if (!target.opt.empty() && checker.options.target.opt)
    target.optVersion = checker.options.target.opt->version;
  Moment now = Moment::now(target.testedVersion());
  if (!reproduced) {
    std::string error = llvm::toString(reproduced.takeError());
    printWarning("cannot replay " + signature + ": " + error);
    if (!keepNew || !isNews)
      history.recordFailedReplay(error, now);
  } else if (*reproduced && keepNew && isNews) {
    history.recordHit(now);
  } else {
    history.recordReplay(*reproduced, now);
  }
  llvm::outs() << llvm::left_justify(
                      programs.empty() ? "damaged" : nameOf(history.status), 12)
               << signature << '\n';
  llvm::outs().flush();
  return campaign.saveFinding(stored);
}

Expected<ExitStatus> replayCommand(const Invocation &invocation) {
  cl::opt<std::string> folder(cl::Positional, cl::Required, cl::desc("DIR"));
  cl::opt<bool> keepNew(
      "keep-new", cl::desc("What is new or back again stays so while it "
                           "reproduces, because nobody has been told yet"));
  TargetFlags flags;
  if (auto status = invocation.parse(
          "  After a change to MLIR, with the flags that the campaign had:\n"
          "    foldfuzz replay foldfuzz-out\n"
          "    foldfuzz summary foldfuzz-out\n"))
    return *status;
  TestSetup setup = TRY(flags.prepare(invocation.registry));

  Campaign campaign = TRY(Campaign::open(folder, Access::Write));
  auto findings = TRY(campaign.findings());
  // Each finding says how it was made; only the program comes from the flags.
  Checker checker(*setup.context, setup.options());
  for (StoredFinding &stored : findings)
    TRY(replay(campaign, checker, stored, keepNew));
  llvm::outs() << "findings replayed: " << findings.size() << '\n';
  return ExitStatus::Clean;
}

} // namespace foldfuzz
