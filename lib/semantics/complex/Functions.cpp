// complex: the elementary functions, in terms of the real ones.
#include "lib/semantics/complex/Complex.h"

#include "mlir/Dialect/Complex/IR/Complex.h"

#include <cmath>

namespace foldfuzz::semantics {
namespace {

using namespace mlir::complex;

/// The functions in one float format. The special cases are those of the
/// lowering, even where C has others.
class Functions {
public:
  Functions(State &state, const Float &like)
      : state(state), zero(like.like(0)), half(like.like(0.5)),
        one(like.like(1)), infinity(like.like(INFINITY)), nan(like.like(NAN)) {}

  Float angle(const Complex &z) { return atan2(z.im, z.re); }

  Complex exponential(const Complex &z) {
    Float whole = exp(z.re), root = exp(z.re * half);
    // The product may be finite although the first factor is not.
    auto scale = [&](const Float &x) {
      return ite(isInfinite(whole), root * x * root, whole * x);
    };
    return {scale(cos(z.im)), ite(isZero(z.im), zero, scale(sin(z.im)))};
  }

  Complex exponentialMinusOne(const Complex &z) {
    Float grown = expm1(z.re), turned = cosm1(z.im);
    return {grown * (turned + one) + turned,
            ite(isZero(z.im), zero, (grown + one) * sin(z.im))};
  }

  Complex logarithm(const Complex &z) { return {log(abs(z)), angle(z)}; }

  Complex logarithmOfOnePlus(const Complex &z) {
    Complex moved{z.re + one, z.im};
    Modulus modulus(moved);
    Float ratio = modulus.smaller / modulus.larger;
    Float excess =
        ite(orderedLess(abs(z.im), moved.re), z.re, modulus.larger - one);
    return {modulus.orSmaller(half * log1p(ratio * ratio) + log1p(excess)),
            angle(moved)};
  }

  Complex sine(const Complex &z) {
    auto [rising, falling] = halfExponentials(z.im);
    return {(rising + falling) * sin(z.re), (rising - falling) * cos(z.re)};
  }

  Complex cosine(const Complex &z) {
    auto [rising, falling] = halfExponentials(z.im);
    return {(falling + rising) * cos(z.re), (falling - rising) * sin(z.re)};
  }

  Complex hyperbolicTangent(const Complex &z) {
    Float twice = z.re + z.re, four = one.like(4);
    Float up = expm1(twice), down = expm1(-twice), c = cos(z.im);
    Float divisor = (up + down) + c * c * four;
    Float across = four * (c * sin(z.im));
    Float re = ite(isInfinite(up + down), withSign(one, isNegative(z.re)),
                   (up - down) / divisor);
    return {ite(isNaN(across) & !isInfinite(z.re), nan, re),
            ite(isZero(z.im) | (isInfinite(z.re) & isNaN(across)), zero,
                across / divisor)};
  }

  Complex tangent(const Complex &z) {
    Complex turned = hyperbolicTangent({-z.im, z.re});
    return {turned.im, -turned.re};
  }

  Complex squareRoot(const Complex &z) {
    Modulus modulus(z);
    Float length = modulus.orSmaller(sqrt(modulus.larger) *
                                     pow(modulus.factor, one.like(0.25)));
    Float turn = angle(z) * half, s = sin(turn);
    Term farLeft = orderedEqual(z.re, -infinity);
    Float re = ite(farLeft & !isNaN(z.im), zero, length * cos(turn));
    re = ite(isInfinite(z.im) | orderedEqual(z.re, infinity), infinity, re);
    Float im = ite(isNaN(length), nan, ite(isZero(s), zero, length * s));
    im = ite(isInfinite(z.im) | farLeft, withSign(infinity, isNegative(z.im)),
             im);
    return ite(isZero(length), Complex{zero, zero}, Complex{re, im});
  }

  Complex inverseSquareRoot(const Complex &z) {
    Modulus modulus(z);
    Float length = rsqrt(modulus.larger) * sqrt(rsqrt(modulus.factor));
    length = ite(isNaN(length), rsqrt(modulus.smaller), length);
    Complex result = ite((isInfinite(z.im) & isNaN(z.re)) | isInfinite(z.re),
                         Complex{withSign(zero, isNegative(z.re)),
                                 withSign(zero, !isNegative(z.im))},
                         polar(length, angle(z) * -half));
    return ite(isZero(z.re) & isZero(z.im), Complex{infinity, nan}, result);
  }

  Complex power(const Complex &z, const Complex &w) {
    Float length = abs(z), turn = angle(z);
    Complex result = polar(pow(length, w.re) * exp(-w.im * turn),
                           w.re * turn + w.im * log(length));
    Term grows = isZero(w.im) & orderedLess(zero, w.re);
    Term shrinks = isZero(w.im) & orderedLess(w.re, zero);
    Term isFar = orderedEqual(z.re, infinity) & isZero(z.im);
    result = ite((isZero(length) & grows) | (isFar & shrinks),
                 Complex{zero, zero}, result);
    result = ite(isFar & grows, Complex{infinity, zero}, result);
    return ite((isZero(w.re) & isZero(w.im)) |
                   (orderedEqual(z.re, one) & isZero(z.im)),
               Complex{one, zero}, result);
  }

  Complex arcTangent(const Complex &y, const Complex &x) {
    Complex unit = (x + Complex{zero, one} * y) / squareRoot(x * x + y * y);
    return Complex{zero, -one} * logarithm(unit);
  }

private:
#define REAL(NAME, VALUE)                                                      \
  template <typename... Floats>                                                \
  Float NAME(const Floats &...operands) {                                      \
    return state.approximate(#NAME, {operands...}, *one.format,                \
                             [](ArrayRef<double> x) { return VALUE; });        \
  }
  REAL(exp, std::exp(x[0]))
  REAL(expm1, std::expm1(x[0]))
  REAL(log, std::log(x[0]))
  REAL(log1p, std::log1p(x[0]))
  REAL(sin, std::sin(x[0]))
  REAL(cos, std::cos(x[0]))
  REAL(cosm1, 0 - 2 * std::pow(std::sin(x[0] / 2), 2))
  REAL(rsqrt, 1 / std::sqrt(x[0]))
  REAL(atan2, std::atan2(x[0], x[1]))
  REAL(pow, std::pow(x[0], x[1]))
#undef REAL

  Complex polar(const Float &length, const Float &turn) {
    return {length * cos(turn), length * sin(turn)};
  }

  /// e^x / 2 and e^-x / 2.
  std::pair<Float, Float> halfExponentials(const Float &x) {
    Float whole = exp(x);
    return {half * whole, half / whole};
  }

  State &state;
  Float zero, half, one, infinity, nan;
};

/// The error of a complex function is relative to its larger part, so a part
/// that is far smaller may be nothing but rounding.
Term isNoisy(const Complex &z) {
  if (!z.re.bits.isKnown() || !z.im.bits.isKnown())
    return Term();
  Modulus modulus(z);
  int precision = APFloat::semanticsPrecision(*z.re.format);
  Float noise = modulus.larger * z.re.like(std::ldexp(1, -precision / 3));
  return (!isZero(modulus.smaller)) & (!isInfinite(noise)) &
         orderedLess(modulus.smaller, noise);
}

Term isNoisy(const Float &) { return Term(); }

template <typename Result>
Val finish(State &state, Operation *op, const Result &result) {
  return poisonIf(state,
                  state.release(isNoisy(result), "the rounding of a tiny part"),
                  resultOf(state, op, result));
}

template <typename Op, typename Result>
void addFunction(Registry &r, Result (Functions::*function)(const Complex &)) {
  r.add<Op>([=](State &state, Operation *op) {
    Complex z = complexOf(state, op->getOperand(0));
    return finish(state, op, (Functions(state, z.re).*function)(z));
  });
}

/// The second operand may be an integer.
template <typename... Ops>
void addFunction(Registry &r, Complex (Functions::*function)(const Complex &,
                                                             const Complex &)) {
  r.add<Ops...>([=](State &state, Operation *op) {
    Complex z = complexOf(state, op->getOperand(0));
    Value second = op->getOperand(1);
    Complex w = isa<ComplexType>(second.getType())
                    ? complexOf(state, second)
                    : Complex{fromInteger(state.scalar(second).bits,
                                          Sign::Signed, *z.re.format),
                              z.re.like(0)};
    return finish(state, op, (Functions(state, z.re).*function)(z, w));
  });
}

} // namespace

void addComplexFunctions(Registry &r) {
  addFunction<AngleOp>(r, &Functions::angle);
  addFunction<ExpOp>(r, &Functions::exponential);
  addFunction<Expm1Op>(r, &Functions::exponentialMinusOne);
  addFunction<LogOp>(r, &Functions::logarithm);
  addFunction<Log1pOp>(r, &Functions::logarithmOfOnePlus);
  addFunction<SinOp>(r, &Functions::sine);
  addFunction<CosOp>(r, &Functions::cosine);
  addFunction<TanOp>(r, &Functions::tangent);
  addFunction<TanhOp>(r, &Functions::hyperbolicTangent);
  addFunction<SqrtOp>(r, &Functions::squareRoot);
  addFunction<RsqrtOp>(r, &Functions::inverseSquareRoot);
  addFunction<PowOp, PowiOp>(r, &Functions::power);
  addFunction<Atan2Op>(r, &Functions::arcTangent);
}

} // namespace foldfuzz::semantics
