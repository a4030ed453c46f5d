// Bufferization may be told to make each encoding a memory space.
#include "oracles/encoding/Rules.h"

#include "lib/support/IR.h"

#include "mlir/Dialect/Bufferization/IR/Bufferization.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/IR/Matchers.h"

namespace foldfuzz {

/// The memory space that stands for an encoding. MLIR drops the default one.
static Attribute spaceFor(Type tensor) {
  auto number = dyn_cast_if_present<IntegerAttr>(encodingOrSpaceOf(tensor));
  return number && number.getValue().isZero() ? Attribute()
                                              : encodingOrSpaceOf(tensor);
}

static bool holdSameValues(Attribute a, Attribute b) {
  auto left = dyn_cast_if_present<DenseElementsAttr>(a);
  auto right = dyn_cast_if_present<DenseElementsAttr>(b);
  return left && right && left.getElementType() == right.getElementType() &&
         left.getType().getShape() == right.getType().getShape() &&
         left.getRawData() == right.getRawData();
}

namespace {

/// What the input says of where each new buffer may lie.
class Origins {
public:
  explicit Origins(ModuleOp before) {
    before.walk([&](Operation *op) {
      for (Type type : op->getResultTypes())
        note(type);
      for (Region &region : op->getRegions())
        for (Block &block : region)
          for (Type type : block.getArgumentTypes())
            note(type);
      if (auto global = dyn_cast<memref::GlobalOp>(op))
        globals.insert(global.getSymNameAttr());
      if (DenseElementsAttr value; matchPattern(op, m_Constant(&value)))
        constants.push_back(value);
      if (isa<bufferization::ToTensorOp, bufferization::ToBufferOp>(op))
        bridged.insert(getElementTypeOrSelf(op->getResult(0)));
      if (auto alloc = dyn_cast<bufferization::AllocTensorOp>(op);
          alloc && alloc.getMemorySpace())
        bridged.insert(alloc.getType().getElementType());
    });
  }

  /// The types of the input that the buffer `op` makes may stand for.
  SmallVector<Type> of(Operation *op, MemRefType buffer) const {
    SmallVector<Type> found;
    if (auto global = dyn_cast<memref::GlobalOp>(op)) {
      for (DenseElementsAttr constant : constants)
        if (!globals.contains(global.getSymNameAttr()) &&
            isa<TensorType>(constant.getType()) &&
            holdSameValues(constant, global.getInitialValueAttr()))
          found.push_back(constant.getType());
      return found;
    }
    // Where the input itself pairs tensors with buffers, it has chosen spaces.
    if (!bridged.contains(buffer.getElementType()))
      for (ShapedType type : types)
        if (type.getElementType() == buffer.getElementType())
          found.push_back(type);
    return found;
  }

private:
  void note(Type type) {
    if (isa<TensorType, BaseMemRefType>(type))
      types.insert(cast<ShapedType>(type));
  }

  SetVector<ShapedType> types;
  SmallVector<DenseElementsAttr> constants;
  DenseSet<StringAttr> globals;
  DenseSet<Type> bridged;
};

} // namespace

/// The buffer that `op` makes from nothing or from a tensor, if any.
static MemRefType bufferMadeBy(Operation *op) {
  if (auto global = dyn_cast<memref::GlobalOp>(op))
    return global.getType();
  if (isa<memref::AllocOp, bufferization::ToBufferOp>(op))
    return dyn_cast<MemRefType>(op->getResult(0).getType());
  return {};
}

OracleResult checkEncodingsBecomeSpaces(ModuleOp before, ModuleOp after) {
  Origins origins(before);
  OracleResult answer;
  SetVector<Attribute> carried;
  after.walk([&](Operation *op) {
    MemRefType buffer = bufferMadeBy(op);
    if (!buffer || answer.candidate)
      return;
    SmallVector<Type> sources = origins.of(op, buffer);
    if (!sources.empty() && isa<bufferization::ToBufferOp>(op))
      sources = {op->getOperand(0).getType()};
    auto fits = [&](Type type) {
      return spaceFor(type) == encodingOrSpaceOf(buffer);
    };
    const auto *tensor =
        llvm::find_if(sources, llvm::IsaPred<RankedTensorType>);
    if (tensor == sources.end())
      return;
    if (llvm::none_of(sources, fits)) {
      answer.candidate = {Kind::Encoding,
                          "the memory space is not the encoding: " +
                              textOf(*tensor) + " becomes " + textOf(buffer),
                          {"memory space"}};
      answer.candidate->wrongType = textOf(buffer);
    } else if (encodingOrSpaceOf(buffer)) {
      carried.insert(encodingOrSpaceOf(buffer));
    }
  });
  for (Attribute space : carried)
    answer.note += (answer.note.empty() ? "" : "; ") +
                   ("encoding " + textOf(space) + " became the memory space");
  return answer;
}

} // namespace foldfuzz
