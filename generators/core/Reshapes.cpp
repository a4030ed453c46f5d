#include "generators/core/Reshapes.h"

#include "generators/core/Types.h"

#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "llvm/ADT/TypeSwitch.h"

namespace foldfuzz {

/// `count` numbers, at least one, whose product is `size`.
static Sizes factorize(Random &random, int64_t size, unsigned count) {
  Sizes factors;
  for (; count > 1; --count) {
    Sizes divisors;
    for (int64_t divisor = 1; divisor <= 8; ++divisor)
      if (size % divisor == 0)
        divisors.append(divisor == 1 || divisor == size ? 1 : 3, divisor);
    factors.push_back(random.pick(divisors));
    size /= factors.back();
  }
  factors.push_back(size);
  random.shuffle(factors);
  return factors;
}

/// The groups of the op that made `value`, if it is one of `Ops`.
template <typename... Ops>
static std::optional<SmallVector<ReassociationIndices>> groupsOf(Value value) {
  using Groups = std::optional<SmallVector<ReassociationIndices>>;
  if (!value.getDefiningOp())
    return std::nullopt;
  return llvm::TypeSwitch<Operation *, Groups>(value.getDefiningOp())
      .Case<Ops...>([](auto op) { return op.getReassociationIndices(); })
      .Default(Groups());
}

static ArrayRef<int64_t> shapeOf(Value ranked) {
  return cast<ShapedType>(ranked.getType()).getShape();
}

Regrouping drawExpansion(BuildContext &ctx, Value source) {
  constexpr unsigned maxRank = 5;
  auto undone =
      groupsOf<tensor::CollapseShapeOp, memref::CollapseShapeOp>(source);
  if (undone && ctx.chance(35)) {
    Value before = source.getDefiningOp()->getOperand(0);
    return {*undone, Sizes(shapeOf(before)), ctx.concrete.sizes(before)};
  }

  Sizes sizes = ctx.concrete.sizes(source);
  Regrouping result;
  if (sizes.empty())
    result.shape = result.sizes = Sizes(ctx.random.between(0, 2), 1);
  unsigned rank = sizes.size();
  for (auto [declared, size] : llvm::zip(shapeOf(source), sizes)) {
    // After a collapse, rules wait for groups that were merged to stay whole.
    unsigned count = rank < maxRank && !(undone && ctx.chance(35))
                         ? ctx.random.pick({1, 2, 2, 3})
                         : 1;
    rank += count - 1;
    // A group is dynamic exactly when one or more of its members are.
    unsigned surelyDynamic = ctx.random.below(count);
    ReassociationIndices &group = result.groups.emplace_back();
    for (int64_t factor : factorize(ctx.random, size, count)) {
      bool dynamic = ShapedType::isDynamic(declared) &&
                     (group.size() == surelyDynamic || ctx.chance(45));
      group.push_back(result.sizes.size());
      result.sizes.push_back(factor);
      result.shape.push_back(dynamic ? ShapedType::kDynamic : factor);
    }
  }
  return result;
}

Regrouping drawCollapse(BuildContext &ctx, Value source) {
  ArrayRef<int64_t> shape = shapeOf(source);
  Regrouping result;
  auto undone = groupsOf<tensor::ExpandShapeOp, memref::ExpandShapeOp>(source);
  if (undone && ctx.chance(30))
    result.groups = *undone;
  else if (llvm::count(shape, 1) < std::ssize(shape) || ctx.chance(50))
    for (int64_t i = 0; i < std::ssize(shape); ++i) {
      if (i == 0 || ctx.chance(40))
        result.groups.emplace_back();
      result.groups.back().push_back(i);
    }

  Sizes sizes = ctx.concrete.sizes(source);
  for (const ReassociationIndices &group : result.groups) {
    auto members = [&](ArrayRef<int64_t> all) {
      return all.slice(group.front(), group.size());
    };
    result.sizes.push_back(elementCount(members(sizes)));
    result.shape.push_back(ShapedType::isDynamicShape(members(shape))
                               ? ShapedType::kDynamic
                               : result.sizes.back());
  }
  return result;
}

void regroup(BuildContext &ctx, void (*expand)(BuildContext &),
             void (*collapse)(BuildContext &)) {
  bool expands = ctx.chance(40);
  for (int steps = ctx.random.pick({2, 2, 3}); steps; --steps) {
    (expands ? expand : collapse)(ctx);
    expands ^= ctx.chance(75);
  }
}

Sizes drawCompositeSizes(BuildContext &ctx) {
  Sizes sizes(ctx.random.between(1, 2));
  for (int64_t &size : sizes)
    size = elementCount({drawSize(ctx), ctx.random.between(2, 3)});
  return sizes;
}

Sizes drawRearrangement(BuildContext &ctx, ArrayRef<int64_t> sizes) {
  Sizes same(sizes);
  if (ctx.chance(30))
    return same;
  if (ctx.chance(20)) {
    ctx.random.shuffle(same);
    return same;
  }
  unsigned rank = ctx.random.between(1, 3);
  return factorize(ctx.random, elementCount(sizes), rank);
}

} // namespace foldfuzz
