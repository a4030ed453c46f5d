// complex: constants, parts, casts, comparison and arithmetic.
#include "lib/semantics/Attributes.h"
#include "lib/semantics/Elementwise.h"
#include "lib/semantics/complex/Complex.h"

#include "mlir/Dialect/Complex/IR/Complex.h"

namespace foldfuzz::semantics {
namespace {

using namespace mlir::complex;

void constant(State &state, ConstantOp op) {
  if (std::optional<Val> value = valueOf(state, op.getValue(), op.getType()))
    state.bind(op, *value);
  else
    state.runOpaque(op);
}

/// The bits of a number, with the real part of a complex one in the low half.
Scalar joinedBits(State &state, const Val &value, Type type) {
  if (auto pair = dyn_cast<ComplexType>(type)) {
    Scalar low = joinedBits(state, value.parts()[0], pair.getElementType());
    Scalar high = joinedBits(state, value.parts()[1], pair.getElementType());
    return {concat(high.bits, low.bits), low.poison | high.poison};
  }
  return bitsOf(state, value.scalar(), type);
}

Val castBits(State &state, BitcastOp op) {
  Value operand = op.getOperand();
  if (operand.getType() == op.getType())
    return state.get(operand);
  Scalar whole = joinedBits(state, state.get(operand), operand.getType());
  auto pair = dyn_cast<ComplexType>(op.getType());
  unsigned width = state.widthOf(pair ? pair.getElementType() : op.getType());
  Term bits = resize(whole.bits, 2 * width, Sign::Unsigned);
  Scalar low{extractBits(bits, 0, width), whole.poison};
  if (!pair)
    return low;
  return Val::tuple(
      {low, Scalar{extractBits(bits, width, width), whole.poison}});
}

template <typename Op>
Val compare(State &state, Op op) {
  Complex a = complexOf(state, op.getLhs()), b = complexOf(state, op.getRhs());
  Term equal = orderedEqual(a.re, b.re) & orderedEqual(a.im, b.im);
  Term poison;
  for (const Val &operand : state.get(op->getOperands()))
    for (const Val &part : operand.parts())
      poison |= part.scalar().poison;
  return Scalar{std::is_same_v<Op, EqualOp> ? equal : !equal, poison};
}

/// `compute` gets the first operand and the last, which may be one.
template <typename Op>
void addExact(Registry &r, Mixing mixing,
              Complex (*compute)(const Complex &, const Complex &)) {
  r.add<Op>([=](State &state, Operation *op) {
    return resultOf(state, op,
                    compute(complexOf(state, op->getOperands().front()),
                            complexOf(state, op->getOperands().back())),
                    mixing);
  });
}

} // namespace

void addComplexArithmetic(Registry &r) {
  r.add<ConstantOp>(constant);
  r.add<CreateOp>([](State &state, CreateOp op) {
    return Val::tuple(state.get(op->getOperands()));
  });
  r.add<ReOp, ImOp>([](State &state, Operation *op) -> Val {
    return state.get(op->getOperand(0)).parts()[isa<ImOp>(op)];
  });
  r.add<BitcastOp>(castBits);
  r.add<EqualOp>(compare<EqualOp>);
  r.add<NotEqualOp>(compare<NotEqualOp>);

  using enum Mixing;
  using Z = const Complex &;
  addExact<AddOp>(r, SamePart, [](Z a, Z b) { return a + b; });
  addExact<SubOp>(r, SamePart,
                  [](Z a, Z b) { return Complex{a.re - b.re, a.im - b.im}; });
  addExact<NegOp>(r, SamePart, [](Z z, Z) { return Complex{-z.re, -z.im}; });
  addExact<ConjOp>(r, SamePart, [](Z z, Z) { return Complex{z.re, -z.im}; });
  addExact<MulOp>(r, BothParts, [](Z a, Z b) { return a * b; });
  addExact<DivOp>(r, BothParts, [](Z a, Z b) { return a / b; });
  addExact<SignOp>(r, BothParts, [](Z z, Z) {
    Float length = abs(z);
    return ite(isZero(z.re) & isZero(z.im), z,
               Complex{z.re / length, z.im / length});
  });
  r.add<AbsOp>([](State &state, AbsOp op) {
    return resultOf(state, op, abs(complexOf(state, op.getComplex())));
  });
}

} // namespace foldfuzz::semantics
