// Recipes for the affine ops that compute an index.
#include "generators/core/Indices.h"

#include "generators/affine/Affine.h"
#include "generators/affine/Maps.h"
#include "generators/core/Operands.h"
#include "generators/core/Types.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Utils/StaticValueUtils.h"

namespace foldfuzz {

using affine::AffineDelinearizeIndexOp;
using affine::AffineLinearizeIndexOp;

static void buildApply(BuildContext &ctx) {
  MapBuilder maps(ctx);
  AffineExpr result = ctx.chance(35)
                          ? maps.formula(maps.variable())
                          : maps.expression(ctx.random.between(1, 3));
  ctx.emit<affine::AffineApplyOp>(maps.map(result), maps.operands());
}

template <typename Op>
static void buildExtreme(BuildContext &ctx) {
  MapBuilder maps(ctx);
  SmallVector<AffineExpr> results;
  for (int count = ctx.random.pick({1, 2, 2, 2, 3, 3}); count; --count)
    results.push_back(!results.empty() && ctx.chance(12)
                          ? ctx.random.pick(results)
                          : maps.expression(ctx.random.pick({0, 0, 1, 2})));
  ctx.emit<Op>(maps.map(results), maps.operands());
}

namespace {
/// A basis, outermost first, and its numbers in the concrete run.
struct Basis {
  void add(OpFoldResult element, int64_t number) {
    elements.push_back(element);
    numbers.push_back(number);
  }
  void add(BuildContext &ctx, int64_t number) {
    add(mixedIndex(ctx, number), number);
  }
  void addRandom(BuildContext &ctx, int64_t count) {
    for (; count > 0; --count)
      add(ctx, ctx.chance(ctx.policy.unit) ? 1 : ctx.random.pick({2, 3, 4, 6}));
  }
  /// Adds an element of another op's basis, where a null one has no bound.
  void addCopy(BuildContext &ctx, OpFoldResult element) {
    std::optional<int64_t> number =
        !element              ? std::nullopt
        : isa<Value>(element) ? ctx.concrete.number(cast<Value>(element))
                              : getConstantIntValue(element);
    if (element)
      add(element, std::clamp<int64_t>(number.value_or(1), 1, 64));
    else
      addRandom(ctx, 1);
  }

  SmallVector<OpFoldResult> elements;
  Sizes numbers;
};
} // namespace

static void delinearize(BuildContext &ctx) {
  Value linear = reuse(ctx, [](Value value) {
    return static_cast<bool>(value.getDefiningOp<AffineLinearizeIndexOp>());
  });
  Basis basis;
  if (linear) {
    // The same basis, or one that ends alike, or that splits its last element.
    SmallVector<OpFoldResult> earlier =
        linear.getDefiningOp<AffineLinearizeIndexOp>().getPaddedBasis();
    size_t shared =
        ctx.chance(50) ? earlier.size() : ctx.random.between(1, earlier.size());
    basis.addRandom(ctx, shared < earlier.size() || ctx.chance(15));
    for (OpFoldResult element : ArrayRef(earlier).take_back(shared))
      basis.addCopy(ctx, element);
    if (basis.numbers.back() % 2 == 0 && ctx.chance(45)) {
      basis.elements.pop_back();
      basis.add(ctx, basis.numbers.pop_back_val() / 2);
      basis.add(ctx, 2);
    }
  } else {
    basis.addRandom(ctx, ctx.random.between(1, 3));
    linear = ctx.chance(40) ? valueOfType(ctx, ctx.builder.getIndexType())
                            : indexBelow(ctx, elementCount(basis.numbers));
  }
  bool bounded = ctx.chance(65);
  auto op = ctx.emit<AffineDelinearizeIndexOp>(
      linear, ArrayRef(basis.elements).drop_front(!bounded), bounded);
  for (Value digit : op.getResults())
    ctx.concrete.setNumber(digit, 0);
}

/// What `linearize_index` computes, spelt as a map, at times with more terms.
static void sumDigits(BuildContext &ctx, ArrayRef<Value> digits,
                      const Basis &basis) {
  MapBuilder maps(ctx);
  SmallVector<AffineExpr> terms;
  for (auto [digit, stride] : llvm::zip(digits, rowMajorStrides(basis.numbers)))
    terms.push_back(maps.bind(digit) * stride);
  while (ctx.chance(35))
    terms.push_back(maps.expression(1));
  ctx.random.shuffle(terms);
  AffineExpr sum = llvm::accumulate(llvm::drop_begin(terms), terms.front());
  ctx.emit<affine::AffineApplyOp>(maps.map(sum), maps.operands());
}

static void linearize(BuildContext &ctx) {
  Basis basis;
  SmallVector<Value> digits;
  auto addRandom = [&](int64_t count) {
    for (; count; --count) {
      basis.addRandom(ctx, 1);
      digits.push_back(ctx.chance(25) ? indexOperand(ctx, 0)
                                      : indexBelow(ctx, basis.numbers.back()));
    }
  };
  Value digit = reuse(ctx, [](Value value) {
    return static_cast<bool>(value.getDefiningOp<AffineDelinearizeIndexOp>());
  });
  if (digit) {
    // A run of the digits that were just split off, with their own basis.
    auto split = digit.getDefiningOp<AffineDelinearizeIndexOp>();
    SmallVector<OpFoldResult> earlier = split.getPaddedBasis();
    addRandom(ctx.chance(25));
    size_t skipped = earlier.size() > 1 && ctx.chance(25);
    size_t end = earlier.size() - (earlier.size() > 2 && ctx.chance(25));
    for (size_t i = skipped; i < end; ++i) {
      digits.push_back(split.getResult(i));
      basis.addCopy(ctx, ctx.chance(92) ? earlier[i] : OpFoldResult());
    }
    addRandom(ctx.chance(25));
  } else {
    addRandom(ctx.random.pick({1, 2, 2, 3, 3}));
  }
  if (digit && ctx.chance(20))
    return sumDigits(ctx, digits, basis);
  ArrayRef<OpFoldResult> bounds =
      ArrayRef(basis.elements).drop_front(ctx.chance(35));
  ctx.emit<AffineLinearizeIndexOp>(digits, bounds,
                                   /*disjoint=*/ctx.chance(60));
}

/// Goes between an index and its digits, and often back again.
static void buildDigits(BuildContext &ctx) {
  bool splits = ctx.chance(50);
  do {
    (splits ? delinearize : linearize)(ctx);
    splits = !splits;
  } while (ctx.chance(45));
}

void registerAffineIndexRecipes(RecipeTable &table) {
  constexpr auto scalar = Recipe::Scalar;
  table.add({
      {"affine.apply", 24, buildApply, scalar},
      {"affine.min", 7, buildExtreme<affine::AffineMinOp>, scalar},
      {"affine.max", 7, buildExtreme<affine::AffineMaxOp>, scalar},
      {"affine.digits", 20, buildDigits, scalar},
  });
}

} // namespace foldfuzz
