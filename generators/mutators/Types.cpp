// Changes an element type, encoding, memory space or size along a chain of ops,
// or the type of one result.
#include "generators/core/Attributes.h"
#include "generators/mutators/Mutation.h"
#include "lib/edit/Functions.h"
#include "lib/edit/ImpliedBodies.h"
#include "lib/edit/Infer.h"
#include "lib/edit/Retype.h"

namespace foldfuzz {

static bool holdsNumbers(Type type) { return scalarOf(type).isIntOrFloat(); }

static bool isRanked(Type type) {
  return isa<RankedTensorType, MemRefType>(type);
}

static bool hasSizes(Type type) {
  return isRanked(type) && cast<ShapedType>(type).getRank();
}

static void replaceScalar(MutationContext &ctx, Value seed, Type scalar) {
  Type old = scalarOf(seed.getType());
  Chain chain = chainOf(seed, [&](Type type) { return scalarOf(type) == old; });
  retype(chain.getArrayRef(),
         [&](Type type) { return withScalar(type, scalar); });
  rebuildImpliedBodies(ctx.module);
  updateSignatures(ctx.module);
}

bool ChangeElement::appliesTo(Operation *op) {
  return !valuesOf(op, holdsNumbers).empty();
}

LogicalResult ChangeElement::apply(MutationContext &ctx, Operation *op) {
  Value seed = ctx.random.pick(valuesOf(op, holdsNumbers));
  Type old = scalarOf(seed.getType());
  Type scalar = isa<FloatType>(old)
                    ? randomFloatType(ctx.random, *ctx.context())
                    : randomIntegerType(ctx.random, *ctx.context());
  if (scalar == old)
    return failure();
  replaceScalar(ctx, seed, scalar);
  return success();
}

template <typename... Types>
static std::array<Type, sizeof...(Types)> typesOf(MLIRContext *context) {
  return {Types::get(context)...};
}

static bool hasFloats(Type type) { return isa<FloatType>(scalarOf(type)); }

bool ChangeFloatFormat::appliesTo(Operation *op) {
  return !valuesOf(op, hasFloats).empty();
}

/// Unlike ChangeElement, it takes the odd formats as often as the common ones.
LogicalResult ChangeFloatFormat::apply(MutationContext &ctx, Operation *op) {
  Value seed = ctx.random.pick(valuesOf(op, hasFloats));
  Type format = ctx.random.pick(
      typesOf<Float4E2M1FNType, Float6E2M3FNType, Float6E3M2FNType,
              Float8E5M2Type, Float8E4M3Type, Float8E4M3FNType,
              Float8E5M2FNUZType, Float8E4M3FNUZType, Float8E3M4Type,
              Float8E8M0FNUType, BFloat16Type, Float16Type, FloatTF32Type,
              Float32Type, Float64Type, Float80Type, Float128Type>(
          ctx.context()));
  if (format == scalarOf(seed.getType()))
    return failure();
  replaceScalar(ctx, seed, format);
  return success();
}

static bool hasIntegers(Type type) {
  return scalarOf(type).isSignlessIntOrIndex();
}

bool SwapIndexAndInteger::appliesTo(Operation *op) {
  return !valuesOf(op, hasIntegers).empty();
}

LogicalResult SwapIndexAndInteger::apply(MutationContext &ctx, Operation *op) {
  Value seed = ctx.random.pick(valuesOf(op, hasIntegers));
  Type old = scalarOf(seed.getType());
  Type scalar = old.isIndex() ? randomIntegerType(ctx.random, *ctx.context())
                              : IndexType::get(ctx.context());
  replaceScalar(ctx, seed, scalar);
  return success();
}

bool ChangeResult::appliesTo(Operation *op) {
  return op->getNumResults() == 1 && op->getNumOperands() &&
         !op->getNumRegions() && isMovable(op) &&
         holdsNumbers(op->getResultTypes()[0]) &&
         !isa<BaseMemRefType>(op->getResultTypes()[0]);
}

/// A type that a verifier may take to be as good as `type`.
static Type drawLookalike(Random &random, Type type) {
  auto tensor = dyn_cast<RankedTensorType>(type);
  if (scalarOf(type).isSignlessInteger() && random.chance(30))
    return withScalar(type, randomIntegerType(random, *type.getContext()));
  if (!isa<ShapedType>(type))
    return VectorType::isValidElementType(type) ? VectorType::get({1}, type)
                                                : type;
  if (auto vector = dyn_cast<VectorType>(type))
    return vector.getNumElements() == 1 ? vector.getElementType() : type;
  if (!tensor || tensor.getRank() == 0 || random.chance(30))
    return UnrankedTensorType::get(cast<ShapedType>(type).getElementType());
  SmallVector<int64_t> shape(tensor.getShape());
  shape[random.below(shape.size())] = ShapedType::kDynamic;
  return tensorType(shape, tensor.getElementType(), tensor.getEncoding());
}

/// Rules tend to take the type of a result to be the one that is inferred.
LogicalResult ChangeResult::apply(MutationContext &ctx, Operation *op) {
  Value result = op->getResult(0);
  Type type = drawLookalike(ctx.random, result.getType());
  if (type == result.getType())
    return failure();
  replaceByUnknown(result, op);
  result.setType(type);
  return returnValue(result);
}

bool ChangeEncodingOrSpace::appliesTo(Operation *op) {
  return !valuesOf(op, isRanked).empty();
}

LogicalResult ChangeEncodingOrSpace::apply(MutationContext &ctx,
                                           Operation *op) {
  Value seed = ctx.random.pick(valuesOf(op, isRanked));
  Attribute old = encodingOrSpaceOf(seed.getType());
  auto tensor = dyn_cast<RankedTensorType>(seed.getType());
  Attribute chosen;
  if (!old || ctx.random.chance(50))
    chosen = tensor ? randomEncoding(ctx.random, tensor, ctx.options.encodings)
                    : randomMemorySpace(ctx.random, *ctx.context());
  if (chosen == old)
    return failure();
  Chain chain = chainOf(seed, [&](Type type) {
    return encodingOrSpaceOf(type) == old &&
           (tensor ? isa<RankedTensorType>(type) : isa<BaseMemRefType>(type));
  });
  retype(chain.getArrayRef(), [&](Type type) -> Type {
    if (auto ranked = dyn_cast<RankedTensorType>(type))
      return tensorType(ranked.getShape(), ranked.getElementType(), chosen);
    return withEncodingOrSpace(type, chosen);
  });
  updateSignatures(ctx.module);
  return success();
}

bool ChangeShape::appliesTo(Operation *op) {
  return !valuesOf(op, hasSizes).empty();
}

LogicalResult ChangeShape::apply(MutationContext &ctx, Operation *op) {
  Value seed = ctx.random.pick(valuesOf(op, hasSizes));
  ArrayRef<int64_t> old = cast<ShapedType>(seed.getType()).getShape();
  SmallVector<int64_t> shape(old);
  shape[ctx.random.below(shape.size())] =
      ctx.random.chance(45) ? ShapedType::kDynamic
                            : ctx.random.pick<int64_t>({0, 1, 1, 2, 3, 4, 8});
  if (ArrayRef(shape) == old)
    return failure();
  Chain chain = chainOf(seed, [&](Type type) {
    return isRanked(type) && cast<ShapedType>(type).getShape() == old;
  });
  retype(chain.getArrayRef(), [&](Type type) -> Type {
    if (auto tensor = dyn_cast<RankedTensorType>(type))
      return tensorType(shape, tensor.getElementType(), tensor.getEncoding());
    return cast<ShapedType>(type).clone(shape);
  });
  for (Operation *touched : opsTouching(chain.getArrayRef()))
    propagateTypes(touched);
  updateSignatures(ctx.module);
  return success();
}

} // namespace foldfuzz
