#include "fuzzers/commands/Command.h"

#include "lib/support/Printable.h"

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
  llvm::errs() << "foldfuzz: error: " << printableLines(message) << '\n';
  return status;
}

std::optional<ExitStatus> Invocation::parse(StringRef examples) const {
  std::string program = ("foldfuzz " + name).str();
  bool wantsHelp = llvm::any_of(arguments, [](StringRef argument) {
    return argument.starts_with("-") &&
           llvm::is_contained(
               {"h", "help", "help-hidden", "help-list", "help-list-hidden"},
               argument.ltrim('-'));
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
  // The command hides no flag, so there is no more help to point to.
  if (cl::Option *help = cl::getRegisteredOptions().lookup("help"))
    help->setDescription("Display available options");
  cl::PrintHelpMessage();
  llvm::outs() << "\nEXAMPLES:\n" << examples;
  return ExitStatus::Clean;
}

} // namespace foldfuzz
