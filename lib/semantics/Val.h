// What an SSA value holds at run time.
#pragma once

#include "lib/semantics/Term.h"

#include "mlir/IR/Types.h"

#include <functional>
#include <memory>
#include <variant>
#include <vector>

namespace foldfuzz::semantics {

class State;
class Val;
using Vals = SmallVector<Val, 2>;
using Indices = ArrayRef<Term>;

/// How much of a scalar is plainly LLVM's `undef`. One that is so wholly may be
/// any value but poison: its own poison only stands in for the choice.
enum class Undef : uint8_t { No, Partly, Wholly };

/// An integer, an index, a float, or a token of a type without semantics.
struct Scalar {
  Term bits;
  Term poison;
  Undef undef = Undef::No;
};

/// A tensor or a vector: its sizes, and a function from indices to elements.
/// Elements are computed only when asked for, so size costs nothing.
class Array {
public:
  /// May be called at any time while the State lives, and with indices out of
  /// bounds, where any element will do. So it captures by value, and neither
  /// reads SSA values nor raises undefined behaviour; State::tabulate is for
  /// functions that do.
  using Function = std::function<Val(Indices)>;

  Array(State &state, Type elementType, ArrayRef<Term> sizes, Function element);
  /// From elements in row-major order.
  static Array fromElements(State &state, Type elementType,
                            ArrayRef<Term> sizes, std::vector<Val> elements);
  static Array splat(State &state, Type elementType, ArrayRef<Term> sizes,
                     const Val &element);

  Type elementType() const;
  ArrayRef<Term> sizes() const;
  const Term &size(unsigned dimension) const { return sizes()[dimension]; }
  unsigned rank() const { return sizes().size(); }
  Val at(Indices indices) const;

  /// The array of `sizes` whose element at i is this one's at `source(i)`.
  Array remap(ArrayRef<Term> sizes, std::function<Terms(Indices)> source) const;
  /// The same but for the element at `place`.
  Array withElement(const Terms &place, const Val &element) const;
  /// The same elements in row-major order, under other sizes.
  /// `source` is as for `remap`, for an op that knows a simpler way than
  /// through the position.
  Array reshape(ArrayRef<Term> sizes,
                std::function<Terms(Indices)> source = nullptr) const;

  /// The array before any reshaping.
  Array unshaped() const;

  /// Whether even the sizes are poison, as in `ub.poison : tensor<?xi8>`. Only
  /// ops that pass a value on whole ever see such an array.
  const Term &shapeIsPoison() const;
  Array withPoisonShape(const Term &condition) const;

  /// Whether the two are one object.
  bool isSameAs(const Array &other) const { return node == other.node; }

private:
  struct Node;
  std::shared_ptr<Node> node;
};

/// A memref: a strided view of a block of memory.
struct View {
  Type elementType;
  Term block;
  /// In elements, from the start of the block.
  Term offset;
  Terms sizes;
  Terms strides;
  Term poison;
  /// Set once the view may reach beyond its block.
  bool mayOverrun = false;
  /// Where address 0 lies in the block, if not at its start. No op reports it.
  std::optional<Term> origin;
  /// As after `memref.view`: the block holds bytes, and `origin` counts them.
  Term ofBytes;
  /// The view is not the allocation itself, so it may not be freed.
  Term isPart;
  /// A promise about the view is false, so any access is undefined.
  Term broken;

  unsigned rank() const { return sizes.size(); }
  Term start() const { return origin.value_or(offset.like(0)); }
  Term addressOf(Indices indices) const;
};

class Val {
public:
  Val() = default;
  Val(Scalar scalar) : content(std::move(scalar)) {}
  /// A scalar that is not poison.
  Val(Term bits) : content(Scalar{std::move(bits), Term()}) {}
  Val(Array array) : content(std::move(array)) {}
  Val(View view) : content(std::make_shared<const View>(std::move(view))) {}
  /// A value of a type that is made of parts, such as a complex number. See
  /// Registry::addType.
  static Val tuple(ArrayRef<Val> parts);

  bool isScalar() const { return std::holds_alternative<Scalar>(content); }
  bool isArray() const { return std::holds_alternative<Array>(content); }
  bool isView() const { return std::holds_alternative<SharedView>(content); }
  bool isTuple() const { return std::holds_alternative<Parts>(content); }

  const Scalar &scalar() const { return std::get<Scalar>(content); }
  const Array &array() const { return std::get<Array>(content); }
  const View &view() const { return *std::get<SharedView>(content); }
  ArrayRef<Val> parts() const { return *std::get<Parts>(content); }

private:
  using SharedView = std::shared_ptr<const View>;
  using Parts = std::shared_ptr<const std::vector<Val>>;
  std::variant<Scalar, Array, SharedView, Parts> content;
};

/// `a` where `condition` holds, and `b` elsewhere.
Val merge(State &state, const Term &condition, const Val &a, const Val &b);
Vals merge(State &state, const Term &condition, ArrayRef<Val> a,
           ArrayRef<Val> b);
/// The same, computing only what is needed.
Val mergeLazily(State &state, const Term &condition, function_ref<Val()> a,
                function_ref<Val()> b);

/// Whether it is plain to see that the two are equal.
bool isPlainlySame(const Val &a, const Val &b);

/// `value`, with every element poison where `condition` holds.
Val poisonIf(State &state, const Term &condition, const Val &value);
/// A value whose every element is poison. Dynamic sizes are poison too.
Val poisonOf(State &state, Type type);

} // namespace foldfuzz::semantics
