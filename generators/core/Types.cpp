#include "generators/core/Types.h"

#include "generators/core/Attributes.h"

namespace foldfuzz {

bool isAmong(Type type, Scalars scalars) {
  return ((scalars & Integers) && type.isSignlessInteger() &&
          !type.isInteger(0)) ||
         ((scalars & Indices) && type.isIndex()) ||
         ((scalars & Floats) && isa<FloatType>(type));
}

Type drawScalarType(BuildContext &ctx, Scalars scalars) {
  if (scalars == Indices || ((scalars & Indices) && ctx.chance(22)))
    return ctx.builder.getIndexType();
  if (!(scalars & Integers) || ((scalars & Floats) && ctx.chance(30)))
    return ctx.random.pick(ctx.policy.floats);
  return ctx.random.pick(ctx.policy.integers);
}

Type drawElementType(BuildContext &ctx) {
  return ctx.random.pick(ctx.policy.elements);
}

int64_t drawSize(BuildContext &ctx) {
  if (ctx.chance(ctx.policy.empty))
    return 0;
  return ctx.chance(ctx.policy.unit)
             ? 1
             : ctx.random.between(2, ctx.policy.maxSize);
}

Sizes drawSizes(BuildContext &ctx, unsigned minRank) {
  unsigned most = ctx.policy.maxRank;
  unsigned rank = ctx.chance(5)    ? 0
                  : ctx.chance(50) ? most
                                   : ctx.random.between(1, most);
  Sizes sizes(std::max(rank, minRank));
  for (int64_t &size : sizes)
    size = drawSize(ctx);
  return sizes;
}

/// `number`, or with the given chance the mark of a dynamic one.
static int64_t hide(BuildContext &ctx, int64_t number, unsigned chance) {
  return ctx.chance(chance) ? ShapedType::kDynamic : number;
}

Sizes drawShape(BuildContext &ctx, ArrayRef<int64_t> sizes) {
  Sizes shape;
  for (int64_t size : sizes)
    shape.push_back(hide(ctx, size, ctx.policy.dynamic));
  return shape;
}

static Attribute drawEncoding(BuildContext &ctx, ArrayRef<int64_t> shape,
                              Type element) {
  if (!ctx.chance(ctx.policy.encoded))
    return {};
  return randomEncoding(ctx.random, RankedTensorType::get(shape, element),
                        ctx.policy.extraEncodings);
}

RankedTensorType drawTensorType(BuildContext &ctx, ArrayRef<int64_t> sizes,
                                Type element) {
  if (!element)
    element = drawElementType(ctx);
  Sizes shape = drawShape(ctx, sizes);
  return RankedTensorType::get(shape, element,
                               drawEncoding(ctx, shape, element));
}

MemRefType drawPlainMemRefType(BuildContext &ctx, ArrayRef<int64_t> sizes,
                               Type element) {
  if (!element)
    element = drawElementType(ctx);
  Attribute space;
  if (ctx.chance(ctx.policy.spaced))
    space = randomMemorySpace(ctx.random, *ctx.context());
  return MemRefType::get(drawShape(ctx, sizes), element,
                         MemRefLayoutAttrInterface(), space);
}

MemRefType drawMemRefType(BuildContext &ctx, ArrayRef<int64_t> sizes,
                          Type element) {
  MemRefType type = drawPlainMemRefType(ctx, sizes, element);
  if (!ctx.chance(ctx.policy.strided))
    return type;
  // The strides of a buffer that may be padded, spread out or column-major.
  Sizes whole(sizes);
  bool padded = ctx.chance(30), reversed = ctx.chance(15);
  for (int64_t &size : whole)
    size += padded ? ctx.random.between(0, 2) : 0;
  if (reversed)
    std::reverse(whole.begin(), whole.end());
  Sizes strides = rowMajorStrides(whole);
  if (reversed)
    std::reverse(strides.begin(), strides.end());
  int64_t spread = ctx.chance(15) ? 2 : 1;
  unsigned dynamic = ctx.random.pick({0, 40, 100});
  for (int64_t &stride : strides)
    stride = hide(ctx, elementCount({stride, spread}), dynamic);
  int64_t offset = ctx.random.pick({0, 0, 1, 5});
  auto layout =
      StridedLayoutAttr::get(ctx.context(), hide(ctx, offset, 50), strides);
  if (!sizes.empty() && ctx.chance(6))
    return MemRefType::Builder(type).setLayout(
        AffineMapAttr::get(layout.getAffineMap()));
  return MemRefType::Builder(type).setLayout(layout);
}

VectorType drawVectorType(BuildContext &ctx, Type element) {
  Sizes shape(ctx.random.pick({0, 1, 1, 1, 1, 1, 2, 2}));
  for (int64_t &size : shape)
    size = ctx.random.between(1, 4);
  SmallVector<bool> scalable(shape.size());
  if (!shape.empty())
    scalable.back() = ctx.chance(8);
  return VectorType::get(shape, element, scalable);
}

RankedTensorType reshapedType(BuildContext &ctx, TensorType model,
                              ArrayRef<int64_t> shape) {
  Type element = model.getElementType();
  auto ranked = dyn_cast<RankedTensorType>(model);
  return tensorType(shape, element,
                    ranked && ctx.chance(94)
                        ? ranked.getEncoding()
                        : drawEncoding(ctx, shape, element));
}

Type withElement(Type type, Type element) {
  auto shaped = dyn_cast<ShapedType>(type);
  return shaped ? shaped.clone(element) : element;
}

StringRef dialectOf(Type shaped) {
  return isa<TensorType>(shaped) ? "tensor" : "memref";
}

Sizes rowMajorStrides(ArrayRef<int64_t> sizes) {
  Sizes strides(sizes.size(), 1);
  for (size_t i = sizes.size(); i > 1; --i)
    strides[i - 2] =
        elementCount({strides[i - 1], std::max<int64_t>(sizes[i - 1], 1)});
  return strides;
}

} // namespace foldfuzz
