// The limits and probabilities of one program.
#pragma once

#include "generators/core/Recipe.h"
#include "lib/support/Random.h"

#include "mlir/IR/BuiltinTypes.h"

namespace foldfuzz {

/// Each program draws a policy of its own, with few recipes and types and most
/// features off, so that the ones which are on meet often (swarm testing).
struct Policy {
  static Policy draw(MLIRContext &context, Random &random,
                     ArrayRef<const DialectRecipes *> dialects,
                     ArrayRef<Attribute> extraEncodings);

  /// Often turns on some of the features that few programs have.
  void favourRareFeature(Random &random);
  /// Turns off what makes a program undefined or unlike a real one, and makes
  /// its ops feed each other more often.
  void makeOrdinary();

  /// Whether the user asked for this dialect. A recipe that could do without
  /// the ops of another dialect asks first; `arith` needs no asking.
  bool allows(StringRef dialect) const;

  ArrayRef<const DialectRecipes *> dialects;
  ArrayRef<Attribute> extraEncodings;

  /// Drawn from evenly. The second list is for the bodies that take only
  /// scalar recipes, and may be empty.
  SmallVector<const Recipe *, 12> recipes;
  SmallVector<const Recipe *, 4> scalarRecipes;

  /// Never empty. `elements` are for tensors and memrefs, and may also be
  /// `index`, vectors, complex or unsigned.
  SmallVector<Type, 3> integers;
  SmallVector<Type, 3> floats;
  SmallVector<Type, 3> elements;

  /// Recipes are drawn until the program has this many ops.
  unsigned ops;
  unsigned maxDepth;
  unsigned maxRank;
  unsigned maxSize;

  // The rest are chances in a hundred.

  /// A recipe is followed by itself.
  unsigned repeat;
  /// A new tensor or memref comes from a producer recipe; one that a recipe
  /// made goes to a consumer recipe.
  unsigned producer;
  unsigned consumer;
  /// An operand is new although the pool has one that fits.
  unsigned fresh;
  /// A new operand is a constant, or poison; a tensor constant is a
  /// resource or sparse.
  unsigned constant;
  unsigned poison;
  unsigned resource;
  /// A size, index, divisor or step makes its op undefined.
  unsigned illegal;
  /// A size, offset or stride is an attribute; an operand that could be a
  /// constant becomes one only by folding, or is an argument.
  unsigned staticIndex;
  unsigned foldedIndex;
  unsigned argumentIndex;
  /// An op has overflow, exactness, fast-math or rounding flags.
  unsigned flags;
  /// A new elementwise operand is a vector or a tensor.
  unsigned shaped;
  /// A tensor or memref is cast on its way into an op.
  unsigned cast;
  /// A dimension is dynamic, has size one, or has size zero.
  unsigned dynamic;
  unsigned unit;
  unsigned empty;
  /// A type has no rank, an encoding, a layout, or a memory space.
  unsigned unranked;
  unsigned encoded;
  unsigned strided;
  unsigned spaced;
  /// A dimension of a vector is scalable; an op that can have a mask has one.
  unsigned scalable;
  unsigned masked;
  /// A shape or a size has the type of `shape` that can hold an error.
  unsigned fallible;
  /// Only a condition reaches the ops of a recipe.
  unsigned guarded;
  /// Memory is written after a recipe, and read by the body of an element.
  unsigned effects;
};

} // namespace foldfuzz
