// Builds arguments from constants, and prints values scalar by scalar.
#include "test/unit/jit/Harness.h"

#include "lib/support/IR.h"

#include "mlir/Dialect/Utils/IndexingUtils.h"
#include "llvm/ADT/StringExtras.h"

namespace foldfuzz::jit {

std::string Harness::define(const Twine &op) {
  std::string name = "%v" + std::to_string(names++);
  body += (name + " = " + op + "\n").str();
  return name;
}

std::string Harness::index(int64_t value) {
  return define("arith.constant " + Twine(value) + " : index");
}

std::string Harness::subscript(ArrayRef<int64_t> shape, int64_t position,
                               bool isStatic) {
  SmallVector<std::string> indices;
  for (int64_t i : delinearize(position, computeSuffixProduct(shape)))
    indices.push_back(isStatic ? std::to_string(i) : index(i));
  return "[" + llvm::join(indices, ", ") + "]";
}

/// Lays the elements out as `semantics::execute` does.
std::string Harness::makeMemRef(BaseMemRefType type,
                                DenseElementsAttr contents) {
  ArrayRef<int64_t> sizes = contents.getType().getShape();
  Type element = type.getElementType();
  auto ranked =
      type.hasRank() ? cast<MemRefType>(type) : MemRefType::get(sizes, element);
  auto [strides, offset] = ranked.getStridesAndOffset();
  int64_t extent = 1;
  auto entry = [&](int64_t claimed, int64_t actual) {
    return ShapedType::isDynamic(claimed) ? index(actual)
                                          : std::to_string(claimed);
  };
  SmallVector<std::string> sizeTexts, strideTexts;
  for (auto [size, claimed, stride, packed] : llvm::zip(
           sizes, ranked.getShape(), strides, computeSuffixProduct(sizes))) {
    sizeTexts.push_back(entry(claimed, size));
    strideTexts.push_back(entry(stride, packed));
    extent += size * std::max(stride, packed);
  }
  std::string flat =
      textOf(MemRefType::get(extent + std::max<int64_t>(offset, 0), element));
  std::string block = define("memref.alloc() : " + flat);
  std::string view = define(
      "memref.reinterpret_cast " + block + " to offset: [" + entry(offset, 0) +
      "], sizes: [" + llvm::join(sizeTexts, ", ") + "], strides: [" +
      llvm::join(strideTexts, ", ") + "] : " + flat + " to " + textOf(ranked));
  for (auto [i, value] : llvm::enumerate(contents.getValues<Attribute>())) {
    std::string store = "memref.store " + make(element, value) + ", " + view +
                        subscript(sizes, i, false) + " : " + textOf(ranked);
    body += store + "\n";
  }
  return type.hasRank() ? view
                        : define("memref.cast " + view + " : " +
                                 textOf(ranked) + " to " + textOf(type));
}

std::string Harness::make(Type type, Attribute value) {
  if (auto memref = dyn_cast<BaseMemRefType>(type))
    return makeMemRef(memref, cast<DenseElementsAttr>(value));
  if (isa<ComplexType>(type)) {
    auto parts = llvm::map_to_vector(cast<ArrayAttr>(value), [&](Attribute a) {
      return define("arith.constant " + textOf(a));
    });
    return define("complex.create " + llvm::join(parts, ", ") + " : " +
                  textOf(type));
  }
  std::string name = define("arith.constant " + textOf(value));
  Type own = cast<TypedAttr>(value).getType();
  return own == type ? name
                     : define("tensor.cast " + name + " : " + textOf(own) +
                              " to " + textOf(type));
}

void Harness::printShaped(std::string name, ShapedType type,
                          DenseElementsAttr value) {
  ArrayRef<int64_t> sizes = value.getType().getShape();
  bool isVector = isa<VectorType>(type), isTensor = isa<TensorType>(type);
  std::string dialect = isTensor ? "tensor" : "memref";
  Builder builder(type.getContext());
  auto printIndex = [&](const std::string &op, int64_t expected) {
    print(define(op + " : " + textOf(type)), builder.getIndexType(),
          builder.getIndexAttr(expected));
  };
  if (!type.hasRank()) {
    printIndex(dialect + ".rank " + name, sizes.size());
    SmallVector<int64_t> open(sizes.size(), ShapedType::kDynamic);
    ShapedType ranked = type.clone(open);
    if (!isTensor)
      ranked =
          MemRefType::get(open, type.getElementType(),
                          StridedLayoutAttr::get(type.getContext(),
                                                 ShapedType::kDynamic, open));
    name = define(dialect + ".cast " + name + " : " + textOf(type) + " to " +
                  textOf(ranked));
    type = ranked;
  }
  for (auto [i, size] : llvm::enumerate(sizes))
    if (type.isDynamicDim(i))
      printIndex(dialect + ".dim " + name + ", " + index(i), size);
  std::string read = isVector   ? "vector.extract "
                     : isTensor ? "tensor.extract "
                                : "memref.load ";
  std::string from = isVector ? textOf(type.getElementType()) + " from " : "";
  for (auto [i, element] : llvm::enumerate(value.getValues<Attribute>()))
    print(define(read + name + subscript(sizes, i, isVector) + " : " + from +
                 textOf(type)),
          type.getElementType(), element);
}

void Harness::print(std::string name, Type type, Attribute value) {
  if (auto shaped = dyn_cast<ShapedType>(type))
    return printShaped(name, shaped, cast<DenseElementsAttr>(value));
  if (auto complex = dyn_cast<ComplexType>(type)) {
    for (auto [op, part] :
         llvm::zip(std::array{"re ", "im "}, cast<ArrayAttr>(value)))
      print(define(Twine("complex.") + op + name + " : " + textOf(type)),
            complex.getElementType(), part);
    return;
  }
  if (isa<FloatType>(type)) {
    Type bits =
        IntegerType::get(type.getContext(), type.getIntOrFloatBitWidth());
    name = define("arith.bitcast " + name + " : " + textOf(type) + " to " +
                  textOf(bits));
    type = bits;
  }
  body += "vector.print " + name + " : " + textOf(type) + "\n";
  printed.push_back(cast<TypedAttr>(value));
}

SmallVector<TypedAttr> Harness::call(FunctionType type,
                                     ArrayRef<Attribute> arguments,
                                     ArrayRef<Attribute> results,
                                     ArrayRef<Attribute> after) {
  SmallVector<std::string> operands;
  for (auto [input, value] : llvm::zip(type.getInputs(), arguments))
    operands.push_back(make(input, value));
  std::string name = "%r" + std::to_string(names++);
  if (type.getNumResults())
    body += name + ":" + std::to_string(type.getNumResults()) + " = ";
  body += "func.call @f(" + llvm::join(operands, ", ") + ") : " + textOf(type) +
          "\n";
  for (auto [i, value] : llvm::enumerate(results))
    print(name + "#" + std::to_string(i), type.getResult(i), value);
  for (auto [i, value] : llvm::enumerate(after))
    if (isa<BaseMemRefType>(type.getInput(i)))
      print(operands[i], type.getInput(i), value);
  body += "vector.print punctuation <comma>\n";
  return std::exchange(printed, {});
}

std::string Harness::programFor(const Case &subject) const {
  return printIR(subject.module.get()) + "\nfunc.func @entry() {\n" + body +
         "return\n}\n";
}

} // namespace foldfuzz::jit
