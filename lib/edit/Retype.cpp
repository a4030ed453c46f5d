// Changes a type along a whole chain of ops.
#include "lib/edit/Retype.h"

#include "lib/edit/WellFormed.h"

#include "mlir/Dialect/Complex/IR/Complex.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Interfaces/FunctionInterfaces.h"
#include "llvm/ADT/APSInt.h"

namespace foldfuzz {

int64_t elementCount(ArrayRef<int64_t> sizes) {
  int64_t count = 1;
  for (int64_t size : sizes)
    if (llvm::MulOverflow(count, size, count))
      return INT64_MAX;
  return count;
}

/// Adds the values whose types `op` may tie together.
static void addLinked(Operation *op, SmallVectorImpl<Value> &values) {
  if (op->hasTrait<OpTrait::IsTerminator>() && !op->getNumSuccessors())
    op = op->getParentOp();
  if (op->hasTrait<OpTrait::IsIsolatedFromAbove>())
    return;
  llvm::append_range(values, op->getOperands());
  llvm::append_range(values, op->getResults());
  for (Block *successor : op->getSuccessors())
    llvm::append_range(values, successor->getArguments());
  for (Region &region : op->getRegions())
    for (Block &block : region) {
      llvm::append_range(values, block.getArguments());
      if (block.mightHaveTerminator())
        llvm::append_range(values, block.back().getOperands());
    }
}

Chain chainOf(Value seed, function_ref<bool(Type)> related) {
  Chain chain;
  chain.insert(seed);
  for (size_t next = 0; next < chain.size(); ++next) {
    SmallVector<Value, 16> linked;
    for (Operation *op : opsTouching(chain[next]))
      addLinked(op, linked);
    for (Value value : linked)
      if (related(value.getType()))
        chain.insert(value);
  }
  return chain;
}

SmallVector<Operation *> opsTouching(ArrayRef<Value> values) {
  llvm::SmallSetVector<Operation *, 8> ops;
  for (Value value : values) {
    ops.insert_range(value.getUsers());
    Block *block = value.getParentBlock();
    if (Operation *definer = value.getDefiningOp())
      ops.insert(definer);
    else if (block->isEntryBlock())
      ops.insert(block->getParentOp());
    else
      ops.insert_range(block->getUsers());
  }
  return llvm::to_vector(ops);
}

static TypedAttr convertNumber(Attribute number, Type type) {
  auto integer = dyn_cast<IntegerAttr>(number);
  auto real = dyn_cast<FloatAttr>(number);
  if (!integer && !real)
    return nullptr;
  bool isExact = false;
  if (auto floatType = dyn_cast<FloatType>(type)) {
    APFloat value = real ? real.getValue()
                         : APFloat(integer.getValue().signedRoundToDouble());
    const llvm::fltSemantics &semantics = floatType.getFloatSemantics();
    // APFloat has no answer for what a small format cannot hold.
    if (!APFloat::isIEEELikeFP(semantics) &&
        (!value.isFiniteNonZero() || value.isNegative()))
      value = APFloat(1.0);
    value.convert(semantics, APFloat::rmTowardZero, &isExact);
    return FloatAttr::get(type, value);
  }
  if (!type.isIntOrIndex() || type.isInteger(0))
    return nullptr;
  unsigned width = storedWidth(type);
  if (real) {
    APSInt value(width, /*isUnsigned=*/false);
    real.getValue().convertToInteger(value, APFloat::rmTowardZero, &isExact);
    return IntegerAttr::get(type, APInt(value));
  }
  APInt value = integer.getValue();
  if (!value.getBitWidth())
    return IntegerAttr::get(type, 0);
  if (value.getSignificantBits() > width)
    value.ashrInPlace(value.getSignificantBits() - width);
  return IntegerAttr::get(type, value.sextOrTrunc(width));
}

TypedAttr convertConstant(TypedAttr constant, Type type) {
  constexpr int64_t maxElements = 4096;
  auto dense = dyn_cast<DenseIntOrFPElementsAttr>(constant);
  if (dense && !dense.getElementType().isIntOrIndexOrFloat())
    return nullptr;
  Type scalar = getElementTypeOrSelf(type);
  auto element = [&](int64_t index) -> TypedAttr {
    if (!dense)
      return convertNumber(constant, scalar);
    if (dense.empty())
      return convertNumber(BoolAttr::get(type.getContext(), false), scalar);
    return convertNumber(dense.getValues<Attribute>()[index % dense.size()],
                         scalar);
  };
  auto shaped = dyn_cast<ShapedType>(type);
  TypedAttr first = element(0);
  if (!shaped || !first)
    return first;
  if (!shaped.hasStaticShape() || elementCount(shaped.getShape()) == INT64_MAX)
    return nullptr;
  SmallVector<Attribute> elements{first};
  auto vector = dyn_cast<VectorType>(type);
  bool mustBeSplat = vector && vector.isScalable();
  if (dense && !dense.isSplat() && !mustBeSplat &&
      shaped.getNumElements() <= maxElements)
    for (int64_t i = 1; i < shaped.getNumElements(); ++i)
      elements.push_back(element(i));
  if (!shaped.getNumElements())
    elements.clear();
  return DenseElementsAttr::get(shaped, elements);
}

static void retypeGlobal(memref::GetGlobalOp reference) {
  auto global = SymbolTable::lookupNearestSymbolFrom<memref::GlobalOp>(
      reference, reference.getNameAttr());
  auto type = dyn_cast<MemRefType>(reference->getResult(0).getType());
  if (!global || !type)
    return;
  global.setType(type);
  if (auto initial =
          dyn_cast_if_present<TypedAttr>(global.getInitialValueAttr())) {
    TypedAttr converted =
        convertConstant(initial, memref::getTensorTypeFromMemRefType(type));
    global.setInitialValueAttr(converted ? Attribute(converted)
                                         : UnitAttr::get(type.getContext()));
  }
}

/// Makes what `definer` holds fit its result, which had the type `old`.
static void retypeContents(Operation *definer, Type old, Type type) {
  if (auto reference = dyn_cast<memref::GetGlobalOp>(definer))
    return retypeGlobal(reference);
  if (auto pair = dyn_cast<complex::ConstantOp>(definer)) {
    SmallVector<Attribute> parts;
    for (Attribute part : pair.getValue())
      parts.push_back(convertNumber(part, scalarOf(type)));
    if (!llvm::is_contained(parts, nullptr))
      pair.setValueAttr(ArrayAttr::get(type.getContext(), parts));
    return;
  }
  if (!definer->hasTrait<OpTrait::ConstantLike>())
    return;
  for (NamedAttribute attribute : definer->getAttrDictionary())
    if (auto constant = dyn_cast<TypedAttr>(attribute.getValue());
        constant && constant.getType() == old)
      if (TypedAttr converted = convertConstant(constant, type))
        definer->setAttr(attribute.getName(), converted);
}

void retype(ArrayRef<Value> values, function_ref<Type(Type)> change) {
  for (Value value : values) {
    Type old = value.getType();
    value.setType(change(old));
    if (Operation *definer = value.getDefiningOp())
      retypeContents(definer, old, value.getType());
  }
}

Type scalarOf(Type type) {
  if (auto shaped = dyn_cast<ShapedType>(type))
    return scalarOf(shaped.getElementType());
  auto pair = dyn_cast<ComplexType>(type);
  return pair ? pair.getElementType() : type;
}

Type withScalar(Type type, Type scalar) {
  if (auto tensor = dyn_cast<RankedTensorType>(type))
    return tensorType(tensor.getShape(),
                      withScalar(tensor.getElementType(), scalar),
                      tensor.getEncoding());
  if (auto shaped = dyn_cast<ShapedType>(type))
    return shaped.clone(withScalar(shaped.getElementType(), scalar));
  if (isa<ComplexType>(type) && scalar.isIntOrFloat())
    return ComplexType::get(scalar);
  return scalar;
}

unsigned storedWidth(Type scalar) {
  return scalar.isIndex() ? IndexType::kInternalStorageBitWidth
                          : scalar.getIntOrFloatBitWidth();
}

Attribute encodingOrSpaceOf(Type type) {
  if (auto tensor = dyn_cast<RankedTensorType>(type))
    return tensor.getEncoding();
  auto memref = dyn_cast<BaseMemRefType>(type);
  return memref ? memref.getMemorySpace() : nullptr;
}

Type withEncodingOrSpace(Type type, Attribute attribute) {
  if (auto tensor = dyn_cast<RankedTensorType>(type))
    return tensor.cloneWithEncoding(attribute);
  if (auto memref = dyn_cast<MemRefType>(type))
    return MemRefType::Builder(memref).setMemorySpace(attribute);
  if (auto memref = dyn_cast<UnrankedMemRefType>(type))
    return UnrankedMemRefType::get(memref.getElementType(), attribute);
  return type;
}

} // namespace foldfuzz
