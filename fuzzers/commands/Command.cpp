#include "fuzzers/commands/Command.h"

#include "lib/lowering/Lowering.h"

#include "llvm/Support/raw_ostream.h"

namespace foldfuzz {

ExitStatus worst(ExitStatus a, ExitStatus b) {
  for (ExitStatus status :
       {ExitStatus::Internal, ExitStatus::Finding, ExitStatus::BadInput})
    if (a == status || b == status)
      return status;
  return ExitStatus::Clean;
}

ExitStatus fail(const Twine &message, ExitStatus status) {
  llvm::outs().flush();
  llvm::errs() << "foldfuzz: error: " << message << '\n';
  return status;
}

ExitStatus fail(Error error, ExitStatus status) {
  return fail(llvm::toString(std::move(error)), status);
}

std::optional<ExitStatus> Invocation::parse(StringRef examples) const {
  std::string program = ("foldfuzz " + name).str();
  bool wantsHelp = llvm::any_of(arguments, [](StringRef argument) {
    return argument == "--help" || argument == "-help" || argument == "-h";
  });
  SmallVector<const char *> argv{program.c_str()};
  if (!wantsHelp) {
    llvm::append_range(argv, arguments);
    if (cl::ParseCommandLineOptions(argv.size(), argv.data(), summary,
                                    &llvm::errs()))
      return std::nullopt;
    return ExitStatus::BadInput;
  }
  // Only parsing tells the help text the program's name, and nothing is
  // missing.
  for (auto &option : cl::getRegisteredOptions())
    option.second->setNumOccurrencesFlag(cl::Optional);
  cl::ParseCommandLineOptions(argv.size(), argv.data(), summary,
                              &llvm::nulls());
  cl::PrintHelpMessage();
  llvm::outs() << "\nEXAMPLES:\n" << examples;
  return ExitStatus::Clean;
}

CheckFlags::CheckFlags()
    : allowUnregistered("allow-unregistered-dialect",
                        cl::desc("Accept ops of unknown dialects, as opaque")),
      strictEncodings("strict-encodings",
                      cl::desc("Count every change of encoding as definite")),
      ruleSeconds("rule-seconds", cl::value_desc("seconds"),
                  cl::init(CheckOptions().ruleSeconds),
                  cl::desc("Processor time for one rule before a hang is "
                           "suspected (default 2)")),
      solverSeconds(
          "solver-seconds", cl::value_desc("seconds"),
          cl::init(CheckOptions().solverSeconds),
          cl::desc("Processor time for the meaning of one step, should "
                   "--solver-steps not end it (default 20)")),
      memoryMegabytes("memory-limit", cl::value_desc("MB"),
                      cl::init(CheckOptions().memoryMegabytes),
                      cl::desc("Memory for one program (default 1024)")),
      solverSteps("solver-steps", cl::value_desc("N"),
                  cl::init(RefinementLimits().solverSteps),
                  cl::desc("Z3's resource limit for one query")),
      unroll("unroll", cl::value_desc("N"), cl::init(RefinementLimits().unroll),
             cl::desc("Trips that a loop of unknown length is checked for")),
      index32("index32",
              cl::desc("Check every dialect at a 32-bit index as well")),
      dumpSmt("dump-smt", cl::value_desc("DIR"),
              cl::desc("Write each solver query to DIR as SMT-LIB")),
      lowerWith("lower-with", cl::value_desc("PIPELINE"),
                cl::desc("Give your ops their meaning by these passes, which "
                         "lower them to upstream's dialects")) {}

CheckOptions CheckFlags::options() const {
  return {.allowUnregistered = allowUnregistered,
          .strictEncodings = strictEncodings,
          .ruleSeconds = ruleSeconds,
          .solverSeconds = solverSeconds,
          .memoryMegabytes = memoryMegabytes,
          .refinement = {.solverSteps = solverSteps,
                         .unroll = unroll,
                         .index32 = index32,
                         .dumpSmt = dumpSmt,
                         .lowerWith = lowerWith},
          .plugins = pluginFlags.plugins()};
}

Expected<std::unique_ptr<MLIRContext>>
CheckFlags::makeContext(const DialectRegistry &registry) const {
  std::unique_ptr<MLIRContext> context;
  if (Error error = pluginFlags.makeContext(registry).moveInto(context))
    return error;
  context->allowUnregisteredDialects(allowUnregistered);
  if (lowerWith.getNumOccurrences())
    if (Error error = prepareLowering(*context, lowerWith))
      return makeError("--lower-with: " + llvm::toString(std::move(error)));
  return context;
}

} // namespace foldfuzz
