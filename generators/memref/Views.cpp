// Recipes that make another view of a buffer, or ask about one.
#include "generators/core/Attributes.h"
#include "generators/core/Indices.h"
#include "generators/core/Operands.h"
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
static MemRefType maybePlain(Site &site, MemRefType type) {
  MemRefType plain = MemRefType::Builder(type).setLayout({});
  return plain.getStridesAndOffset() == type.getStridesAndOffset() &&
                 ShapedType::isStaticShape(type.getStridesAndOffset().first) &&
                 site.chance(60)
             ? plain
             : type;
}

static void buildDim(Site &site) {
  emitShapeQuery(
      site, someMemRef(site, {.minRank = site.chance(60), .unranked = true}));
}

static void buildCast(Site &site) {
  emitAnyCast(site, someMemRef(site, {.unranked = true}));
}

/// Of the unit dimensions that share a stride, the verifier takes the first
/// ones to be dropped. Moves the drops there, unless the strides come out the
/// same.
static void agreeWithVerifier(Slice &slice, ArrayRef<int64_t> strides) {
  Slice assumed = slice;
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

static void buildSubView(Site &site) {
  Value source = someMemRef(site, {.minRank = drawSlicedRank(site)});
  Slice slice = drawSlice(site, source);
  auto [strides, offset] = memref::SubViewOp::inferResultType(
                               typeOf(source), shapeOf(slice.offsets),
                               shapeOf(slice.sizes), shapeOf(slice.strides))
                               .getStridesAndOffset();
  agreeWithVerifier(slice, strides);
  MemRefType type = maybePlain(
      site, stridedType(source, slice.shape(), offset, slice.kept(strides)));
  site.emitSized<memref::SubViewOp>(slice.kept(slice.extents), type, source,
                                    slice.offsets, slice.sizes, slice.strides);
}

static void reinterpret(Site &site, Value source, ArrayRef<int64_t> extents,
                        OpFoldResult offset, ArrayRef<OpFoldResult> sizes,
                        ArrayRef<OpFoldResult> strides) {
  // The type may say less than the operands do.
  unsigned hide = site.chance(15) ? 50 : 0;
  auto declare = [&](ArrayRef<OpFoldResult> mixed) {
    Sizes declared = shapeOf(mixed);
    for (int64_t &entry : declared)
      entry = site.chance(hide) ? ShapedType::kDynamic : entry;
    return declared;
  };
  Sizes shape = declare(sizes), steps = declare(strides),
        start = declare(offset);
  site.emitSized<memref::ReinterpretCastOp>(
      extents, maybePlain(site, stridedType(source, shape, start[0], steps)),
      source, offset, sizes, strides);
}

static void buildReinterpretCast(Site &site) {
  Value source = someMemRef(site, {.unranked = true});
  Sizes extents = drawRearrangement(site, site.witness.sizes(source));
  Sizes steps = rowMajorStrides(extents);
  int64_t start = 0;
  if (!extents.empty() && extents[0] > 1 && site.chance(45)) {
    --extents[0];
    start = site.random.between(0, steps[0]);
  }
  if (site.chance(15)) {
    std::reverse(extents.begin(), extents.end());
    std::reverse(steps.begin(), steps.end());
  }
  OpFoldResult offset = mixedIndex(site, start);
  SmallVector<OpFoldResult> sizes = mixedIndices(site, extents);
  reinterpret(site, source, extents, offset, sizes, mixedIndices(site, steps));
}

/// Takes a view apart and, more often than not, puts it together again.
static void buildMetadata(Site &site) {
  Value source = someMemRef(site);
  Sizes extents = site.witness.sizes(source);
  auto parts = site.create<memref::ExtractStridedMetadataOp>(source);
  for (auto [size, extent] : llvm::zip(parts.getSizes(), extents))
    site.witness.setNumber(size, extent);
  if (site.chance(35))
    return site.offer(parts->getResults().drop_front());

  auto [steps, start] = typeOf(source).getStridesAndOffset();
  unsigned changed = site.random.pick({0, 0, 25});
  auto restate = [&](ValueRange values, ArrayRef<int64_t> declared) {
    SmallVector<OpFoldResult> mixed;
    for (auto [value, number] : llvm::zip(values, declared))
      mixed.push_back(site.chance(changed) ? mixedIndex(site, 1)
                      : number >= 0 && site.chance(50)
                          ? mixedIndex(site, number)
                          : value);
    return mixed;
  };
  OpFoldResult offset = restate(parts.getOffset(), start)[0];
  SmallVector<OpFoldResult> sizes =
      restate(parts.getSizes(), typeOf(source).getShape());
  reinterpret(site, parts.getBaseBuffer(), extents, offset, sizes,
              restate(parts.getStrides(), steps));
}

static void buildExpand(Site &site) {
  Value source;
  if (site.chance(20)) {
    Sizes sizes = drawCompositeSizes(site);
    source = memRefOfSizes(site, drawElementType(site), sizes);
  } else {
    source = someMemRef(site);
  }
  auto [groups, shape, sizes] = drawExpansion(site, source);
  site.emitSized<memref::ExpandShapeOp>(
      sizes,
      *memref::ExpandShapeOp::computeExpandedType(typeOf(source), shape,
                                                  groups),
      source, groups, mixedSizes(site, shape, sizes));
}

static void buildCollapse(Site &site) {
  Value source = someMemRef(site, {.minRank = site.chance(90) ? 2u : 0u,
                                   .identity = site.chance(30)});
  auto [groups, shape, sizes] = drawCollapse(site, source);
  MemRefType type = typeOf(source);
  // The verifier accepts any groups where it cannot see the strides.
  if (!memref::CollapseShapeOp::isGuaranteedCollapsible(type, groups)) {
    MemRefType hidden =
        stridedType(source, type.getShape(), type.getStridesAndOffset().second,
                    Sizes(type.getRank(), ShapedType::kDynamic));
    if (hidden != type)
      source = castTo(site, source, hidden);
  }
  // MLIR infers a static size for a dynamic group with a zero, and rejects it.
  type = memref::CollapseShapeOp::computeCollapsedType(typeOf(source), groups);
  site.emitSized<memref::CollapseShapeOp>(sizes, type.clone(shape), source,
                                          groups);
}

static void buildRegroup(Site &site) {
  regroup(site, buildExpand, buildCollapse);
}

static void buildReshape(Site &site) {
  Value source = someMemRef(site, {.unranked = true, .identity = true});
  Sizes sizes = drawRearrangement(site, site.witness.sizes(source));
  auto shapeType = MemRefType::get(
      {std::ssize(sizes)}, site.chance(75) ? site.builder.getIndexType()
                                           : Type(site.builder.getI32Type()));
  Value shape;
  if (site.chance(50)) {
    shape = newArgument(site, shapeType);
  } else {
    shape = site.create<memref::AllocaOp>(shapeType);
    for (auto [i, size] : llvm::enumerate(sizes)) {
      Value entry = numberOperand(site, shapeType.getElementType(), size);
      site.create<memref::StoreOp>(
          entry, shape, constantInt(site, site.builder.getIndexType(), i));
    }
  }
  // What is read from the shape later must not be taken for the result's size.
  if (site.chance(40))
    site.offer(shape);
  ShapedType type = withoutRank(cast<ShapedType>(source.getType()))
                        .clone(drawShape(site, sizes));
  if (site.chance(site.policy.unranked)) {
    type = withoutRank(type);
    if (site.chance(50))
      shape = castTo(site, shape, shapeType.clone(ShapedType::kDynamic));
  }
  site.emitSized<memref::ReshapeOp>(sizes, Type(type), source, shape);
}

static void buildTranspose(Site &site) {
  Value source = someMemRef(site, {.minRank = site.chance(85) ? 2u : 1u});
  Sizes before = site.witness.sizes(source), sizes;
  auto order = llvm::to_vector(llvm::seq<unsigned>(before.size()));
  site.random.shuffle(order);
  for (unsigned from : order)
    sizes.push_back(before[from]);
  site.emitSized<memref::TransposeOp>(
      sizes, source,
      AffineMapAttr::get(AffineMap::getPermutationMap(order, site.context())));
}

static void buildView(Site &site) {
  constexpr int64_t widestElement = 16;
  Sizes sizes = drawSizes(site);
  Type element = site.chance(30) ? site.builder.getI8Type()
                                 : drawScalarType(site, Integers | Floats);
  MemRefType type = drawPlainMemRefType(site, sizes, element);
  int64_t shift = site.random.pick({0, 0, 1, 2}) * widestElement;
  Sizes bytes{shift +
              elementCount(sizes) * (element.isInteger(8) ? 1 : widestElement)};
  auto raw = cast<MemRefType>(
      type.clone(drawShape(site, bytes), site.builder.getI8Type()));
  Value source =
      site.chance(35)
          ? site.emitSized<memref::AllocOp>(
                bytes, raw, dynamicSizes(site, raw.getShape(), bytes))
          : shapedOfType(site, raw, bytes);
  if (site.chance(site.policy.cast))
    source = castTo(site, source, raw.clone({ShapedType::kDynamic}));
  Value offset = indexOperand(site, shift);
  site.emitSized<memref::ViewOp>(sizes, type, source, offset,
                                 dynamicSizes(site, type.getShape(), sizes));
}

static void buildSpaceCast(Site &site) {
  Value source = someMemRef(site, {.unranked = true});
  Attribute space;
  if (site.chance(60))
    space = randomMemorySpace(site.random, *site.context());
  Type type;
  if (auto ranked = dyn_cast<MemRefType>(source.getType()))
    type = MemRefType(MemRefType::Builder(ranked).setMemorySpace(space));
  else
    type = UnrankedMemRefType::get(
        cast<ShapedType>(source.getType()).getElementType(), space);
  site.emitSized<memref::MemorySpaceCastOp>(site.witness.sizes(source), type,
                                            source);
}

static void buildAssumeAlignment(Site &site) {
  Value source = someMemRef(site);
  site.emitSized<memref::AssumeAlignmentOp>(site.witness.sizes(source), source,
                                            site.random.pick({1u, 1u, 16u}));
}

void registerMemRefViewRecipes(RecipeTable &table) {
  table.add({
      {"memref.dim", 13, buildDim, Recipe::Probe},
      {"memref.cast", 12, buildCast, Recipe::Probe},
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
  });
}

} // namespace foldfuzz
