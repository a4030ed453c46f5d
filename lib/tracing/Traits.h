// What is unusual about the op that a rule is given, and how to take it away.
//
// Two faults of one rule mostly need different things of their input. A fault
// needs a trait if it no longer shows when the rule is run without that.
#pragma once

#include "mlir/IR/Operation.h"

#include <string>
#include <vector>

namespace foldfuzz {

/// Any other trait is the name of an attribute that does not have its default.
namespace trait {
constexpr const char *scalable = "scalable vectors";
constexpr const char *strides = "strides";
/// An operand is a constant whose attribute has another width than its type.
constexpr const char *misfit = "a constant of another width";
/// An op with regions has a result that is used.
constexpr const char *usedResult = "a used result";
/// Without it, each operand that is INT64_MIN is -1. No op is said to have it.
constexpr const char *marker = "the dynamic marker";
} // namespace trait

/// Those of `op` and of the ops that give its operands, in a fixed order.
std::vector<std::string> traitsOf(mlir::Operation *op);

/// Each half of each term in the affine maps of `op`, outermost first. They can
/// be taken away as traits can.
std::vector<std::string> termsOf(mlir::Operation *op);
bool isTerm(llvm::StringRef trait);

/// The most unusual operator in the affine maps of `op`, and the one that it is
/// applied to, such as "floordiv s of mod c". Empty if they are all linear.
std::string describeTerms(mlir::Operation *op);

/// Takes `traits` away, in place. It leaves those without which the IR would be
/// invalid.
void removeTraits(mlir::Operation *op, llvm::ArrayRef<std::string> traits);

} // namespace foldfuzz
