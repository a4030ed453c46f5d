#include "include/foldfuzz/Main.h"

#include "fuzzers/commands/Command.h"
#include "lib/extension/Extensions.h"
#include "lib/feedback/EdgeCounters.h"
#include "lib/support/Version.h"

#include "llvm/Support/Format.h"

#include <csignal>

namespace foldfuzz {

#define COMMAND(NAME, FUNCTION, SUMMARY)                                       \
  Expected<ExitStatus> FUNCTION(const Invocation &);
#include "fuzzers/commands/Commands.def"

constexpr std::tuple<
    StringLiteral, Expected<ExitStatus> (*)(const Invocation &), StringLiteral>
    subcommands[] = {
#define COMMAND(NAME, FUNCTION, SUMMARY) {NAME, FUNCTION, SUMMARY},
#include "fuzzers/commands/Commands.def"
};

static void printUsage(raw_ostream &os) {
  os << "foldfuzz: a soundness fuzzer for MLIR's folds and canonicalization\n\n"
        "USAGE: foldfuzz COMMAND [options]\n\nCOMMANDS:\n";
  for (auto [name, run, summary] : subcommands)
    os << "  " << llvm::left_justify(name, 10) << summary << '\n';
  os << "\nEXAMPLES:\n"
        "  foldfuzz run --time 10m\n"
        "  foldfuzz check foldfuzz-out/findings\n"
        "  foldfuzz verify before.mlir after.mlir\n"
        "  foldfuzz check --help\n\n"
        "EXIT STATUS:\n"
        "  0 nothing found, 1 a definite finding, 2 bad usage or input,\n"
        "  3 a failure of foldfuzz itself\n"
        "  run, triage and summary exit with 1 only under --fail-on-new.\n";
}

static Expected<ExitStatus> dispatch(ArrayRef<const char *> arguments,
                                     const DialectRegistry &registry,
                                     const char *seeds) {
  if (arguments.empty()) {
    printUsage(llvm::errs());
    return ExitStatus::BadInput;
  }
  StringRef name = arguments.front();
  if (name == "--help" || name == "-h" || name == "help") {
    printUsage(llvm::outs());
    return ExitStatus::Clean;
  }
  if (name == "--version") {
    llvm::outs() << "foldfuzz " << foldfuzzVersion() << "\nMLIR "
                 << mlirVersion() << "\nZ3 " << z3Version() << '\n';
    return ExitStatus::Clean;
  }
  // LLVM's own flags mean nothing here, so they are unknown like any other.
  cl::ResetCommandLineParser();
  for (auto [known, run, summary] : subcommands)
    if (known == name)
      return run({name, summary, arguments.drop_front(), registry, seeds});
  return fail("unknown command '" + name + "'; try 'foldfuzz --help'");
}

/// Whatever a command has found, it has failed if nobody could be told.
static ExitStatus checkOutput(ExitStatus status) {
  llvm::raw_fd_ostream &os = llvm::outs();
  os.flush();
  if (std::error_code error = os.error()) {
    os.clear_error();
    status = fail("cannot write standard output: " + error.message(),
                  ExitStatus::Internal);
  }
  llvm::errs().clear_error();
  return status;
}

int foldfuzzMain(int argc, char **argv, const DialectRegistry &registry,
                 const char *seeds) {
  exitWithoutProfile();
  // A limit on the size of files is then an error like a full disk.
  std::signal(SIGXFSZ, SIG_IGN);
  SmallVector<const char *> arguments(argv + 1, argv + argc);
  auto status = dispatch(arguments, withUpstreamDialects(registry), seeds);
  return static_cast<int>(
      checkOutput(status ? *status : fail(status.takeError())));
}

} // namespace foldfuzz
