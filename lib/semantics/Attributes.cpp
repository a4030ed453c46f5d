// Reads constants, and writes the values of concrete runs.
#include "lib/semantics/Attributes.h"

#include "lib/semantics/Registry.h"
#include "lib/semantics/Shapes.h"
#include "lib/semantics/State.h"

#include "mlir/Dialect/UB/IR/UBOps.h"
#include "mlir/IR/BuiltinAttributes.h"
#include "mlir/IR/DialectResourceBlobManager.h"
#include "mlir/IR/TypeUtilities.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/ADT/StringExtras.h"

namespace foldfuzz::semantics {
namespace {

Val scalarOf(State &state, const APInt &bits, Type type) {
  unsigned width = state.widthOf(type);
  // A fold that mixes widths leaves bits above the top, which are not printed.
  APInt value = bits.getBitWidth() ? bits.sextOrTrunc(width) : APInt(width, 0);
  value &= APInt::getAllOnes(width);
  return Term(std::move(value));
}

Val elementOf(State &state, DenseElementsAttr dense, uint64_t i) {
  Type type = dense.getElementType();
  if (type.isIntOrIndex())
    return scalarOf(state, dense.getValues<APInt>()[i], type);
  if (isa<FloatType>(type))
    return Float::of(dense.getValues<APFloat>()[i]).bits;
  return *valueOf(state, dense.getValues<Attribute>()[i], type);
}

/// Null unless the resource has its data, and its elements fill whole bytes.
DenseElementsAttr contentsOf(DenseResourceElementsAttr resource) {
  ShapedType type = resource.getType();
  Type element = type.getElementType();
  if (!type.hasStaticShape() || !element.isIntOrFloat())
    return {};
  unsigned width = element.getIntOrFloatBitWidth();
  ArrayRef<char> data = resource.getData();
  if (width < 8 || !llvm::isPowerOf2_32(width) || data.empty() ||
      std::ssize(data) != type.getNumElements() * (width / 8))
    return {};
  return DenseElementsAttr::getFromRawBuffer(type, data);
}

std::optional<Val> arrayOf(State &state, ElementsAttr elements) {
  if (auto resource = dyn_cast<DenseResourceElementsAttr>(elements)) {
    DenseElementsAttr contents = contentsOf(resource);
    return contents ? arrayOf(state, contents) : std::nullopt;
  }
  ShapedType type = elements.getShapedType();
  Type element = type.getElementType();
  auto dense = dyn_cast<DenseIntOrFPElementsAttr>(elements);
  auto sparse = dyn_cast<SparseElementsAttr>(elements);
  if (!type.hasStaticShape() || !(dense || (sparse && element.isIntOrFloat())))
    return std::nullopt;
  Terms sizes = sizesOf(state, type);
  if (elements.empty())
    return Array::fromElements(state, element, sizes, {});
  if (dense && dense.isSplat())
    return Array::splat(state, element, sizes, elementOf(state, dense, 0));
  return Array(state, element, sizes, [=, &state](Indices indices) {
    return lookUp(state, linearize(state, indices, sizes),
                  elements.getNumElements(), [&](uint64_t i) {
                    return dense ? elementOf(state, dense, i)
                                 : *valueOf(state,
                                            sparse.getValues<Attribute>()[i],
                                            element);
                  });
  });
}

Array elementsOf(State &state, const Val &value) {
  return value.isView()
             ? state.memory().contents(value.view(), state.memory().now())
             : value.array();
}

std::string describeScalar(const Scalar &scalar, Type type) {
  if (scalar.undef == Undef::Wholly)
    return "any value but poison";
  if (scalar.poison.isTrue())
    return "poison";
  const APInt &bits = scalar.bits.value();
  if (type.isInteger(1))
    return bits.isOne() ? "true" : "false";
  auto real = dyn_cast<FloatType>(type);
  if (!real)
    return llvm::toString(bits, 10, !type.isUnsignedInteger());
  APFloat value(real.getFloatSemantics(), bits);
  SmallString<32> text;
  value.toString(text, 0, 8);
  if (value.isFinite() && text.find_first_of(".E") == StringRef::npos)
    text += ".0";
  return value.isSignaling() ? "signaling NaN" : text.str().str();
}

std::string describeRows(State &state, const Array &array, Terms &indices) {
  if (indices.size() == array.rank())
    return describe(state, array.at(indices), array.elementType());
  SmallVector<std::string> rows;
  for (int64_t i = 0; i < *array.size(indices.size()).asInt(); ++i) {
    indices.push_back(state.index(i));
    rows.push_back(describeRows(state, array, indices));
    indices.pop_back();
  }
  return "[" + llvm::join(rows, ", ") + "]";
}

} // namespace

std::optional<Val> valueOf(State &state, Attribute attribute, Type type) {
  // This gives the run up if the type is one without semantics.
  state.widthOf(getElementTypeOrSelf(type));
  if (auto integer = dyn_cast<IntegerAttr>(attribute))
    return scalarOf(state, integer.getValue(), type);
  if (auto real = dyn_cast<FloatAttr>(attribute)) {
    // An attribute can hold what its format cannot, such as an infinity in a
    // format without one. Folds then see one value, and the printer another.
    APFloat value = real.getValue();
    if (!isRepresentable(value, value.getSemantics()))
      return std::nullopt;
    APFloat stored(value.getSemantics(), value.bitcastToAPInt());
    if (!value.bitwiseIsEqual(stored) && !(value.isNaN() && stored.isNaN()))
      return std::nullopt;
    return Val(Float::of(value).bits);
  }
  if (auto elements = dyn_cast<ElementsAttr>(attribute))
    return isa<TensorType, VectorType>(type) ? arrayOf(state, elements)
                                             : std::nullopt;
  if (isa<ub::PoisonAttr>(attribute))
    return poisonOf(state, type);
  auto list = dyn_cast<ArrayAttr>(attribute);
  auto types = registry().partsOf(type);
  if (!list || !types || list.size() != types->size())
    return std::nullopt;
  Vals parts;
  for (auto [part, partType] : llvm::zip(list, *types)) {
    std::optional<Val> value = valueOf(state, part, partType);
    if (!value)
      return std::nullopt;
    parts.push_back(*value);
  }
  return Val::tuple(parts);
}

Attribute attributeOf(State &state, const Val &value, Type type) {
  if (value.isScalar()) {
    const auto &[bits, poison, undef] = value.scalar();
    if (poison.isTrue() || !type.isIntOrIndexOrFloat())
      return {};
    if (auto real = dyn_cast<FloatType>(type))
      return FloatAttr::get(type,
                            APFloat(real.getFloatSemantics(), bits.value()));
    return IntegerAttr::get(type, type.isIndex() ? bits.value().sext(64)
                                                 : bits.value());
  }
  SmallVector<Attribute> parts;
  if (value.isTuple()) {
    SmallVector<Type> types = *registry().partsOf(type);
    for (auto [part, partType] : llvm::zip(value.parts(), types))
      parts.push_back(attributeOf(state, part, partType));
    return llvm::is_contained(parts, Attribute())
               ? Attribute()
               : ArrayAttr::get(type.getContext(), parts);
  }
  constexpr uint64_t maxElements = 1024;
  Array array = elementsOf(state, value);
  Type element = array.elementType();
  if (!knownCount(array.sizes(), maxElements) ||
      !(element.isIntOrIndexOrFloat() || isa<ComplexType>(element)))
    return {};
  forEachIndex(array.sizes(), [&](Indices indices) {
    return bool(
        parts.emplace_back(attributeOf(state, array.at(indices), element)));
  });
  if (llvm::is_contained(parts, Attribute()))
    return {};
  auto shape = llvm::map_to_vector(
      array.sizes(), [](const Term &size) { return *size.asInt(); });
  auto vector = dyn_cast<VectorType>(type);
  if (vector)
    return DenseElementsAttr::get(VectorType::get(shape, element), parts);
  return DenseElementsAttr::get(RankedTensorType::get(shape, element), parts);
}

std::string describe(ArrayRef<Term> indices) {
  auto numbers = llvm::map_range(indices, [](const Term &index) {
    return llvm::toString(index.value(), 10, /*Signed=*/true);
  });
  return "[" + llvm::join(numbers, ", ") + "]";
}

std::string describe(State &state, const Val &value, Type type) {
  if (value.isScalar())
    return describeScalar(value.scalar(), type);
  if (value.isTuple()) {
    SmallVector<std::string> parts;
    SmallVector<Type> types = *registry().partsOf(type);
    for (auto [part, partType] : llvm::zip(value.parts(), types))
      parts.push_back(describe(state, part, partType));
    return "(" + llvm::join(parts, ", ") + ")";
  }
  if ((value.isView() ? value.view().poison : value.array().shapeIsPoison())
          .isTrue())
    return "poison";
  constexpr uint64_t maxElements = 64;
  Array array = elementsOf(state, value);
  Terms indices;
  std::string text = knownCount(array.sizes(), maxElements).value_or(0) > 0
                         ? describeRows(state, array, indices)
                         : "sizes " + describe(array.sizes());
  auto memref = dyn_cast<MemRefType>(type);
  if (value.isView() && !(memref && memref.getLayout().isIdentity()))
    text += " at offset " + std::to_string(*value.view().offset.asInt()) +
            " with strides " + describe(value.view().strides);
  return text;
}

} // namespace foldfuzz::semantics
