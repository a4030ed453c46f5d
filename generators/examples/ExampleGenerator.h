// Builds the ops of a dialect without recipes, by varying its examples.
#pragma once

#include "generators/core/BuildContext.h"
#include "generators/examples/Examples.h"

namespace foldfuzz {

/// It serves one program, and draws a few of the dialect's ops for it, so that
/// those meet often. Unlike a recipe it guesses, and asks the verifier. That
/// may crash on a bad guess, so this is for a process that may die.
class ExampleGenerator {
public:
  ExampleGenerator(BuildContext &ctx, const DialectExamples &dialect);

  /// Makes `name` one of the few ops, if it has examples.
  void favour(OperationName name);

  /// Builds one valid op, with the operands that it needs, or else nothing.
  void growOnce();

private:
  /// An op to build, and the one whose examples it follows.
  struct Choice {
    OperationName name;
    ArrayRef<Operation *> examples;
  };
  class Draft;

  Choice drawChoice();
  Operation *growRegions(Operation *op);
  void discard(Operation *op);

  BuildContext &ctx;
  const DialectExamples &dialect;
  SmallVector<Choice, 4> choices;
  size_t lastChoice = 0;
  /// The concrete run knows values by their addresses. If those were used
  /// again, the allocator would have a say in the program.
  Block discarded;
};

} // namespace foldfuzz
