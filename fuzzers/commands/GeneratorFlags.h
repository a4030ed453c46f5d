// The flags of the subcommands that generate programs.
#pragma once

#include "fuzzers/commands/Command.h"
#include "generators/Generator.h"

namespace foldfuzz {

class GeneratorFlags {
public:
  /// The generator's options, with the examples that the files of `corpus`
  /// hold. An error names the unknown dialect, or the bad encoding.
  Expected<GeneratorOptions> options(const Invocation &invocation,
                                     MLIRContext &context,
                                     ArrayRef<std::string> corpus = {}) const;

private:
  cl::list<std::string> dialects{
      "dialects", cl::CommaSeparated, cl::value_desc("a,b"),
      cl::desc("Build the ops of these dialects only; 'all' adds the opt-in "
               "ones, such as gpu, to the default")};
  cl::list<std::string> encodings{
      "encoding", cl::value_desc("ATTR"),
      cl::desc("A tensor encoding to use beside the built-in ones; may "
               "repeat")};
};

} // namespace foldfuzz
