#include "lib/explain/Oddities.h"

#include "lib/edit/Affine.h"
#include "lib/edit/Dimensions.h"
#include "lib/edit/MixedList.h"
#include "lib/edit/Ops.h"
#include "lib/target/Doubt.h"

#include "mlir/Dialect/Utils/StaticValueUtils.h"
#include "mlir/IR/TypeUtilities.h"

namespace foldfuzz {

constexpr StringLiteral hugeNumber = "a huge size, stride or index";
constexpr StringLiteral illegalNumber =
    "a negative size or index, or a stride below 1";

static bool isHuge(int64_t number) {
  return number > largestOrdinaryIndex || number < -largestOrdinaryIndex;
}

/// The numbers of a constant that is made of indices.
static SmallVector<int64_t> indicesIn(Operation *constant) {
  SmallVector<int64_t> numbers;
  for (NamedAttribute attribute : attributesOf(constant)) {
    auto integer = dyn_cast<IntegerAttr>(attribute.getValue());
    auto dense = dyn_cast<DenseIntElementsAttr>(attribute.getValue());
    if (integer && integer.getType().isIndex())
      numbers.push_back(integer.getInt());
    if (dense && dense.getElementType().isIndex())
      for (const APInt &number : dense) {
        numbers.push_back(number.getSExtValue());
        if (dense.isSplat())
          break;
      }
  }
  return numbers;
}

/// Whether `user` takes its operands of type `index` for sizes or positions,
/// and not for data.
static bool takesExtents(Operation *user) {
  StringRef dialect = user->getName().getDialectNamespace();
  auto holdsIndices = [](Type type) {
    return isa<ShapedType>(type) && getElementTypeOrSelf(type).isIndex();
  };
  if (dialect == "shape")
    return true;
  // A mask is clamped, so a tail of negative length is common.
  return llvm::is_contained(
             {"tensor", "memref", "vector", "linalg", "bufferization", "gpu"},
             dialect) &&
         !endsBlock(user) && user->getName().stripDialect() != "create_mask" &&
         llvm::none_of(user->getOperandTypes(), holdsIndices) &&
         llvm::none_of(user->getResultTypes(), holdsIndices);
}

static StringRef oddityOfConstant(Operation *op) {
  StringRef name = op->getName().getStringRef();
  if (name.ends_with(".poison") || name == "llvm.mlir.undef" ||
      name == "spirv.Undef")
    return "poison";
  if (!op->hasTrait<OpTrait::ConstantLike>() || op->use_empty())
    return "";
  SmallVector<int64_t> numbers = indicesIn(op);
  if (llvm::any_of(numbers, isHuge))
    return hugeNumber;
  // In the shapes of tosa, -1 stands for a size that is to be inferred.
  int64_t least = name == "tosa.const_shape" ? -1 : 0;
  if (llvm::any_of(numbers, [&](int64_t number) { return number < least; }) &&
      (least < 0 || llvm::any_of(op->getUsers(), takesExtents)))
    return illegalNumber;
  return "";
}

static StringRef oddityOfType(Type type) {
  ArrayRef<int64_t> shape = rankedShapeOf(type);
  // That is the shape of a scalar.
  bool holdsExtents = isa<TensorType>(type) && shape.size() == 1 &&
                      getElementTypeOrSelf(type).isIndex();
  if (llvm::is_contained(shape, 0) && !holdsExtents)
    return "an empty shape";
  SmallVector<int64_t> numbers(shape);
  if (auto memref = dyn_cast<MemRefType>(type))
    if (auto layout = dyn_cast<StridedLayoutAttr>(memref.getLayout())) {
      numbers.push_back(layout.getOffset());
      llvm::append_range(numbers, layout.getStrides());
    }
  llvm::erase_if(numbers, ShapedType::isDynamic);
  if (llvm::any_of(numbers, isHuge))
    return hugeNumber;
  return llvm::any_of(numbers, [](int64_t number) { return number < 0; })
             ? StringRef(illegalNumber)
             : "";
}

static void addFromLists(Operation *op, SmallVectorImpl<StringRef> &found) {
  using enum MixedList::Role;
  // A loop may well count from below zero.
  bool isLoop = op->getName().getDialectNamespace() == "scf";
  for (const MixedList &list : mixedListsOf(op))
    for (OpFoldResult entry : list.get()) {
      int64_t number = getConstantIntValue(entry).value_or(1);
      if (isHuge(number))
        found.push_back(hugeNumber);
      else if (number == 0 && list.role() == Size && !isLoop)
        found.push_back("an empty shape");
      else if (list.role() == Offset || list.role() == Size
                   ? number < 0 && !isLoop
                   : number < 1)
        found.push_back(illegalNumber);
    }
}

static void addFromMaps(Operation *op, SmallVectorImpl<StringRef> &found) {
  for (NamedAttribute attribute : attributesOf(op))
    if (auto parts = AffineParts::of(attribute.getValue()))
      for (AffineExpr expr : parts->subexpressions())
        if (auto constant = dyn_cast<AffineConstantExpr>(expr);
            constant && isHuge(constant.getValue()))
          found.push_back(hugeNumber);
}

SmallVector<StringRef> odditiesOf(Operation *root) {
  SmallVector<StringRef> found;
  for (Operation *op : opsUnder(root)) {
    found.push_back(oddityOfConstant(op));
    if (!doubtAbout(op).empty())
      found.push_back("a program that MLIR leaves undefined");
    addFromLists(op, found);
    addFromMaps(op, found);
  }
  for (Value value : valuesUnder(root))
    found.push_back(oddityOfType(value.getType()));
  llvm::erase(found, "");
  return found;
}

} // namespace foldfuzz
