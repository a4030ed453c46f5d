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

static void buildApply(Site &site) {
  MapBuilder maps(site);
  AffineExpr result = site.chance(35)
                          ? maps.formula(maps.variable())
                          : maps.expression(site.random.between(1, 3));
  site.emit<affine::AffineApplyOp>(maps.map(result), maps.operands());
}

template <typename Op>
static void buildExtreme(Site &site) {
  MapBuilder maps(site);
  SmallVector<AffineExpr> results;
  for (int count = site.random.pick({1, 2, 2, 2, 3, 3}); count; --count)
    results.push_back(!results.empty() && site.chance(12)
                          ? site.random.pick(results)
                          : maps.expression(site.random.pick({0, 0, 1, 2})));
  site.emit<Op>(maps.map(results), maps.operands());
}

namespace {
/// A basis, outermost first, and its numbers in the witness run.
struct Basis {
  void add(OpFoldResult element, int64_t number) {
    elements.push_back(element);
    numbers.push_back(number);
  }
  void add(Site &site, int64_t number) {
    add(mixedIndex(site, number), number);
  }
  void addRandom(Site &site, int64_t count) {
    for (; count > 0; --count)
      add(site,
          site.chance(site.policy.unit) ? 1 : site.random.pick({2, 3, 4, 6}));
  }
  /// Adds an element of another op's basis, where a null one has no bound.
  void addCopy(Site &site, OpFoldResult element) {
    std::optional<int64_t> number =
        !element              ? std::nullopt
        : isa<Value>(element) ? site.witness.number(cast<Value>(element))
                              : getConstantIntValue(element);
    if (element)
      add(element, std::clamp<int64_t>(number.value_or(1), 1, 64));
    else
      addRandom(site, 1);
  }

  SmallVector<OpFoldResult> elements;
  Sizes numbers;
};
} // namespace

static void delinearize(Site &site) {
  Value linear = reuse(site, [](Value value) {
    return static_cast<bool>(value.getDefiningOp<AffineLinearizeIndexOp>());
  });
  Basis basis;
  if (linear) {
    // The same basis, or one that ends alike, or that splits its last element.
    SmallVector<OpFoldResult> earlier =
        linear.getDefiningOp<AffineLinearizeIndexOp>().getPaddedBasis();
    size_t shared = site.chance(50) ? earlier.size()
                                    : site.random.between(1, earlier.size());
    basis.addRandom(site, shared < earlier.size() || site.chance(15));
    for (OpFoldResult element : ArrayRef(earlier).take_back(shared))
      basis.addCopy(site, element);
    if (basis.numbers.back() % 2 == 0 && site.chance(45)) {
      basis.elements.pop_back();
      basis.add(site, basis.numbers.pop_back_val() / 2);
      basis.add(site, 2);
    }
  } else {
    basis.addRandom(site, site.random.between(1, 3));
    linear = site.chance(40) ? valueOfType(site, site.builder.getIndexType())
                             : indexBelow(site, elementCount(basis.numbers));
  }
  bool bounded = site.chance(65);
  auto op = site.emit<AffineDelinearizeIndexOp>(
      linear, ArrayRef(basis.elements).drop_front(!bounded), bounded);
  for (Value digit : op.getResults())
    site.witness.setNumber(digit, 0);
}

/// What `linearize_index` computes, spelt as a map, at times with more terms.
static void sumDigits(Site &site, ArrayRef<Value> digits, const Basis &basis) {
  MapBuilder maps(site);
  SmallVector<AffineExpr> terms;
  for (auto [digit, stride] : llvm::zip(digits, rowMajorStrides(basis.numbers)))
    terms.push_back(maps.bind(digit) * stride);
  while (site.chance(35))
    terms.push_back(maps.expression(1));
  site.random.shuffle(terms);
  AffineExpr sum = llvm::accumulate(llvm::drop_begin(terms), terms.front());
  site.emit<affine::AffineApplyOp>(maps.map(sum), maps.operands());
}

static void linearize(Site &site) {
  Basis basis;
  SmallVector<Value> digits;
  auto addRandom = [&](int64_t count) {
    for (; count; --count) {
      basis.addRandom(site, 1);
      digits.push_back(site.chance(25)
                           ? indexOperand(site, 0)
                           : indexBelow(site, basis.numbers.back()));
    }
  };
  Value digit = reuse(site, [](Value value) {
    return static_cast<bool>(value.getDefiningOp<AffineDelinearizeIndexOp>());
  });
  if (digit) {
    // A run of the digits that were just split off, with their own basis.
    auto split = digit.getDefiningOp<AffineDelinearizeIndexOp>();
    SmallVector<OpFoldResult> earlier = split.getPaddedBasis();
    addRandom(site.chance(25));
    size_t skipped = earlier.size() > 1 && site.chance(25);
    size_t end = earlier.size() - (earlier.size() > 2 && site.chance(25));
    for (size_t i = skipped; i < end; ++i) {
      digits.push_back(split.getResult(i));
      basis.addCopy(site, site.chance(92) ? earlier[i] : OpFoldResult());
    }
    addRandom(site.chance(25));
  } else {
    addRandom(site.random.pick({1, 2, 2, 3, 3}));
  }
  if (digit && site.chance(20))
    return sumDigits(site, digits, basis);
  ArrayRef<OpFoldResult> bounds =
      ArrayRef(basis.elements).drop_front(site.chance(35));
  site.emit<AffineLinearizeIndexOp>(digits, bounds,
                                    /*disjoint=*/site.chance(60));
}

/// Goes between an index and its digits, and often back again.
static void buildDigits(Site &site) {
  bool splits = site.chance(50);
  do {
    (splits ? delinearize : linearize)(site);
    splits = !splits;
  } while (site.chance(45));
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
