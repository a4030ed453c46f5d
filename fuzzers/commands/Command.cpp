#include "fuzzers/commands/Command.h"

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

} // namespace foldfuzz
