// The operands of tosa's ops, and what all of its ops ask of them.
#pragma once

#include "lib/semantics/Registry.h"
#include "lib/semantics/Shapes.h"
#include "lib/semantics/tosa/Numbers.h"

#include "mlir/Dialect/Tosa/IR/TosaOps.h"

namespace foldfuzz::semantics::tosaspec {

struct Tensor : Array {
  Tensor(State &state, Value value)
      : Array(state.array(value)), type(storageOf(value.getType())) {}
  Number operator[](Indices indices) const {
    return Number::of(at(indices), type);
  }

  Type type;
};

/// The element of a tensor that must have just one.
Number onlyElement(State &state, Value tensor);
/// The same for a zero point, which must be zero unless it has 8 bits.
Number zeroPoint(State &state, Value tensor);
/// The numbers of a `!tosa.shape`, of which there must be `count`.
Terms extents(State &state, Value shape, size_t count);
/// Whether `axis` is a dimension of `array`. If not, the op is undefined.
bool hasAxis(State &state, const Array &array, uint32_t axis);
bool ignoresNaN(Operation *op);

/// What an op takes.
struct Signature {
  /// Of its first operand.
  Kinds kinds;
  /// The ranks of its first few operands.
  SmallVector<unsigned, 3> ranks = {};
  /// Whether some of its operands and results may be floats and others not.
  bool mixes = false;
};

/// Binds what `compute` gives. An op on other kinds than those of `signature`
/// is opaque, and one on other ranks or on an empty tensor is undefined.
void run(State &state, Operation *op, const Signature &signature,
         function_ref<std::optional<Val>()> compute);

template <typename... Ops, typename Function>
void add(Registry &registry, const Signature &signature, Function compute) {
  registry.add<Ops...>([=](State &state, auto op) {
    run(state, op, signature,
        [&]() -> std::optional<Val> { return compute(state, op); });
  });
}

/// The result of the current op, as State::tabulate makes it.
Val tabulate(State &state, ArrayRef<Term> sizes,
             std::function<std::optional<Number>(Indices)> element);

/// Takes `start` through `step` at each index below `sizes`, in row-major
/// order. Returns nothing if the run ends.
std::optional<Val> foldOver(State &state, ArrayRef<Term> sizes,
                            const Val &start,
                            function_ref<Val(Indices, const Val &)> step);

/// A sum or a product, in which floats may be taken in any order.
class Accumulator {
public:
  enum Kind : uint8_t { Sum, Product };
  Accumulator(State &state, Type type, Kind kind = Sum);

  /// Takes in a term for each index below `sizes`.
  void take(ArrayRef<Term> sizes, function_ref<Number(Indices)> term);
  /// A term that is a product, which need not be rounded. The solver could do
  /// nothing with a sum of such multipliers, so that of two unknowns is an
  /// uninterpreted function, and so then are the sums of floats.
  Number product(const Number &a, const Number &b);
  /// Nothing if the run has ended.
  std::optional<Number> result();

private:
  State &state;
  Type type;
  Kind kind;
  Val identity;
  std::optional<Val> total;
  Vals terms;
  Term numTerms;
  bool hasProducts = false, isAbstract = false;
};

} // namespace foldfuzz::semantics::tosaspec
