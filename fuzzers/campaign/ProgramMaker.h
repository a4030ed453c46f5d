// Turns an order into a program: by parsing, generating, mutating or crossing.
#pragma once

#include "generators/Mutator.h"

namespace foldfuzz {

/// An error names a dialect that has no recipes.
Error checkDialects(const GeneratorOptions &options);

struct Order {
  enum class Way : uint8_t { Parse, Generate, Mutate, CrossOver };
  Way way = Way::Parse;
  uint64_t seed = 0;
  /// The most text that the program may have.
  size_t maxSize = 0;
  StringRef text;
  StringRef donor;

  std::string encode() const;
  /// The result points into `bytes`.
  static Order decode(StringRef bytes);
};

class ProgramMaker {
public:
  ProgramMaker(MLIRContext &context, const GeneratorOptions &options);

  struct Made {
    /// Null if no valid program came of the order. The caller may rewrite it.
    OwningOpRef<ModuleOp> module;
    std::string text;
    Contributors contributors;
  };
  Made make(const Order &order);

private:
  OwningOpRef<ModuleOp> parse(StringRef text);

  MLIRContext &context;
  Generator generator;
  Mutator mutator;
  /// libFuzzer mostly goes on from the last program, and a clone is ten times
  /// cheaper than a parse.
  std::string lastText;
  OwningOpRef<ModuleOp> last;
};

} // namespace foldfuzz
