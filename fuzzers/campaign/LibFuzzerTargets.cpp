// The libFuzzer targets, over the fuzz loop.
#include "include/foldfuzz/Main.h"

#include "fuzzers/campaign/ChooseDialects.h"
#include "fuzzers/campaign/LibFuzzer.h"
#include "lib/extension/Extensions.h"
#include "lib/store/KnownIssues.h"
#include "lib/support/IR.h"

#include "llvm/ADT/StringExtras.h"

namespace foldfuzz {

namespace {

class Aborter : public FuzzListener {
public:
  explicit Aborter(KnownIssues known) : known(std::move(known)) {}

  void onFinding(const Finding &finding, StringRef) override {
    if (!finding.isDefinite() || known.match(finding))
      return;
    // Fuzzing services group crashes by the SUMMARY line.
    llvm::errs() << describe(finding)
                 << "SUMMARY: foldfuzz: " << nameOf(finding.kind) << ' '
                 << finding.signature << '\n';
    abort();
  }

  void onInternalError(StringRef error, StringRef) override {
    llvm::errs() << "foldfuzz: warning: foldfuzz itself failed " << error
                 << '\n';
  }

private:
  KnownIssues known;
};

} // namespace

/// Two flags are not libFuzzer's: `--known=FILE` (or FOLDFUZZ_KNOWN in the
/// environment) names the findings to pass over, and `--dialects=a,b` chooses
/// the dialects.
static int runTarget(int argc, char **argv, const DialectRegistry &registry,
                     Mode mode) {
  exitWithoutProfile();
  std::vector<std::string> arguments(argv, argv + argc);
  const char *fromEnvironment = getenv("FOLDFUZZ_KNOWN");
  std::string knownFile = fromEnvironment ? fromEnvironment : "";
  FuzzOptions options{.mode = mode};
  // libFuzzer ignores flags with two dashes, and passes them on to its forks.
  for (StringRef argument : arguments) {
    if (argument.consume_front("--known="))
      knownFile = argument;
    else if (argument.consume_front("--dialects="))
      for (StringRef dialect : llvm::split(argument, ','))
        options.generator.dialects.push_back(dialect.str());
  }
  std::unique_ptr<MLIRContext> context =
      makeContext(withUpstreamDialects(registry));
  llvm::ExitOnError orExit("foldfuzz: error: ", /*DefaultErrorExitCode=*/2);
  Aborter aborter(orExit(KnownIssues::read(knownFile)));
  orExit(loadExtensions(*context));
  orExit(chooseDialects(*context, Shipped::find(), options.generator));

  Shared<SharedState> shared;
  Shared<Counters> counters;
  FuzzLoop loop(*context, options, *shared, *counters, aborter);
  // The entropic schedule costs more than a run with this many features.
  arguments.insert(arguments.begin() + 1, "-entropic=0");
  Fuzzer(loop).run(std::move(arguments));
}

int fuzzCanonicalizeMain(int argc, char **argv,
                         const DialectRegistry &registry) {
  return runTarget(argc, argv, registry, Mode::Canonicalize);
}

int fuzzFoldsMain(int argc, char **argv, const DialectRegistry &registry) {
  return runTarget(argc, argv, registry, Mode::FoldsAlone);
}

} // namespace foldfuzz
