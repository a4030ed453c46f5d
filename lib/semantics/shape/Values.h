// Shapes, sizes and witnesses, whichever of the shape dialect's types holds
// them.
#pragma once

#include "lib/semantics/Registry.h"
#include "lib/semantics/State.h"

namespace foldfuzz::semantics {

/// A `!shape.size` or an `index`.
struct Size {
  Term error;
  Term value;
};

/// A `!shape.shape` or an extent tensor.
struct Shape {
  /// The extent at `position`; any extent, if that is not below the rank.
  Term at(const Term &position) const;
  /// The extent that is `distance` before the last, and 1 beyond the first.
  Term fromBack(int64_t distance) const;

  Term error;
  Term rank;
  /// At least `rank` of them.
  Terms extents;
};

// Reading leaves a run unjudged if the value holds poison, or a negative number
// other than a plain index. A rank that is not known is bounded.
Size readSize(State &state, Value value);
Shape readShape(State &state, Value value);
SmallVector<Shape, 2> readShapes(State &state, ValueRange values);
Term readWitness(State &state, Value value);
/// The sizes of a tensor, a vector or a memref.
Shape shapeOf(State &state, Value value);

// An error is undefined for a type that cannot hold it.
Val write(State &state, const Size &size, Type type);
Val write(State &state, const Shape &shape, Type type);
Val writeWitness(const Term &passes);

/// An error equals an error, and nothing else.
Term areEqual(const Shape &a, const Shape &b);
Term areEqual(ArrayRef<Shape> shapes);
Shape broadcast(State &state, ArrayRef<Shape> shapes);

} // namespace foldfuzz::semantics
