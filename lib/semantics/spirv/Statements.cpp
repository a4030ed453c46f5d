// spirv: variables, loads, stores and structured control flow.
//
// A pointer is an address that counts scalars. Which memory it points into is
// read from the ops that made it, and an access is opaque where they do not
// tell.
#include "lib/semantics/llvm/Values.h"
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

/// Whether `test` holds for `type`, or for a member of it at any depth.
bool anyPart(Type type, function_ref<bool(Type)> test) {
  if (test(type))
    return true;
  if (auto record = dyn_cast<StructType>(type))
    return llvm::any_of(record.getElementTypes(),
                        [&](Type member) { return anyPart(member, test); });
  return isa<CompositeType>(type) && anyPart(memberType(type, 0), test);
}

/// Whether a member of `type` is decorated with more than its layout.
bool hasDecoratedMember(Type type) {
  SmallVector<StructType::MemberDecorationInfo> members;
  if (auto record = dyn_cast<StructType>(type))
    record.getMemberDecorations(members);
  return llvm::any_of(members, [](const auto &member) {
    return !llvm::is_contained(
        {Decoration::RowMajor, Decoration::ColMajor, Decoration::MatrixStride},
        member.decoration);
  });
}

/// Whether a load or a store asks for no more than an alignment.
template <typename Op>
bool isPlainAccess(Op op) {
  MemoryAccess access = op.getMemoryAccess().value_or(MemoryAccess::None);
  return (access == MemoryAccess::None || access == MemoryAccess::Aligned) &&
         isModelled(op.getValue().getType()) && !isDecorated(op);
}

/// Whether nothing but plain loads and stores can reach what `pointer` points
/// to.
bool staysLocal(Value pointer) {
  return llvm::all_of(pointer.getUsers(), [&](Operation *user) {
    if (auto chain = dyn_cast<AccessChainOp>(user))
      return !isDecorated(chain) && staysLocal(chain);
    if (auto store = dyn_cast<StoreOp>(user))
      return store.getValue() != pointer && isPlainAccess(store);
    return isa<LoadOp>(user) && isPlainAccess(cast<LoadOp>(user));
  });
}

bool isLocal(VariableOp op) {
  Value initializer = op.getInitializer();
  return (!initializer || (initializer.getType() == op.getPointeeType() &&
                           isModelled(initializer.getType()))) &&
         !isDecorated(op) &&
         !anyPart(op.getPointeeType(), hasDecoratedMember) && staysLocal(op);
}

/// The function that `value` is an argument of, or null.
FunctionOpInterface functionOf(Value value) {
  Block *block = value.getParentBlock();
  return isa<BlockArgument>(value) && block->isEntryBlock()
             ? dyn_cast<FunctionOpInterface>(block->getParentOp())
             : nullptr;
}

/// An argument without a decoration is read as `Aliased`.
Decoration decorationOf(BlockArgument argument) {
  auto attribute = functionOf(argument).getArgAttrOfType<DecorationAttr>(
      argument.getArgNumber(), DecorationAttr::name);
  return attribute ? attribute.getValue() : Decoration::Aliased;
}

/// The local variable or the argument that `pointer` points into, or null.
Value originOf(Value pointer) {
  while (auto chain = pointer.getDefiningOp<AccessChainOp>()) {
    if (isDecorated(chain))
      return nullptr;
    pointer = chain.getBasePtr();
  }
  if (auto variable = pointer.getDefiningOp<VariableOp>())
    return isLocal(variable) ? pointer : nullptr;
  if (!functionOf(pointer) ||
      typeOf(pointer).getStorageClass() == StorageClass::Generic ||
      anyPart(typeOf(pointer).getPointeeType(), hasDecoratedMember))
    return nullptr;
  Decoration decoration = decorationOf(cast<BlockArgument>(pointer));
  return decoration == Decoration::Aliased || decoration == Decoration::Restrict
             ? pointer
             : nullptr;
}

/// Notes what the model of memory leaves out of an access to a `scalar` through
/// `argument`.
void noteOverlap(State &state, BlockArgument argument, Type scalar) {
  auto isOtherScalar = [&](Type type) {
    return !isa<CompositeType>(type) && type != scalar;
  };
  Terms pointers;
  for (Value other : argument.getOwner()->getArguments()) {
    auto type = dyn_cast<PointerType>(other.getType());
    if (!type || type.getStorageClass() != typeOf(argument).getStorageClass())
      continue;
    pointers.push_back(state.scalar(other).bits);
    if (other != argument && !other.use_empty() &&
        anyPart(type.getPointeeType(), isOtherScalar))
      state.noteBound("scalars of different types do not overlap");
  }
  if (decorationOf(argument) == Decoration::Restrict)
    llvmir::promise(
        state, "Restrict",
        Builder(scalar.getContext()).getIndexAttr(argument.getArgNumber()),
        pointers);
}

/// The scalars behind a pointer, one after another.
class Cursor {
public:
  Cursor(State &state, Value pointer, Value origin)
      : state(state), origin(origin),
        address(resize(state.defined(pointer), state.options().indexWidth,
                       Sign::Unsigned)) {}

  View next(Type scalar) {
    View view{scalar, blockFor(scalar), std::exchange(address, address + 1)};
    auto argument = dyn_cast<BlockArgument>(origin);
    if (!argument)
      return view;
    noteOverlap(state, argument, scalar);
    // How far the memory reaches is not known, so a new access is not proved.
    if (state.isSymbolic())
      state.undefinedIf(
          state.inputs().get(
              {Unknown::Role::Alias, llvm::xxh3_64bits("spirv.ptr"), 0, 1},
              {view.block, view.offset}),
          "the access may be outside its memory");
    return view;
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
  if (isDecorated(op))
    return state.runOpaque(op);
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
