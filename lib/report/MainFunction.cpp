#include "lib/report/MainFunction.h"

#include "lib/support/IR.h"

#include "mlir/AsmParser/AsmParser.h"
#include "mlir/IR/BuiltinAttributes.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

namespace foldfuzz {
namespace {

using llvm::formatv;

class MainWriter {
public:
  explicit MainWriter(bool floatBits) : floatBits(floatBits) {}

  /// Each call has arguments of its own, as the other may write to them.
  Error call(StringRef callee, FunctionType type,
             ArrayRef<Counterexample::Argument> arguments) {
    std::vector<std::string> operands;
    for (auto [argument, input] : llvm::zip(arguments, type.getInputs())) {
      operands.push_back(constant(argument, input));
      if (operands.back().empty())
        return makeError("the input cannot be written as constants");
    }
    std::string call = formatv("func.call @{0}({1}) : {2}", callee,
                               llvm::join(operands, ", "), type);
    if (type.getNumResults() > 0)
      body += formatv("%{0}:{1} = ", callee, type.getNumResults());
    emit(call);
    say(callee.str() + ":");
    for (auto [i, result] : llvm::enumerate(type.getResults())) {
      say(" ");
      print(formatv("%{0}#{1}", callee, i), result);
    }
    for (auto [operand, input] : llvm::zip(operands, type.getInputs())) {
      if (isa<MemRefType>(input)) {
        say(" memory ");
        print(operand, input);
      }
    }
    say("\\n");
    if (unprintable)
      return makeError("a value of its type cannot be printed");
    return Error::success();
  }

  std::string finish() const {
    return globals + "func.func @main() {\n" + body + "return\n}\n";
  }

private:
  std::string newName() { return "v" + std::to_string(names++); }
  void emit(const std::string &op) { body += op + "\n"; }
  std::string define(const std::string &op) {
    std::string value = "%" + newName();
    emit(value + " = " + op);
    return value;
  }
  std::string index(int64_t n) {
    return define(formatv("arith.constant {0} : index", n));
  }
  void say(const std::string &text) {
    emit("vector.print str \"" + text + "\"");
  }

  std::string castTo(Type wanted, StringRef dialect, const std::string &value,
                     Type type) {
    return type == wanted ? value
                          : define(formatv("{0}.cast {1} : {2} to {3}", dialect,
                                           value, type, wanted));
  }

  /// Empty if the argument has no such form.
  std::string constant(const Counterexample::Argument &argument, Type type) {
    Attribute value =
        argument.attribute.empty()
            ? Attribute()
            : parseAttribute(argument.attribute, type.getContext());
    if (isa_and_present<ArrayAttr>(value))
      return define(formatv("complex.constant {0} : {1}", value, type));
    auto typed = dyn_cast_if_present<TypedAttr>(value);
    if (!typed)
      return "";
    auto memref = dyn_cast<BaseMemRefType>(type);
    auto contents = dyn_cast<ShapedType>(typed.getType());
    if (!memref || !contents)
      return castTo(type, "tensor",
                    define(formatv("arith.constant {0}", value)),
                    typed.getType());
    Type global = MemRefType::get(contents.getShape(), memref.getElementType(),
                                  AffineMap(), memref.getMemorySpace());
    std::string name = "input_" + newName(), initial = textOf(value);
    globals += formatv("memref.global \"private\" @{0} : {1} = {2}\n", name,
                       global, StringRef(initial).rsplit(" : ").first);
    return castTo(type, "memref",
                  define(formatv("memref.get_global @{0} : {1}", name, global)),
                  global);
  }

  void printWhole(const std::string &value, Type type) {
    emit(formatv("vector.print {0} : {1} punctuation <no_punctuation>", value,
                 type));
  }

  void printElements(const std::string &value, ShapedType type,
                     std::vector<std::string> indices) {
    bool isTensor = isa<TensorType>(type);
    if (std::cmp_equal(indices.size(), type.getRank())) {
      print(define(formatv("{0} {1}[{2}] : {3}",
                           isTensor ? "tensor.extract" : "memref.load", value,
                           llvm::join(indices, ", "), type)),
            type.getElementType());
      return;
    }
    std::string size =
        define(formatv("{0}.dim {1}, {2} : {3}", isTensor ? "tensor" : "memref",
                       value, index(indices.size()), type));
    indices.push_back("%" + newName());
    say("[ ");
    std::string zero = index(0), one = index(1);
    emit(formatv("scf.for {0} = {1} to {2} step {3} {{", indices.back(), zero,
                 size, one));
    printElements(value, type, indices);
    say(" ");
    emit("}");
    say("]");
  }

  void print(const std::string &value, Type type) {
    if (isa<RankedTensorType, MemRefType>(type)) {
      printElements(value, cast<ShapedType>(type), {});
    } else if (auto complex = dyn_cast<ComplexType>(type)) {
      for (StringRef part : {"re", "im"}) {
        say(part == "re" ? "(" : ", ");
        print(define(formatv("complex.{0} {1} : {2}", part, value, type)),
              complex.getElementType());
      }
      say(")");
    } else if (type.isIntOrIndexOrFloat() || isa<VectorType>(type)) {
      printWhole(value, type);
      printBits(value, type);
    } else {
      unprintable = true;
    }
  }

  void printBits(const std::string &value, Type type) {
    auto vector = dyn_cast<VectorType>(type);
    auto element = dyn_cast<FloatType>(vector ? vector.getElementType() : type);
    if (!floatBits || !element)
      return;
    Type bits = IntegerType::get(type.getContext(), element.getWidth());
    if (vector)
      bits = vector.clone(bits);
    say(" with bits ");
    printWhole(
        define(formatv("arith.bitcast {0} : {1} to {2}", value, type, bits)),
        bits);
  }

  bool floatBits;
  bool unprintable = false;
  unsigned names = 0;
  std::string globals, body;
};

} // namespace

Expected<std::string> writeMain(FunctionType type,
                                ArrayRef<Counterexample::Argument> arguments,
                                bool floatBits) {
  if (arguments.size() != type.getNumInputs())
    return makeError("the counterexample is not an input of the function");
  MainWriter writer(floatBits);
  for (StringRef callee : {"before", "after"})
    TRY(writer.call(callee, type, arguments));
  return writer.finish();
}

} // namespace foldfuzz
