// What a kind of reduction is, and the list of them.
#pragma once

#include "lib/support/LLVM.h"

#include "mlir/IR/BuiltinOps.h"

namespace foldfuzz {

/// Says which of the edits that a reduction offers are to be made. They are
/// numbered in the order of asking.
class Chooser {
public:
  Chooser(unsigned first, unsigned count) : first(first), end(first + count) {}

  /// Whether to make the edit at hand.
  bool take() {
    unsigned number = offered++;
    return number >= first && number < end;
  }
  /// The one of these alternatives to put in, if any.
  template <typename Range>
  auto takeOneOf(const Range &alternatives) {
    std::optional<std::decay_t<decltype(*std::begin(alternatives))>> chosen;
    for (const auto &alternative : alternatives)
      if (take() && !chosen)
        chosen = alternative;
    return chosen;
  }
  unsigned numOffered() const { return offered; }

private:
  unsigned first, end, offered = 0;
};

/// A reduction asks the chooser about each edit that it could make, and makes
/// those that are taken. The result may be invalid or no simpler, since the
/// reducer checks both. It must not fold, since MLIR's folders can crash.
using Reduction = void(ModuleOp module, Chooser &chooser);

#define REDUCTION(FUNCTION, PACE) Reduction FUNCTION;
#include "lib/reduce/Reductions.def"

/// A reduction that needs a hint: the name of an op that is likely to matter.
void keepOnlyAround(StringRef opName, ModuleOp module, Chooser &chooser);

} // namespace foldfuzz
