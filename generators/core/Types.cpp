#include "generators/core/Types.h"

#include "generators/core/Attributes.h"

#include "llvm/Support/MathExtras.h"

namespace foldfuzz {

bool isAmong(Type type, Scalars scalars) {
  return ((scalars & Integers) && type.isSignlessInteger() &&
          !type.isInteger(0)) ||
         ((scalars & Indices) && type.isIndex()) ||
         ((scalars & Floats) && isa<FloatType>(type));
}

Type drawScalarType(Site &site, Scalars scalars) {
  if (scalars == Indices || ((scalars & Indices) && site.chance(22)))
    return site.builder.getIndexType();
  if (!(scalars & Integers) || ((scalars & Floats) && site.chance(30)))
    return site.random.pick(site.policy.floats);
  return site.random.pick(site.policy.integers);
}

Type drawElementType(Site &site) {
  return site.random.pick(site.policy.elements);
}

int64_t drawSize(Site &site) {
  if (site.chance(site.policy.empty))
    return 0;
  return site.chance(site.policy.unit)
             ? 1
             : site.random.between(2, site.policy.maxSize);
}

Sizes drawSizes(Site &site, unsigned minRank) {
  unsigned most = site.policy.maxRank;
  unsigned rank = site.chance(5)    ? 0
                  : site.chance(50) ? most
                                    : site.random.between(1, most);
  Sizes sizes(std::max(rank, minRank));
  for (int64_t &size : sizes)
    size = drawSize(site);
  return sizes;
}

/// `number`, or with the given chance the mark of a dynamic one.
static int64_t hide(Site &site, int64_t number, unsigned chance) {
  return site.chance(chance) ? ShapedType::kDynamic : number;
}

Sizes drawShape(Site &site, ArrayRef<int64_t> sizes) {
  Sizes shape;
  for (int64_t size : sizes)
    shape.push_back(hide(site, size, site.policy.dynamic));
  return shape;
}

static Attribute drawEncoding(Site &site, ArrayRef<int64_t> shape,
                              Type element) {
  if (!site.chance(site.policy.encoded))
    return {};
  return randomEncoding(site.random, RankedTensorType::get(shape, element),
                        site.policy.extraEncodings);
}

RankedTensorType drawTensorType(Site &site, ArrayRef<int64_t> sizes,
                                Type element) {
  if (!element)
    element = drawElementType(site);
  Sizes shape = drawShape(site, sizes);
  return RankedTensorType::get(shape, element,
                               drawEncoding(site, shape, element));
}

MemRefType drawPlainMemRefType(Site &site, ArrayRef<int64_t> sizes,
                               Type element) {
  if (!element)
    element = drawElementType(site);
  Attribute space;
  if (site.chance(site.policy.spaced))
    space = randomMemorySpace(site.random, *site.context());
  return MemRefType::get(drawShape(site, sizes), element,
                         MemRefLayoutAttrInterface(), space);
}

MemRefType drawMemRefType(Site &site, ArrayRef<int64_t> sizes, Type element) {
  MemRefType type = drawPlainMemRefType(site, sizes, element);
  if (!site.chance(site.policy.strided))
    return type;
  // The strides of a buffer that may be padded, spread out or column-major.
  Sizes whole(sizes);
  bool padded = site.chance(30), reversed = site.chance(15);
  for (int64_t &size : whole)
    size += padded ? site.random.between(0, 2) : 0;
  if (reversed)
    std::reverse(whole.begin(), whole.end());
  Sizes strides = rowMajorStrides(whole);
  if (reversed)
    std::reverse(strides.begin(), strides.end());
  int64_t spread = site.chance(15) ? 2 : 1;
  unsigned dynamic = site.random.pick({0, 40, 100});
  for (int64_t &stride : strides)
    stride = hide(site, elementCount({stride, spread}), dynamic);
  int64_t offset = site.random.pick({0, 0, 1, 5});
  auto layout =
      StridedLayoutAttr::get(site.context(), hide(site, offset, 50), strides);
  if (!sizes.empty() && site.chance(6))
    return MemRefType::Builder(type).setLayout(
        AffineMapAttr::get(layout.getAffineMap()));
  return MemRefType::Builder(type).setLayout(layout);
}

VectorType drawVectorType(Site &site, Type element) {
  Sizes shape(site.random.pick({0, 1, 1, 1, 1, 1, 2, 2}));
  for (int64_t &size : shape)
    size = site.random.between(1, 4);
  SmallVector<bool> scalable(shape.size());
  if (!shape.empty())
    scalable.back() = site.chance(8);
  return VectorType::get(shape, element, scalable);
}

RankedTensorType reshapedType(Site &site, TensorType model,
                              ArrayRef<int64_t> shape) {
  Type element = model.getElementType();
  auto ranked = dyn_cast<RankedTensorType>(model);
  return tensorType(shape, element,
                    ranked && site.chance(94)
                        ? ranked.getEncoding()
                        : drawEncoding(site, shape, element));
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

int64_t elementCount(ArrayRef<int64_t> sizes) {
  int64_t count = 1;
  for (int64_t size : sizes)
    if (llvm::MulOverflow(count, size, count))
      count = INT64_MAX;
  return count;
}

} // namespace foldfuzz
