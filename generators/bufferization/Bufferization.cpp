// Recipes for `bufferization`: crossings between tensors and memrefs, and the
// lifetimes of buffers.
#include "generators/core/Attributes.h"
#include "generators/core/Indices.h"
#include "generators/core/Operands.h"
#include "generators/core/Regions.h"
#include "generators/core/Shaped.h"
#include "generators/core/Types.h"

#include "mlir/Dialect/Bufferization/IR/Bufferization.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/IR/TypeUtilities.h"

namespace foldfuzz {

/// The type of the value that `value` was converted from by a `Crossing`, most
/// of the time; else null.
template <typename Crossing>
static Type typeBefore(BuildContext &ctx, Value value) {
  auto crossing = value.getDefiningOp<Crossing>();
  return crossing && ctx.chance(55) ? crossing->getOperand(0).getType()
                                    : Type();
}

/// `drawn`, with the rank and the shape of `model`.
static Type shapedAs(ShapedType drawn, Value model) {
  auto type = cast<ShapedType>(model.getType());
  if (!type.hasRank())
    return withoutRank(drawn);
  if (auto tensor = dyn_cast<RankedTensorType>(drawn))
    return tensorType(type.getShape(), tensor.getElementType(),
                      tensor.getEncoding());
  return drawn.clone(type.getShape());
}

static Value toTensor(BuildContext &ctx, Value buffer) {
  Sizes sizes = ctx.concrete.sizes(buffer);
  Type type = typeBefore<bufferization::ToBufferOp>(ctx, buffer);
  if (!type)
    type = shapedAs(drawTensorType(ctx, sizes, getElementTypeOrSelf(buffer)),
                    buffer);
  bool restrict = ctx.chance(25), writable = ctx.chance(25);
  return ctx.emitSized<bufferization::ToTensorOp>(sizes, type, buffer, restrict,
                                                  writable);
}

static Value toBuffer(BuildContext &ctx, Value tensor) {
  Sizes sizes = ctx.concrete.sizes(tensor);
  Type type = typeBefore<bufferization::ToTensorOp>(ctx, tensor);
  if (!type)
    type = shapedAs(drawMemRefType(ctx, sizes, getElementTypeOrSelf(tensor)),
                    tensor);
  return ctx.emitSized<bufferization::ToBufferOp>(sizes, type, tensor,
                                                  ctx.chance(30));
}

/// A tensor whose elements a memref can hold.
static Value someStorableTensor(BuildContext &ctx) {
  Value tensor = someTensor(ctx, {.unranked = true});
  if (BaseMemRefType::isValidElementType(getElementTypeOrSelf(tensor)))
    return tensor;
  return tensorOfSizes(ctx, drawElementType(ctx), ctx.concrete.sizes(tensor));
}

static void useBuffer(BuildContext &ctx) {
  growOneOf(ctx, {"memref.load", "memref.load", "memref.store", "memref.dim"});
}

static void buildToTensor(BuildContext &ctx) {
  Value buffer = someMemRef(ctx, {.unranked = true});
  if (!TensorType::isValidElementType(getElementTypeOrSelf(buffer)))
    buffer = memRefOfSizes(ctx, drawElementType(ctx), {2});
  Value tensor = toTensor(ctx, buffer);
  if (ctx.chance(20))
    useBuffer(ctx);
  if (ctx.chance(45))
    toBuffer(ctx, tensor);
  else if (ctx.chance(60))
    growOneOf(ctx, {"tensor.dim", "tensor.dim", "tensor.extract"});
}

static void buildToBuffer(BuildContext &ctx) {
  Value buffer = toBuffer(ctx, someStorableTensor(ctx));
  while (ctx.chance(50))
    useBuffer(ctx);
  if (ctx.chance(35))
    toTensor(ctx, buffer);
}

static void buildAllocTensor(BuildContext &ctx) {
  Value original = ctx.chance(30) ? someTensor(ctx) : Value();
  Sizes sizes = original ? ctx.concrete.sizes(original) : drawSizes(ctx);
  auto type = original ? cast<RankedTensorType>(original.getType())
                       : drawTensorType(ctx, sizes);
  SmallVector<Value> operands;
  if (!original)
    operands = dynamicSizes(ctx, type.getShape(), sizes);
  Value hint =
      ctx.chance(15) ? indexOperand(ctx, elementCount(sizes)) : Value();
  Attribute space = ctx.chance(ctx.policy.spaced)
                        ? randomMemorySpace(ctx.random, *ctx.context())
                        : Attribute();
  ctx.emitSized<bufferization::AllocTensorOp>(sizes, type, operands, original,
                                              hint, space);
  if (ctx.chance(45))
    growOneOf(ctx, {"tensor.dim"});
}

static void buildMaterialization(BuildContext &ctx) {
  Value source = someStorableTensor(ctx);
  Sizes sizes = ctx.concrete.sizes(source);
  if (ctx.chance(50)) {
    ctx.emitSized<bufferization::MaterializeInDestinationOp>(
        sizes, source, valueLike(ctx, source));
    return;
  }
  Type type = shapedAs(drawMemRefType(ctx, sizes, getElementTypeOrSelf(source)),
                       source);
  Value buffer = valueOfType(ctx, type, sizes);
  ctx.create<bufferization::MaterializeInDestinationOp>(
      Type(), source, buffer, ctx.chance(25), /*writable=*/true);
}

/// A new buffer, which the program may free.
static Value allocation(BuildContext &ctx) {
  Sizes sizes = drawSizes(ctx);
  MemRefType type = drawPlainMemRefType(ctx, sizes);
  if (ctx.chance(25))
    return ctx.emitSized<bufferization::CloneOp>(sizes,
                                                 valueOfType(ctx, type, sizes));
  Value buffer = ctx.emitSized<memref::AllocOp>(
      sizes, type, dynamicSizes(ctx, type.getShape(), sizes));
  if (ctx.chance(55))
    growOneOf(ctx, {"memref.store"});
  return buffer;
}

/// Frees a buffer, at times only under a condition.
static void release(BuildContext &ctx, Value buffer) {
  if (ctx.chance(70)) {
    ctx.create<memref::DeallocOp>(buffer);
  } else {
    auto guard =
        ctx.create<scf::IfOp>(condition(ctx), /*withElseRegion=*/false);
    BlockScope scope(ctx, guard.thenBlock());
    ctx.create<memref::DeallocOp>(buffer);
  }
  withdrawBuffer(ctx, buffer);
}

/// A clone, uses of both buffers, and the end of either one's life.
static void buildClone(BuildContext &ctx) {
  bool owned = ctx.chance(50);
  Value source = owned ? allocation(ctx) : someMemRef(ctx, {.unranked = true});
  Value input = owned && ctx.chance(ctx.policy.cast)
                    ? castTo(ctx, source, drawCastType(ctx, source, 0, 70))
                    : source;
  Type type = isa<MemRefType>(input.getType()) && ctx.chance(20)
                  ? drawCastType(ctx, input, 30, 50)
                  : input.getType();
  if (owned && ctx.chance(ctx.policy.illegal))
    release(ctx, source);
  Value clone = ctx.emitSized<bufferization::CloneOp>(ctx.concrete.sizes(input),
                                                      type, input);
  while (ctx.chance(55))
    useBuffer(ctx);
  if (owned && ctx.chance(55)) {
    release(ctx, source);
    while (ctx.chance(35))
      useBuffer(ctx);
  }
  if (ctx.chance(owned ? 35 : 70))
    release(ctx, clone);
}

static void buildDealloc(BuildContext &ctx) {
  SmallVector<Value> buffers, freed, conditions, retained;
  for (int count = ctx.random.pick({0, 1, 1, 2, 2, 3}); count; --count) {
    if (!freed.empty() && ctx.chance(35)) {
      freed.push_back(ctx.random.pick(freed));
    } else {
      buffers.push_back(allocation(ctx));
      freed.push_back(
          ctx.chance(25)
              ? ctx.create<memref::ExtractStridedMetadataOp>(buffers.back())
                    .getBaseBuffer()
              : buffers.back());
    }
    conditions.push_back(condition(ctx));
  }
  for (int count = ctx.random.pick({0, 0, 1, 1, 2, 3}); count; --count)
    retained.push_back(!retained.empty() && ctx.chance(40)
                           ? ctx.random.pick(retained)
                           : someMemRef(ctx, {.unranked = true}));
  ctx.emit<bufferization::DeallocOp>(freed, conditions, retained);
  for (Value buffer : buffers)
    if (!llvm::is_contained(retained, buffer))
      withdrawBuffer(ctx, buffer);
}

void registerBufferizationRecipes(RecipeTable &table) {
  table.add({
      {"bufferization.to_tensor", 10, buildToTensor},
      {"bufferization.to_buffer", 12, buildToBuffer},
      {"bufferization.alloc_tensor", 7, buildAllocTensor},
      {"bufferization.materialize", 2, buildMaterialization},
      {"bufferization.clone", 7, buildClone},
      {"bufferization.dealloc", 10, buildDealloc},
  });
}

} // namespace foldfuzz
