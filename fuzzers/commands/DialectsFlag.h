// The `--dialects` flag of the subcommands that generate programs.
#pragma once

#include "fuzzers/campaign/ProgramMaker.h"
#include "fuzzers/commands/Command.h"

namespace foldfuzz {

class DialectsFlag {
public:
  /// The generator's options, or an error that names the unknown dialect.
  Expected<GeneratorOptions> options() const {
    GeneratorOptions options{.dialects = {names.begin(), names.end()}};
    if (Error error = checkDialects(options))
      return error;
    return options;
  }

private:
  cl::list<std::string> names{
      "dialects", cl::CommaSeparated, cl::value_desc("a,b"),
      cl::desc("Draw recipes from these dialects only (default: all)")};
};

} // namespace foldfuzz
