// spirv: variables, loads, stores and structured control flow.
//
// A pointer is an address that counts scalars. Which memory it points into is
// read from the ops that made it, and an access is opaque where they do not
// tell.
#include "lib/semantics/spirv/Values.h"
#include "lib/support/IR.h"

#include "mlir/Dialect/SPIRV/IR/SPIRVOps.h"
#include "llvm/Support/xxhash.h"

namespace foldfuzz::semantics {
namespace {

using namespace spirv;
using namespace spv;

PointerType typeOf(Value pointer) {
  return cast<PointerType>(pointer.getType());
}

/// Whether a load or a store asks for no more than an alignment.
template <typename Op>
bool isPlainAccess(Op op) {
  MemoryAccess access = op.getMemoryAccess().value_or(MemoryAccess::None);
  return (access == MemoryAccess::None || access == MemoryAccess::Aligned) &&
         isModelled(op.getValue().getType());
}

/// Whether nothing but plain loads and stores can reach what `pointer` points
/// to.
bool staysLocal(Value pointer) {
  return llvm::all_of(pointer.getUsers(), [&](Operation *user) {
    if (auto chain = dyn_cast<AccessChainOp>(user))
      return staysLocal(chain);
    if (auto store = dyn_cast<StoreOp>(user))
      return store.getValue() != pointer && isPlainAccess(store);
    return isa<LoadOp>(user) && isPlainAccess(cast<LoadOp>(user));
  });
}

bool isLocal(VariableOp op) {
  Value initializer = op.getInitializer();
  return (!initializer || (initializer.getType() == op.getPointeeType() &&
                           isModelled(initializer.getType()))) &&
         staysLocal(op);
}

/// The local variable or the argument that `pointer` points into, or null.
Value originOf(Value pointer) {
  while (auto chain = pointer.getDefiningOp<AccessChainOp>())
    pointer = chain.getBasePtr();
  if (auto variable = pointer.getDefiningOp<VariableOp>())
    return isLocal(variable) ? pointer : nullptr;
  Block *block = pointer.getParentBlock();
  bool isArgument = isa<BlockArgument>(pointer) && block->isEntryBlock() &&
                    isa<FunctionOpInterface>(block->getParentOp());
  return isArgument &&
                 typeOf(pointer).getStorageClass() != StorageClass::Generic
             ? pointer
             : nullptr;
}

/// The scalars behind a pointer, one after another.
class Cursor {
public:
  Cursor(State &state, Value pointer, Value origin)
      : state(state), origin(origin),
        address(resize(state.defined(pointer), state.options().indexWidth,
                       Sign::Unsigned)) {}

  View next(Type scalar) {
    return {scalar, blockFor(scalar), std::exchange(address, address + 1)};
  }

private:
  /// Arguments point into one block for each storage class and scalar type.
  Term blockFor(Type scalar) {
    if (!isa<BlockArgument>(origin))
      return extractBits(state.scalar(origin).bits, 32, 32);
    std::string name =
        textOf(PointerType::get(scalar, typeOf(origin).getStorageClass()));
    uint64_t owner = llvm::xxh3_64bits(name);
    // An empty view, so that a counterexample names each place by its offset.
    Term zero = state.index(0);
    View whole{scalar, Memory::blockOf(owner), zero, {zero}, {zero + 1}};
    state.memory().addVisible({whole.block, Memory::Storage::Visible, scalar,
                               std::nullopt,
                               [&state = state, scalar, owner](const Term &at) {
                                 return makeInput(state, scalar, owner, at);
                               },
                               name, whole});
    return whole.block;
  }

  State &state;
  Value origin;
  Term address;
};

void write(State &state, Value pointer, Value origin, Value value) {
  Cursor cursor(state, pointer, origin);
  forEachScalar(state, state.get(value), value.getType(),
                [&](const Scalar &scalar, Type type) {
                  state.memory().store(cursor.next(type), {}, scalar);
                });
}

void variable(State &state, VariableOp op) {
  if (!isLocal(op))
    return state.runOpaque(op);
  View view = state.memory().allocate(
      {op.getPointeeType(), Term(), state.index(0)}, Memory::Storage::Stack);
  state.bind(op, concat(view.block, Term::integer(32, 0)));
  if (op.getInitializer())
    write(state, op, op, op.getInitializer());
}

void load(State &state, LoadOp op) {
  Value origin = originOf(op.getPtr());
  if (!origin || !isPlainAccess(op))
    return state.runOpaque(op);
  Cursor cursor(state, op.getPtr(), origin);
  state.bind(op, assemble(state, op.getType(), [&](Type type) {
               return state.memory().load(cursor.next(type), {});
             }));
}

void store(State &state, StoreOp op) {
  Value origin = originOf(op.getPtr());
  if (!origin || !isPlainAccess(op))
    return state.runOpaque(op);
  write(state, op.getPtr(), origin, op.getValue());
}

void accessChain(State &state, AccessChainOp op) {
  Scalar pointer = state.scalar(op.getBasePtr());
  Type type = typeOf(op.getBasePtr()).getPointeeType();
  for (Value operand : op.getIndices()) {
    Scalar index = state.scalar(operand);
    Term position = resize(index.bits, 64, Sign::Signed);
    pointer.poison |= index.poison;
    if (isa<StructType>(type)) {
      int64_t member = position.asInt().value_or(-1);
      if (member < 0 || member >= numMembers(type))
        return state.runOpaque(op);
      for (int64_t i = 0; i < member; ++i)
        pointer.bits = pointer.bits + numScalars(memberType(type, i));
      type = memberType(type, member);
      continue;
    }
    if (unsigned count = numMembers(type))
      pointer.poison |= uge(position, count);
    type = memberType(type, 0);
    pointer.bits = pointer.bits + position * numScalars(type);
  }
  state.bind(op, pointer);
}

void structured(State &state, Operation *op) {
  Region &body = op->getRegion(0);
  if (!body.getOps<ReturnOp>().empty() || !body.getOps<ReturnValueOp>().empty())
    return state.abandon("a return from inside " + textOf(op->getName()));
  // The verifier does not compare these.
  if (!body.empty() &&
      body.back().back().getOperandTypes() != op->getResultTypes())
    return state.abandon("a merge of other types than the results have");
  state.bind(op->getResults(), state.run(body));
}

} // namespace

void addSPIRVStatements(Registry &r) {
  r.add<VariableOp>(variable);
  r.add<LoadOp>(load);
  r.add<StoreOp>(store);
  r.add<AccessChainOp>(accessChain);
  r.addMover<SelectionOp, LoopOp>(structured);
  r.addMover<BranchOp>([](State &state, BranchOp op) {
    state.jump(Term::boolean(true), op.getTarget(),
               state.get(op.getTargetOperands()));
  });
  r.addMover<BranchConditionalOp>([](State &state, BranchConditionalOp op) {
    Term condition = state.defined(op.getCondition());
    state.jump(condition, op.getTrueBlock(),
               state.get(op.getTrueTargetOperands()));
    state.jump(!condition, op.getFalseBlock(),
               state.get(op.getFalseTargetOperands()));
  });
}

} // namespace foldfuzz::semantics
