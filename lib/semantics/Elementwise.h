// Lifts the semantics of an op on scalars to vectors and tensors.
#pragma once

#include "lib/semantics/Float.h"
#include "lib/semantics/Registry.h"
#include "lib/semantics/State.h"

namespace foldfuzz::semantics {

/// One element of one result of an elementwise op. It is poison if an operand
/// is, and the op's fastmath flags are applied to it.
struct Lane {
  State &state;
  Operation *op;
  ArrayRef<Val> operands;
  unsigned resultNumber;
  Term poison;

  const Term &operator[](unsigned i) const { return operands[i].scalar().bits; }
  const Term &isPoison(unsigned i) const { return operands[i].scalar().poison; }
  Float real(unsigned i) const;
  void poisonIf(const Term &condition) { poison |= condition; }
  /// As State::release.
  void releaseIf(const Term &condition, const char *what) {
    poison |= state.release(condition, what);
  }

  // Of the result's elements.
  Type type() const;
  unsigned width() const { return state.widthOf(type()); }
  const Format &format() const;
};

/// Whether an element can end the run, so that each must be computed.
enum class Traps : uint8_t { Never, Maybe };

/// Applies `element` to the operands of `op`, element by element. A scalar
/// operand goes with every element, and shapes that differ are undefined.
/// `more` follow the operands.
Val mapElements(State &state, Operation *op, Type elementType, Traps traps,
                std::function<Val(ArrayRef<Val>)> element,
                ValueRange more = {});

void runElementwise(State &state, Operation *op, Traps traps,
                    Term (*compute)(Lane &));

template <typename... Ops>
void addElementwise(Registry &registry, Term (*compute)(Lane &),
                    Traps traps = Traps::Never) {
  registry.add<Ops...>([=](State &state, Operation *op) {
    runElementwise(state, op, traps, compute);
  });
  ((registry.entryOf<Ops>().compute = compute), ...);
}

/// A number of `type` as mere bits. Those of a NaN are free, and so is the
/// encoding of an f80, of which there may be several.
Scalar bitsOf(State &state, const Scalar &number, Type type);
/// The bits of the operand, as the type of the result.
Term bitcast(Lane &lane);

/// The result of `compute`. Where the format has no encoding for it, it is
/// free.
Term computeFloat(Lane &lane, function_ref<Float(ArrayRef<Float>)> compute);
/// `value` in the format of the result, under the same rule.
Term roundFloat(Lane &lane, const Float &value,
                RoundingMode mode = RoundingMode::NearestTiesToEven);

/// Whether no operand or result holds pointers or the like, which some
/// verifiers let into arithmetic.
bool worksOnNumbers(Operation *op);

} // namespace foldfuzz::semantics
