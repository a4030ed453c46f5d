// Recipes that make another view of a buffer, or ask about one.
#include "generators/core/Attributes.h"
#include "generators/core/Indices.h"
#include "generators/core/Operands.h"
#include "generators/core/Regions.h"
#include "generators/core/Reshapes.h"
#include "generators/core/Shaped.h"
#include "generators/core/Slices.h"
#include "generators/core/Types.h"
#include "generators/memref/MemRef.h"

#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Utils/StaticValueUtils.h"

namespace foldfuzz {

static MemRefType typeOf(Value ranked) {
  return cast<MemRefType>(ranked.getType());
}

static MemRefType stridedType(Value model, ArrayRef<int64_t> shape,
                              int64_t offset, ArrayRef<int64_t> strides) {
  auto type = cast<BaseMemRefType>(model.getType());
  return MemRefType::get(
      shape, type.getElementType(),
      StridedLayoutAttr::get(type.getContext(), offset, strides),
      type.getMemorySpace());
}

/// `type`, or often its twin with the identity layout if that means the same.
static MemRefType maybePlain(BuildContext &ctx, MemRefType type) {
  MemRefType plain = MemRefType::Builder(type).setLayout({});
  return plain.getStridesAndOffset() == type.getStridesAndOffset() &&
                 ShapedType::isStaticShape(type.getStridesAndOffset().first) &&
                 ctx.chance(60)
             ? plain
             : type;
}

static void buildDim(BuildContext &ctx) {
  emitShapeQuery(
      ctx, someMemRef(ctx, {.minRank = ctx.chance(60), .unranked = true}));
}

static void buildCast(BuildContext &ctx) {
  emitAnyCast(ctx, someMemRef(ctx, {.unranked = true}));
}

/// Of the unit dimensions that share a stride, the verifier takes the first
/// ones to be dropped. Moves the drops there, unless the strides come out the
/// same.
static void agreeWithVerifier(DrawnSlice &slice, ArrayRef<int64_t> strides) {
  DrawnSlice assumed = slice;
  Sizes shape = shapeOf(slice.sizes);
  for (unsigned late : slice.dropped.set_bits())
    for (unsigned early = 0; early < late; ++early)
      if (shape[early] == 1 && strides[early] == strides[late] &&
          !assumed.dropped[early]) {
        assumed.dropped.set(early).reset(late);
        break;
      }
  if (assumed.kept(strides) != slice.kept(strides))
    slice = assumed;
}

static void buildSubView(BuildContext &ctx) {
  Value source = someMemRef(ctx, {.minRank = drawSlicedRank(ctx)});
  DrawnSlice slice = drawSlice(ctx, source);
  auto [strides, offset] = memref::SubViewOp::inferResultType(
                               typeOf(source), shapeOf(slice.offsets),
                               shapeOf(slice.sizes), shapeOf(slice.strides))
                               .getStridesAndOffset();
  agreeWithVerifier(slice, strides);
  MemRefType type = maybePlain(
      ctx, stridedType(source, slice.shape(), offset, slice.kept(strides)));
  ctx.emitSized<memref::SubViewOp>(slice.kept(slice.extents), type, source,
                                   slice.offsets, slice.sizes, slice.strides);
}

static void reinterpret(BuildContext &ctx, Value source,
                        ArrayRef<int64_t> extents, OpFoldResult offset,
                        ArrayRef<OpFoldResult> sizes,
                        ArrayRef<OpFoldResult> strides) {
  // The type may say less than the operands do.
  unsigned hide = ctx.chance(15) ? 50 : 0;
  auto declare = [&](ArrayRef<OpFoldResult> mixed) {
    Sizes declared = shapeOf(mixed);
    for (int64_t &entry : declared)
      entry = ctx.chance(hide) ? ShapedType::kDynamic : entry;
    return declared;
  };
  Sizes shape = declare(sizes), steps = declare(strides),
        start = declare(offset);
  ctx.emitSized<memref::ReinterpretCastOp>(
      extents, maybePlain(ctx, stridedType(source, shape, start[0], steps)),
      source, offset, sizes, strides);
}

static void buildReinterpretCast(BuildContext &ctx) {
  Value source = someMemRef(ctx, {.unranked = true});
  Sizes extents = drawRearrangement(ctx, ctx.concrete.sizes(source));
  Sizes steps = rowMajorStrides(extents);
  int64_t start = 0;
  if (!extents.empty() && extents[0] > 1 && ctx.chance(45)) {
    --extents[0];
    start = ctx.random.between(0, steps[0]);
  }
  if (ctx.chance(15)) {
    std::reverse(extents.begin(), extents.end());
    std::reverse(steps.begin(), steps.end());
  }
  OpFoldResult offset = mixedIndex(ctx, start);
  SmallVector<OpFoldResult> sizes = mixedIndices(ctx, extents);
  reinterpret(ctx, source, extents, offset, sizes, mixedIndices(ctx, steps));
}

/// Takes a view apart and, more often than not, puts it together again.
static void buildMetadata(BuildContext &ctx) {
  Value source = someMemRef(ctx);
  Sizes extents = ctx.concrete.sizes(source);
  auto parts = ctx.create<memref::ExtractStridedMetadataOp>(source);
  for (auto [size, extent] : llvm::zip(parts.getSizes(), extents))
    ctx.concrete.setNumber(size, extent);
  if (ctx.chance(35))
    return ctx.offer(parts->getResults().drop_front());

  auto [steps, start] = typeOf(source).getStridesAndOffset();
  unsigned changed = ctx.random.pick({0, 0, 25});
  auto restate = [&](ValueRange values, ArrayRef<int64_t> declared) {
    SmallVector<OpFoldResult> mixed;
    for (auto [value, number] : llvm::zip(values, declared))
      mixed.push_back(ctx.chance(changed)             ? mixedIndex(ctx, 1)
                      : number >= 0 && ctx.chance(50) ? mixedIndex(ctx, number)
                                                      : value);
    return mixed;
  };
  OpFoldResult offset = restate(parts.getOffset(), start)[0];
  SmallVector<OpFoldResult> sizes =
      restate(parts.getSizes(), typeOf(source).getShape());
  reinterpret(ctx, parts.getBaseBuffer(), extents, offset, sizes,
              restate(parts.getStrides(), steps));
}

static void buildExpand(BuildContext &ctx) {
  Value source;
  if (ctx.chance(20)) {
    Sizes sizes = drawCompositeSizes(ctx);
    source = memRefOfSizes(ctx, drawElementType(ctx), sizes);
  } else {
    source = someMemRef(ctx);
  }
  auto [groups, shape, sizes] = drawExpansion(ctx, source);
  ctx.emitSized<memref::ExpandShapeOp>(
      sizes,
      *memref::ExpandShapeOp::computeExpandedType(typeOf(source), shape,
                                                  groups),
      source, groups, mixedSizes(ctx, shape, sizes));
}

static void buildCollapse(BuildContext &ctx) {
  Value source = someMemRef(
      ctx, {.minRank = ctx.chance(90) ? 2u : 0u, .identity = ctx.chance(30)});
  auto [groups, shape, sizes] = drawCollapse(ctx, source);
  MemRefType type = typeOf(source);
  // The verifier accepts any groups where it cannot see the strides.
  if (!memref::CollapseShapeOp::isGuaranteedCollapsible(type, groups)) {
    MemRefType hidden =
        stridedType(source, type.getShape(), type.getStridesAndOffset().second,
                    Sizes(type.getRank(), ShapedType::kDynamic));
    if (hidden != type)
      source = castTo(ctx, source, hidden);
  }
  // MLIR infers a static size for a dynamic group with a zero, and rejects it.
  type = memref::CollapseShapeOp::computeCollapsedType(typeOf(source), groups);
  ctx.emitSized<memref::CollapseShapeOp>(sizes, type.clone(shape), source,
                                         groups);
}

static void buildRegroup(BuildContext &ctx) {
  regroup(ctx, buildExpand, buildCollapse);
}

static void buildReshape(BuildContext &ctx) {
  Value source = someMemRef(ctx, {.unranked = true, .identity = true});
  Sizes sizes = drawRearrangement(ctx, ctx.concrete.sizes(source));
  auto shapeType = MemRefType::get(
      {std::ssize(sizes)}, ctx.chance(75) ? ctx.builder.getIndexType()
                                          : Type(ctx.builder.getI32Type()));
  Value shape;
  if (ctx.chance(50)) {
    shape = newArgument(ctx, shapeType);
  } else {
    shape = ctx.create<memref::AllocaOp>(shapeType);
    for (auto [i, size] : llvm::enumerate(sizes)) {
      Value entry = numberOperand(ctx, shapeType.getElementType(), size);
      ctx.create<memref::StoreOp>(
          entry, shape, constantInt(ctx, ctx.builder.getIndexType(), i));
    }
  }
  // What is read from the shape later must not be taken for the result's size.
  if (ctx.chance(40))
    ctx.offer(shape);
  ShapedType type = withoutRank(cast<ShapedType>(source.getType()))
                        .clone(drawShape(ctx, sizes));
  if (ctx.chance(ctx.policy.unranked)) {
    type = withoutRank(type);
    if (ctx.chance(50))
      shape = castTo(ctx, shape, shapeType.clone(ShapedType::kDynamic));
  }
  ctx.emitSized<memref::ReshapeOp>(sizes, Type(type), source, shape);
}

static void buildTranspose(BuildContext &ctx) {
  Value source = someMemRef(ctx, {.minRank = ctx.chance(85) ? 2u : 1u});
  Sizes before = ctx.concrete.sizes(source), sizes;
  auto order = llvm::to_vector(llvm::seq<unsigned>(before.size()));
  ctx.random.shuffle(order);
  for (unsigned from : order)
    sizes.push_back(before[from]);
  ctx.emitSized<memref::TransposeOp>(
      sizes, source,
      AffineMapAttr::get(AffineMap::getPermutationMap(order, ctx.context())));
}

static void buildView(BuildContext &ctx) {
  constexpr int64_t widestElement = 16;
  Sizes sizes = drawSizes(ctx);
  Type element = ctx.chance(30) ? ctx.builder.getI8Type()
                                : drawScalarType(ctx, Integers | Floats);
  MemRefType type = drawPlainMemRefType(ctx, sizes, element);
  int64_t shift = ctx.random.pick({0, 0, 1, 2}) * widestElement;
  Sizes bytes{shift +
              elementCount(sizes) * (element.isInteger(8) ? 1 : widestElement)};
  auto raw =
      MemRefType::get(drawShape(ctx, bytes), ctx.builder.getI8Type(),
                      MemRefLayoutAttrInterface(), type.getMemorySpace());
  Value source = ctx.chance(35)
                     ? ctx.emitSized<memref::AllocOp>(
                           bytes, raw, dynamicSizes(ctx, raw.getShape(), bytes))
                     : shapedOfType(ctx, raw, bytes);
  if (ctx.chance(ctx.policy.cast))
    source = castTo(ctx, source, raw.clone({ShapedType::kDynamic}));
  Value offset = indexOperand(ctx, shift);
  ctx.emitSized<memref::ViewOp>(sizes, type, source, offset,
                                dynamicSizes(ctx, type.getShape(), sizes));
}

static void buildSpaceCast(BuildContext &ctx) {
  Value source = someMemRef(ctx, {.unranked = true});
  Attribute space;
  if (ctx.chance(60))
    space = randomMemorySpace(ctx.random, *ctx.context());
  Type type;
  if (auto ranked = dyn_cast<MemRefType>(source.getType()))
    type = MemRefType(MemRefType::Builder(ranked).setMemorySpace(space));
  else
    type = UnrankedMemRefType::get(
        cast<ShapedType>(source.getType()).getElementType(), space);
  ctx.emitSized<memref::MemorySpaceCastOp>(ctx.concrete.sizes(source), type,
                                           source);
}

static void buildAssumeAlignment(BuildContext &ctx) {
  Value source = someMemRef(ctx);
  ctx.emitSized<memref::AssumeAlignmentOp>(ctx.concrete.sizes(source), source,
                                           ctx.random.pick({1u, 1u, 16u}));
}

/// A view, or a view of a view, and then an access to it.
static void buildAccessThroughView(BuildContext &ctx) {
  do
    ctx.random.pick({buildSubView, buildSubView, buildExpand, buildCollapse})(
        ctx);
  while (ctx.chance(20));
  growOneOf(ctx, {"memref.load", "memref.store", "memref.dim", "affine.access",
                  "memref.extract_strided_metadata", "vector.load",
                  "vector.load", "vector.maskedload", "vector.transfer"});
}

void registerMemRefViewRecipes(RecipeTable &table) {
  table.add({
      {"memref.dim", 13, buildDim, Recipe::Consumer},
      {"memref.cast", 12, buildCast, Recipe::Consumer},
      {"memref.subview", 22, buildSubView},
      {"memref.reinterpret_cast", 13, buildReinterpretCast},
      {"memref.extract_strided_metadata", 7, buildMetadata},
      {"memref.expand_shape", 7, buildExpand},
      {"memref.collapse_shape", 7, buildCollapse},
      {"memref.regroup", 8, buildRegroup},
      {"memref.reshape", 4, buildReshape},
      {"memref.transpose", 5, buildTranspose},
      {"memref.view", 4, buildView},
      {"memref.memory_space_cast", 3, buildSpaceCast},
      {"memref.assume_alignment", 2, buildAssumeAlignment},
      {"memref.through-view", 0, buildAccessThroughView},
  });
}

} // namespace foldfuzz
