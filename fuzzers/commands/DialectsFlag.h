// The `--dialects` flag of the subcommands that generate programs.
#pragma once

#include "fuzzers/commands/Command.h"
#include "generators/Generator.h"

#include "llvm/ADT/StringExtras.h"

namespace foldfuzz {

class DialectsFlag {
public:
  /// The generator's options, or an error that names the unknown dialect.
  Expected<GeneratorOptions> options() const {
    std::vector<StringRef> known = Generator::dialects();
    for (const std::string &name : names)
      if (!llvm::is_contained(known, name))
        return makeError("--dialects: there is no generator for '" + name +
                         "'; choose from " + llvm::join(known, ", "));
    return GeneratorOptions{.dialects = {names.begin(), names.end()}};
  }

private:
  cl::list<std::string> names{
      "dialects", cl::CommaSeparated, cl::value_desc("a,b"),
      cl::desc("Draw recipes from these dialects only (default: all)")};
};

} // namespace foldfuzz
