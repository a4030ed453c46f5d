#include "fuzzers/campaign/Target.h"

#include "fuzzers/campaign/LibFuzzer.h"
#include "lib/store/KnownIssues.h"
#include "lib/support/IR.h"

#include "llvm/ADT/StringExtras.h"

namespace foldfuzz {

namespace {

class Aborter : public EngineListener {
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

int fuzzTargetMain(int argc, char **argv, Mode mode) {
  exitWithoutProfile();
  std::vector<std::string> arguments(argv, argv + argc);
  const char *fromEnvironment = getenv("FOLDFUZZ_KNOWN");
  std::string knownFile = fromEnvironment ? fromEnvironment : "";
  EngineOptions options{.mode = mode};
  // libFuzzer ignores flags with two dashes, and passes them on to its forks.
  for (StringRef argument : arguments) {
    if (argument.consume_front("--known="))
      knownFile = argument;
    else if (argument.consume_front("--dialects="))
      for (StringRef dialect : llvm::split(argument, ','))
        options.generator.dialects.push_back(dialect.str());
  }
  Expected<KnownIssues> known = KnownIssues::read(knownFile);
  if (Error error = llvm::joinErrors(known.takeError(),
                                     checkDialects(options.generator))) {
    llvm::errs() << "foldfuzz: error: " << llvm::toString(std::move(error))
                 << '\n';
    return 2;
  }

  std::unique_ptr<MLIRContext> context = makeContext();
  Shared<Ledger> ledger;
  Shared<Tally> tally;
  Aborter aborter(std::move(*known));
  Engine engine(*context, options, *ledger, *tally, aborter);
  // The entropic schedule costs more than a run with this many features.
  arguments.insert(arguments.begin() + 1, "-entropic=0");
  Fuzzer(engine).run(std::move(arguments));
}

} // namespace foldfuzz
