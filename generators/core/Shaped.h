// Finding, making and casting tensor and memref operands.
#pragma once

#include "generators/core/BuildContext.h"

namespace foldfuzz {

/// What a recipe asks of a tensor or memref operand.
struct Wanted {
  unsigned minRank = 0;
  /// Whether it may have no rank.
  bool unranked = false;
  /// Whether it should have an element in the concrete run.
  bool nonEmpty = false;
  /// Whether a memref must have the identity layout. It is strided in any case.
  bool identity = false;
  /// Whether the recipe writes to a memref.
  bool writable = false;
};

/// Whether a tensor or memref is as wanted.
bool satisfies(BuildContext &ctx, Value value, const Wanted &wanted);

/// From the pool or new, and at times behind a cast that hides part of its
/// type.
Value someTensor(BuildContext &ctx, const Wanted &wanted = {});
Value someMemRef(BuildContext &ctx, const Wanted &wanted = {});

/// A ranked one with this element type and these run-time sizes, each of them
/// static or dynamic.
Value tensorOfSizes(BuildContext &ctx, Type element, ArrayRef<int64_t> sizes);
Value memRefOfSizes(BuildContext &ctx, Type element, ArrayRef<int64_t> sizes);

/// For the ops that take either.
enum class Form : uint8_t { Tensor, Buffer };
Value someShaped(BuildContext &ctx, Form form, const Wanted &wanted);
Value shapedOfSizes(BuildContext &ctx, Form form, Type element,
                    ArrayRef<int64_t> sizes);

/// A value of exactly this tensor or memref type, at times a cast of one whose
/// type says more.
Value shapedOfType(BuildContext &ctx, ShapedType type, ArrayRef<int64_t> sizes);

/// Casts a tensor or memref to a type that is compatible with its own.
Value castTo(BuildContext &ctx, Value shaped, Type type);

/// A type that a tensor or memref can be cast to. Each dynamic part of its type
/// becomes static, and each static part dynamic, with these chances.
ShapedType drawCastType(BuildContext &ctx, Value shaped, unsigned refine,
                        unsigned hide);

/// Casts a tensor or memref to a type that says more, or less, or that it had.
void emitAnyCast(BuildContext &ctx, Value shaped);

/// Asks for the rank of a tensor or memref, or for one of its sizes.
void emitShapeQuery(BuildContext &ctx, Value shaped);

/// The unranked type of a tensor or memref type.
ShapedType withoutRank(ShapedType type);

} // namespace foldfuzz
