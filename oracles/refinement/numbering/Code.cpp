#include "oracles/refinement/numbering/Code.h"

#include "lib/edit/Symbols.h"
#include "lib/semantics/Registry.h"
#include "lib/support/Random.h"
#include "oracles/refinement/Common.h"
#include "oracles/refinement/numbering/Indices.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "llvm/ADT/TypeSwitch.h"
#include "llvm/Support/xxhash.h"

namespace foldfuzz::refinement::numbering {
namespace {

using Kind = Instruction::Kind;
using Nature = Instruction::Nature;
using Result = std::optional<int64_t>;

/// Whether `op`, if it has no effects, is a function of its operands. In these
/// dialects, ops with the same usual result choose alike. Elsewhere, two such
/// as `llvm.freeze` may differ.
bool isFunction(Operation *op) {
  return llvm::is_contained({"affine", "arith", "complex", "index", "linalg",
                             "math", "scf", "shape", "tensor", "ub", "vector"},
                            op->getName().getDialectNamespace());
}

bool hasMemRefs(Operation *op) {
  return llvm::any_of(op->getOperandTypes(), llvm::IsaPred<BaseMemRefType>) ||
         llvm::any_of(op->getResultTypes(), llvm::IsaPred<BaseMemRefType>);
}

/// Whether our semantics of `op` is defined on all operands.
bool isTotal(Operation *op) {
  StringRef dialect = op->getName().getDialectNamespace(),
            name = op->getName().stripDialect();
  return (dialect == "arith" || dialect == "math") &&
         semantics::hasSemantics(op->getName()) &&
         (name.ends_with("f") ||
          !(name.contains("div") || name.contains("rem") || name == "ipowi")) &&
         llvm::all_of(op->getResultTypes(), [](Type type) {
           return type.isIntOrIndexOrFloat() || isa<VectorType>(type);
         });
}

Nature natureOf(Operation *op, bool unregisteredHaveMeaning) {
  if (!op->isRegistered())
    return unregisteredHaveMeaning ? Nature::Halting : Nature::Effect;
  if (isa<memref::SubViewOp, memref::CastOp, memref::ExpandShapeOp,
          memref::CollapseShapeOp, memref::DimOp>(op))
    return Nature::Partial;
  if (!isMemoryEffectFree(op) || holds(op, [](Operation *inner) {
        return !isFunction(inner) || hasMemRefs(inner) ||
               isa<scf::WhileOp>(inner);
      }))
    return Nature::Halting;
  return isTotal(op) ? Nature::Total : Nature::Partial;
}

/// A structured op is its maps, its iterators and its body, whatever its name.
uint64_t identityOf(linalg::LinalgOp op) {
  uint64_t hash = op.getNumDpsInputs();
  for (AffineMap map : op.getIndexingMapsArray())
    hash = mix(hash, addressOf(map));
  for (utils::IteratorType iterator : op.getIteratorTypesArray())
    hash = mix(hash, uint64_t(iterator));
  for (Value argument : op.getBlock()->getArguments())
    hash = mix(hash, argument.use_empty());
  return hash;
}

uint64_t identityOf(Operation *op) {
  auto structured = dyn_cast<linalg::LinalgOp>(op);
  uint64_t hash = structured ? identityOf(structured)
                             : mix(mix(addressOf(op->getName()),
                                       addressOf(op->getAttrDictionary())),
                                   addressOf(op->getPropertiesAsAttribute()));
  for (TypeRange types :
       {TypeRange(op->getOperands()), TypeRange(op->getResults())}) {
    hash = mix(hash, types.size());
    for (Type type : types)
      hash = mix(hash, addressOf(type));
  }
  return hash;
}

template <auto Divide>
Result quotient(int64_t a, int64_t b) {
  return b > 0 ? Result(Divide(a, b)) : std::nullopt;
}

void decodeArithmetic(Instruction &out) {
  using namespace arith;
  constexpr auto down = [](int64_t a, int64_t b) {
    return llvm::divideFloorSigned(a, b);
  };
  constexpr auto up = [](int64_t a, int64_t b) {
    return llvm::divideCeilSigned(a, b);
  };
  Operation *op = out.op;
  if (isa<AddIOp>(op))
    out.compute = [](int64_t a, int64_t b) -> Result { return a + b; };
  else if (isa<SubIOp>(op))
    out.compute = [](int64_t a, int64_t b) -> Result { return a - b; };
  else if (isa<MulIOp>(op))
    out.compute = [](int64_t a, int64_t b) -> Result { return a * b; };
  else if (isa<MinSIOp, MinUIOp>(op))
    out.compute = [](int64_t a, int64_t b) -> Result { return std::min(a, b); };
  else if (isa<MaxSIOp, MaxUIOp>(op))
    out.compute = [](int64_t a, int64_t b) -> Result { return std::max(a, b); };
  else if (isa<DivSIOp, DivUIOp>(op) && !op->hasAttr("isExact"))
    out.compute = quotient<std::divides<int64_t>{}>;
  else if (isa<RemSIOp, RemUIOp>(op))
    out.compute = quotient<std::modulus<int64_t>{}>;
  else if (isa<FloorDivSIOp>(op))
    out.compute = quotient<down>;
  else if (isa<CeilDivSIOp, CeilDivUIOp>(op))
    out.compute = quotient<up>;
  auto flagged = dyn_cast<ArithIntegerOverflowFlagsInterface>(op);
  out.needsNaturals = op->getName().getStringRef().ends_with("ui") ||
                      (flagged && flagged.hasNoUnsignedWrap());
  if (out.compute)
    out.kind = Kind::Arithmetic;
}

bool isAwaitedAtOnce(Operation *op) {
  auto start = dyn_cast_if_present<affine::AffineDmaStartOp>(op);
  auto wait = dyn_cast_if_present<affine::AffineDmaWaitOp>(
      start ? op->getNextNode() : nullptr);
  return wait && wait.getTagMemRef() == start.getTagMemRef() &&
         wait.getTagMap() == start.getTagMap() &&
         llvm::equal(wait.getTagIndices(), start.getTagIndices()) &&
         wait.getNumElements() == start.getNumElements();
}

Kind kindOf(Operation *op) {
  using namespace affine;
  auto onlyIf = [](bool condition, Kind kind) {
    return condition ? kind : Kind::Other;
  };
  return llvm::TypeSwitch<Operation *, Kind>(op)
      .Case([&](arith::CmpIOp compare) {
        return onlyIf(compare.getLhs().getType().isIndex(), Kind::Compare);
      })
      .Case([](arith::SelectOp) { return Kind::Select; })
      .Case<AffineApplyOp, AffineMinOp>([](auto) { return Kind::Least; })
      .Case([](AffineMaxOp) { return Kind::Greatest; })
      .Case([](AffineDelinearizeIndexOp) { return Kind::Delinearize; })
      .Case([](AffineLinearizeIndexOp) { return Kind::Linearize; })
      .Case([](memref::DimOp) { return Kind::Dim; })
      .Case<memref::AllocOp, memref::AllocaOp>(
          [](auto) { return Kind::Allocate; })
      .Case([](memref::DeallocOp) { return Kind::Free; })
      .Case<AffineLoadOp, memref::LoadOp>(
          [&](auto) { return onlyIf(!op->hasAttr("alignment"), Kind::Load); })
      .Case<AffineStoreOp, memref::StoreOp>(
          [&](auto) { return onlyIf(!op->hasAttr("alignment"), Kind::Store); })
      .Case([](AffineForOp) { return Kind::AffineFor; })
      .Case([&](scf::ForOp loop) {
        return onlyIf(loop.getStep().getType().isIndex() &&
                          !op->hasAttr("unsignedCmp"),
                      Kind::For);
      })
      .Case([](AffineIfOp) { return Kind::AffineIf; })
      .Case([](scf::IfOp) { return Kind::If; })
      .Default([&](Operation *) {
        return onlyIf(isAwaitedAtOnce(op), Kind::Transfer);
      });
}

/// Whether a value means the same inside the regions of `op` as outside, and
/// their trips cannot race.
bool hasPlainRegions(Operation *op) {
  if (auto structured = dyn_cast<linalg::LinalgOp>(op))
    return semantics::hasSemantics(op->getName()) &&
           structured.getBlock()->getNumArguments() == op->getNumOperands() &&
           llvm::all_of(*structured.getBlock(), [](Operation &inner) {
             return natureOf(&inner, false) <= Nature::Partial;
           });
  return isa<affine::AffineForOp, affine::AffineIfOp, scf::ForOp, scf::IfOp,
             scf::WhileOp>(op);
}

class Decoder {
public:
  explicit Decoder(bool unregisteredHaveMeaning)
      : unregisteredHaveMeaning(unregisteredHaveMeaning) {}

  bool decode(Region &region, Body &body) {
    if (region.empty())
      return true;
    if (!region.hasOneBlock() || !region.front().mightHaveTerminator())
      return false;
    Block &block = region.front();
    body.firstArgument = define(block.getArguments());
    body.numArguments = block.getNumArguments();
    // To grow, a vector would copy all that is nested in it.
    body.instructions.reserve(block.getOperations().size());
    for (Operation &op : llvm::drop_end(block))
      if (!isAwaitedAtOnce(op.getPrevNode()) &&
          !decode(&op, body.instructions.emplace_back()))
        return false;
    Operation &last = block.back();
    return (last.hasTrait<OpTrait::ReturnLike>() ||
            isa<scf::ConditionOp>(last)) &&
           use(last.getOperands(), body.yielded);
  }

  unsigned numSlots() const { return slots.size(); }

private:
  Slot define(ValueRange values) {
    Slot first = slots.size();
    for (Value value : values)
      slots.try_emplace(value, slots.size());
    return first;
  }

  bool use(ValueRange values, SmallVectorImpl<Slot> &used) {
    for (Value value : values) {
      auto found = slots.find(value);
      if (found == slots.end())
        return false;
      used.push_back(found->second);
    }
    return true;
  }

  /// What an op does may depend on the definitions of the symbols it names.
  static void addSymbols(Instruction &out) {
    forEachSymbolOf(out.op, [&](Operation *named) {
      SetVector<Operation *> symbols = symbolsReachedBy(named);
      symbols.insert(named);
      std::string text;
      llvm::raw_string_ostream os(text);
      for (Operation *symbol : symbols) {
        symbol->print(os,
                      OpPrintingFlags().printGenericOpForm().useLocalScope());
        out.mayFree |= holds(symbol, frees);
      }
      out.identity = mix(out.identity, llvm::xxh3_64bits(text));
    });
  }

  static bool frees(Operation *op) {
    return hasEffect<MemoryEffects::Free>(op) || isa<memref::ReallocOp>(op) ||
           op->getName().stripDialect().contains("dealloc");
  }

  bool decode(Operation *op, Instruction &out) {
    out.op = op;
    if (!use(op->getOperands(), out.operands) ||
        (op->getNumRegions() && !hasPlainRegions(op)))
      return false;
    out.kind = kindOf(op);
    out.nature = natureOf(op, unregisteredHaveMeaning);
    out.mayFree = frees(op);
    out.identity = identityOf(op);
    addSymbols(out);
    // Which index it is depends on where it stands.
    if (isa<linalg::IndexOp>(op))
      for (Operation *outer = op; outer; outer = outer->getParentOp())
        out.identity += isa<linalg::LinalgOp>(outer);
    if (auto map = op->getAttrOfType<AffineMapAttr>("map");
        map && op->getName().getDialectNamespace() == "affine")
      out.map = map.getValue();
    if (op->getNumResults() == 1 && op->getResultTypes()[0].isIndex())
      decodeArithmetic(out);
    if (auto constant = dyn_cast<arith::ConstantOp>(op))
      decodeConstant(constant, out);

    Slot firstInner = slots.size();
    out.regions.reserve(op->getNumRegions());
    for (Region &region : op->getRegions()) {
      if (!decode(region, out.regions.emplace_back()))
        return false;
      region.walk([&](Operation *inner) {
        for (Value operand : inner->getOperands())
          if (isa<BaseMemRefType>(operand.getType()) &&
              slots.lookup(operand) < firstInner)
            out.captured.push_back(slots.lookup(operand));
      });
    }
    out.firstResult = define(op->getResults());
    out.numResults = op->getNumResults();
    return true;
  }

  static void decodeConstant(arith::ConstantOp op, Instruction &out) {
    auto number = dyn_cast<IntegerAttr>(op.getValue());
    if (!number || !(op.getType().isIndex() || op.getType().isInteger(1)))
      return;
    out.constant = op.getType().isIndex() ? number.getValue().getSExtValue()
                                          : number.getValue().getBoolValue();
    if (isSmall(out.constant))
      out.kind = Kind::Constant;
  }

  bool unregisteredHaveMeaning;
  DenseMap<Value, Slot> slots;
};

} // namespace

std::optional<Code> Code::decode(FunctionOpInterface function,
                                 bool unregisteredHaveMeaning) {
  Code code{function};
  Decoder decoder(unregisteredHaveMeaning);
  if (!decoder.decode(function.getFunctionBody(), code.body))
    return std::nullopt;
  code.numSlots = decoder.numSlots();
  return code;
}

} // namespace foldfuzz::refinement::numbering
