// math: the functions whose accuracy is not promised.
#include "lib/semantics/Elementwise.h"

#include "mlir/Dialect/Math/IR/Math.h"

#include <cmath>

namespace foldfuzz::semantics {
namespace {

using namespace math;

/// `function` takes two floats or two doubles. An f32 is computed in float, as
/// MLIR's folders do, so that a fold seldom needs the tolerance.
template <typename Function>
Term approximate(Lane &lane, StringRef name, Function function) {
  SmallVector<Float, 2> operands;
  for (unsigned i = 0; i < lane.operands.size(); ++i)
    operands.push_back(lane.real(i));
  // pow(NaN, 0) is 1, but libraries differ on whether a signaling NaN is too.
  if (operands.size() == 2)
    lane.releaseIf(isSignaling(operands[0]) | isSignaling(operands[1]),
                   "what a signaling NaN does");
  auto compute = [&](ArrayRef<double> x) -> double {
    if (lane.type().isF32())
      return function(float(x.front()), float(x.back()));
    return function(x.front(), x.back());
  };
  return lane.state.approximate(name, operands, lane.format(), compute).bits;
}

#define UNARY(NAME)                                                            \
  [](Lane &lane) {                                                             \
    return approximate(lane, #NAME,                                            \
                       [](auto x, auto) { return std::NAME(x); });             \
  }
#define BINARY(NAME)                                                           \
  [](Lane &lane) {                                                             \
    return approximate(lane, #NAME,                                            \
                       [](auto x, auto y) { return std::NAME(x, y); });        \
  }

Term sineAndCosine(Lane &lane) {
  return lane.resultNumber == 0 ? UNARY(sin)(lane) : UNARY(cos)(lane);
}

Term integerPower(Lane &lane) {
  // An f64 cannot tell whether a large exponent is odd.
  Term exponent = resize(lane[1], std::max(lane[1].width(), 64U), Sign::Signed);
  lane.releaseIf(uge(exponent + (int64_t(1) << 53), int64_t(1) << 54),
                 "a power with a huge exponent");
  lane.releaseIf(isSignaling(lane.real(0)), "what a signaling NaN does");
  Float operands[] = {
      lane.real(0), fromInteger(lane[1], Sign::Signed, APFloat::IEEEdouble())};
  return lane.state
      .approximate("powi", operands, lane.format(),
                   [](ArrayRef<double> x) { return std::pow(x[0], x[1]); })
      .bits;
}

} // namespace

void addMathApproximate(Registry &r) {
  addElementwise<SinOp>(r, UNARY(sin));
  addElementwise<CosOp>(r, UNARY(cos));
  addElementwise<SincosOp>(r, sineAndCosine);
  addElementwise<TanOp>(r, UNARY(tan));
  addElementwise<AsinOp>(r, UNARY(asin));
  addElementwise<AcosOp>(r, UNARY(acos));
  addElementwise<AtanOp>(r, UNARY(atan));
  addElementwise<Atan2Op>(r, BINARY(atan2));
  addElementwise<SinhOp>(r, UNARY(sinh));
  addElementwise<CoshOp>(r, UNARY(cosh));
  addElementwise<TanhOp>(r, UNARY(tanh));
  addElementwise<AsinhOp>(r, UNARY(asinh));
  addElementwise<AcoshOp>(r, UNARY(acosh));
  addElementwise<AtanhOp>(r, UNARY(atanh));

  addElementwise<ExpOp>(r, UNARY(exp));
  addElementwise<Exp2Op>(r, UNARY(exp2));
  addElementwise<ExpM1Op>(r, UNARY(expm1));
  addElementwise<LogOp>(r, UNARY(log));
  addElementwise<Log2Op>(r, UNARY(log2));
  addElementwise<Log10Op>(r, UNARY(log10));
  addElementwise<Log1pOp>(r, UNARY(log1p));
  addElementwise<ErfOp>(r, UNARY(erf));
  addElementwise<ErfcOp>(r, UNARY(erfc));

  addElementwise<PowFOp>(r, BINARY(pow));
  addElementwise<FPowIOp>(r, integerPower);
  addElementwise<CbrtOp>(r, UNARY(cbrt));
  addElementwise<RsqrtOp>(r, [](Lane &lane) {
    return approximate(lane, "rsqrt",
                       [](auto x, auto) { return 1 / std::sqrt(x); });
  });
}

} // namespace foldfuzz::semantics
