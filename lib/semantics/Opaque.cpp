// Ops without semantics: equal operands, in the same order of effects, give
// equal results.
#include "lib/edit/Symbols.h"
#include "lib/semantics/Layout.h"
#include "lib/semantics/Registry.h"
#include "lib/semantics/Shapes.h"
#include "lib/semantics/State.h"
#include "lib/semantics/llvm/Hooks.h"
#include "lib/support/IR.h"
#include "lib/support/Random.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"
#include "llvm/Support/xxhash.h"

namespace foldfuzz::semantics {
namespace {

using Role = Unknown::Role;

/// An op with a meaning may read the definitions of the symbols that it names.
uint64_t identityOf(Operation *op, bool withSymbols = false) {
  std::string text;
  llvm::raw_string_ostream os(text);
  os << op->getName() << op->getAttrDictionary() << op->getOperandTypes()
     << "->" << op->getResultTypes() << op->getNumSuccessors()
     << op->getNumRegions();
  if (Attribute properties = op->getPropertiesAsAttribute())
    os << properties;
  if (withSymbols)
    forEachSymbolOf(op, [&](Operation *named) {
      SetVector<Operation *> symbols = symbolsReachedBy(named);
      symbols.insert(named);
      for (Operation *symbol : symbols)
        symbol->print(os,
                      OpPrintingFlags().printGenericOpForm().useLocalScope());
    });
  return llvm::xxh3_64bits(text);
}

/// Whether `op` only takes numbers, as the ops do that keep a value alive.
bool isSink(Operation *op) {
  return op->getNumResults() + op->getNumRegions() + op->getNumSuccessors() ==
             0 &&
         op->getNextNode() &&
         llvm::all_of(op->getOperandTypes(), [](Type type) {
           return type.isIntOrIndexOrFloat() ||
                  isa<TensorType, VectorType, ComplexType>(type);
         });
}

/// A memref that an effect at `position` returns may be a view of any memory
/// that the outside world has been shown.
View aliasOfShown(State &state, View view, Type type, uint64_t owner,
                  const Term &position) {
  for (const Memory::Shown &shown : state.memory().shown()) {
    if (!mayAlias(type, shown.type))
      continue;
    View alias = view;
    alias.block = shown.view.block;
    alias.origin = locate(shown.view, shown.view.offset);
    alias.ofBytes = shown.view.ofBytes;
    Term aliases =
        state.inputs().get({Role::Alias, owner, 0, 1}, {position, shown.name});
    view = merge(state, shown.reached & aliases, alias, view).view();
  }
  return view;
}

/// Adds the terms that `value` is made of to `terms`. An array is more than its
/// terms at one index, so the formula of its elements goes into `identity`.
void flatten(State &state, const Val &value, Terms &terms, uint64_t &identity,
             unsigned depth = 0) {
  if (value.isScalar()) {
    terms.append({value.scalar().bits, value.scalar().poison});
  } else if (value.isTuple()) {
    for (const Val &part : value.parts())
      flatten(state, part, terms, identity, depth);
  } else if (value.isView()) {
    const View &view = value.view();
    terms.append(
        {view.block, view.offset, view.poison, view.start(), view.broken});
    terms.append(view.sizes);
    terms.append(view.strides);
  } else {
    const Array &array = value.array();
    Terms probe, element;
    for (unsigned i = 0; i < array.rank(); ++i)
      probe.push_back(state.inputs().get(
          {Role::Witness, 1000 + depth, i, state.options().indexWidth}));
    flatten(state, array.at(probe), element, identity, depth + 1);
    identity = mix(identity, hashOf(element));
    llvm::append_range(terms, array.sizes());
  }
}

bool isMemRef(Type type) { return isa<BaseMemRefType>(type); }

/// Whether a pure op may give a second way to memory, and its function has
/// effects on which that could show.
bool opensMemory(Operation *op) {
  if (llvm::none_of(op->getOperandTypes(), isMemRef) &&
      llvm::none_of(op->getResultTypes(), isMemRef))
    return false;
  auto function = op->getParentOfType<FunctionOpInterface>();
  auto visit = [](Operation *other) {
    return other->getNumRegions() || isMemoryEffectFree(other) ||
                   hasSingleEffect<MemoryEffects::Read>(other) ||
                   hasSingleEffect<MemoryEffects::Allocate>(other)
               ? WalkResult::advance()
               : WalkResult::interrupt();
  };
  return function && function->walk(visit).wasInterrupted();
}

/// Whether `op` may be given a pointer of the llvm dialect to the stack or to a
/// global. Its results may then lead there too.
bool mayTakeObject(State &state, Operation *op) {
  auto isPointer = [](Type type) {
    return type.getAbstractType().getName() == "llvm.ptr";
  };
  auto find = [&](Type type) {
    return isPointer(type) ? WalkResult::interrupt() : WalkResult::advance();
  };
  return llvm::any_of(op->getOperands(), [&](Value operand) {
    if (isPointer(operand.getType()))
      return !state.get(operand).parts()[0].scalar().bits.isFalse();
    return llvm::any_of(state.memory().blocks(),
                        std::mem_fn(&Memory::Block::isObject)) &&
           operand.getType().walk(find).wasInterrupted();
  });
}

/// The other attributes of a volatile access are promises, or hints.
uint64_t identityOfAccess(Operation *op) {
  std::string text;
  llvm::raw_string_ostream os(text);
  os << op->getName() << op->getOperandTypes() << "->" << op->getResultTypes()
     << op->getAttr("ordering") << op->getAttr("syncscope");
  return llvm::xxh3_64bits(text);
}

/// Whether `op` may give a view of an operand in another element type.
bool mayRetype(Operation *op) {
  return llvm::any_of(op->getOperandTypes(), [&](Type from) {
    return isMemRef(from) && llvm::any_of(op->getResultTypes(), [&](Type to) {
             return isMemRef(to) && !mayAlias(from, to);
           });
  });
}

/// The name of `op`, unless only this form of it is not modelled.
std::string whatLacksSemantics(Operation *op) {
  std::string name = op->getName().getStringRef().str();
  if (!registry().find(op->getName()))
    return name;
  if (op->hasTrait<OpTrait::ConstantLike>())
    return "a constant of " + textOf(op->getResultTypes()[0]) +
           " whose value cannot be read";
  return "a form of " + name + " that is not modelled";
}

} // namespace

/// Only the solver can go on past an op whose meaning is not known.
bool State::meetUnknown(Operation *op) {
  std::string name = whatLacksSemantics(op);
  if (!symbolic || op->hasSuccessors())
    abandon(name);
  else if (result.unsupported.empty())
    result.unsupported = name;
  return !result.abandoned;
}

Vals State::leave(Operation *terminator) {
  Operation *parent = terminator->getParentOp();
  bool isYield = hasSemantics(terminator->getName());
  // Only `spirv.func` holds a `spirv.ReturnValue` to its type.
  if (auto function = dyn_cast<FunctionOpInterface>(parent);
      function && isYield &&
      terminator->getName().getDialectNamespace() == "spirv" &&
      terminator->getOperandTypes() != function.getResultTypes())
    abandon("a return of other types than the function's");
  bool isUnderstood = isYield && (isa<FunctionOpInterface>(parent) ||
                                  hasSemantics(parent->getName()));
  if (!isUnderstood && (isYield || meetUnknown(terminator)))
    runEvent(terminator, identityOf(terminator), terminator->getOperands());
  return get(terminator->getOperands());
}

void State::runOpaque(Operation *op) {
  if (std::optional<Val> converted = llvmir::convertedValue(*this, op))
    return bind(op->getResult(0), *converted);
  // Whatever an op that may do anything is made to do can be replayed.
  if (isa<func::CallIndirectOp>(op))
    return runEvent(op, identityOf(op), op->getOperands(), true);
  if (!op->isRegistered() && op->getNumRegions() == 0) {
    if (!settings.unregisteredHaveMeaning)
      return runEvent(op, identityOf(op), op->getOperands());
    if (!symbolic && isSink(op))
      return runOutput(op);
  }
  if (!meetUnknown(op))
    return;

  uint64_t identity = identityOf(op, /*withSymbols=*/true);
  bool opens = opensMemory(op);
  if (opens && mayRetype(op))
    return abandon(op->getName().getStringRef());
  if (opens || op->getNumRegions() > 0 || !isMemoryEffectFree(op) ||
      mayTakeObject(*this, op))
    return runEvent(op, identity, op->getOperands(), true);

  Terms operands;
  for (Value operand : op->getOperands())
    flatten(*this, get(operand), operands, identity);
  undefinedIf(source.get({Role::Integer, identity, 0, 1}, operands),
              "an op without semantics may be undefined");
  for (OpResult value : op->getResults()) {
    uint64_t owner = mix(identity, value.getResultNumber());
    // A block cannot depend on operands that are not known.
    if (isa<BaseMemRefType>(value.getType()))
      owner = mix(owner, hashOf(operands));
    Val content = makeInput(*this, value.getType(), owner, operands);
    bind(value, llvmir::fromOutside(*this, content, value.getType()));
  }
}

void State::runEffect(Operation *op, StringRef name, ValueRange arguments) {
  runEvent(op, llvm::xxh3_64bits(name), arguments);
}

void State::runExternal(Operation *op, StringRef callee, ValueRange arguments) {
  runEvent(op, llvm::xxh3_64bits(callee), arguments, /*mayNotReturn=*/true);
}

void State::runOutput(Operation *op) {
  uint64_t identity =
      op->getName().getDialectNamespace() == "llvm" && op->isRegistered()
          ? identityOfAccess(op)
          : identityOf(op);
  addEvent(op, identity, op->getOperands()).seesMemory = false;
}

void State::observe(Operation *op, OpOperand &like, const Val &content) {
  addEvent(op, llvm::xxh3_64bits(op->getName().getStringRef()),
           op->getOperands().slice(like.getOperandNumber(), 1))
      .contents = {content};
}

Event &State::addEvent(Operation *op, uint64_t identity, ValueRange arguments) {
  // The solver's run pairs each event with every other.
  spend(8 + result.events.size() / (symbolic ? 8 : 64));
  result.events.push_back({op, identity, running(), result.numEvents, arguments,
                           get(arguments), heap.now(), /*seesMemory=*/true,
                           heap.races().inLoop()});
  result.numEvents = ite(running(), result.numEvents + 1, result.numEvents);
  return result.events.back();
}

void State::runEvent(Operation *op, uint64_t identity, ValueRange arguments,
                     bool mayNotReturn) {
  auto earlier = llvm::count_if(result.events, [&](const Event &event) {
    return event.identity == identity;
  });
  llvmir::exposePointers(*this, arguments.getTypes(),
                         addEvent(op, identity, arguments).contents);
  Event event = result.events.back();
  const Term &position = event.position;
  // A long run is compared up to here, since its caller shows that the rest is
  // defined. But half of a parallel loop may be any half.
  constexpr size_t longestPrefix = 3000;
  if (settings.onDemand && result.events.size() > longestPrefix) {
    if (event.isShuffled)
      spend(settings.fuel);
    result.halted |= reach;
    reach = Term();
    return;
  }
  if (mayNotReturn) {
    // One position for the whole run, so that most samples get to their end.
    constexpr uint64_t last = 0x7374'6f70'7321;
    Term stops = source.get({Role::Alias, last, 0, 1});
    if (!stops.isFalse())
      stops &= position == source.get({Role::Offset, last, 0, 32});
    result.halted |= reach & stops;
    if (stops.isTrue()) {
      reach = Term();
      return;
    }
  }

  unsigned made = 0;
  auto show = [&](const Val &value, Type type, size_t number) {
    if (value.isView())
      heap.show(value.view(), type,
                concat(position, Term::integer(16, int64_t(number))));
  };
  for (auto [i, operand] : llvm::enumerate(event.contents)) {
    if (i < arguments.size())
      show(operand, arguments[i].getType(), i);
    else
      when(!operand.view().poison,
           [&] { show(operand, operand.view().elementType, i); });
  }
  Term isFree = release(Term::boolean(event.isShuffled),
                        "the order of effects in a parallel loop");
  heap.scramble(identity, position, isFree);

  auto make = [&](Type type) {
    uint64_t owner = mix(identity, made++);
    if (!isa<BaseMemRefType>(type))
      return poisonIf(
          *this, isFree,
          llvmir::fromOutside(*this, makeInput(*this, type, owner, position),
                              type));
    Val view = aliasOfShown(
        *this, makeInput(*this, type, mix(owner, earlier), position).view(),
        type, owner, position);
    show(view, type, arguments.size() + made);
    return poisonIf(*this, isFree, view);
  };
  for (Region &region : op->getRegions()) {
    if (region.empty())
      continue;
    noteBound("each region of an opaque op runs at most once");
    Term runs =
        source.get({Role::Integer, mix(identity, made++), 0, 1}, position);
    when(runs, [&] {
      run(region, llvm::map_to_vector<2>(region.getArgumentTypes(), make));
    });
  }
  for (Value value : op->getResults())
    bind(value, make(value.getType()));

  Term untaken = Term::boolean(true);
  for (auto [i, block] : llvm::enumerate(op->getSuccessors())) {
    Term taken = i + 1 == op->getNumSuccessors()
                     ? Term::boolean(true)
                     : source.get({Role::Integer, mix(identity, made++), 0, 1},
                                  position);
    jump(untaken & taken, block,
         llvm::map_to_vector<2>(block->getArgumentTypes(), make));
    untaken &= !taken;
  }
}

} // namespace foldfuzz::semantics
