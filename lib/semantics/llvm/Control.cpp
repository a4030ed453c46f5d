// llvm: branches, calls, and what attributes promise.
#include "lib/semantics/FastMath.h"
#include "lib/semantics/Switch.h"
#include "lib/semantics/llvm/Pointers.h"
#include "lib/support/IR.h"
#include "lib/support/Random.h"

#include "llvm/Support/xxhash.h"

namespace foldfuzz::semantics::llvmir {
namespace {

using namespace LLVM;

/// Of a function or a call.
constexpr StringRef callPromises[] = {"memory_effects",
                                      "will_return",
                                      "passthrough",
                                      "no_infs_fp_math",
                                      "no_nans_fp_math",
                                      "no_signed_zeros_fp_math",
                                      "denormal_fp_math",
                                      "denormal_fp_math_f32",
                                      "fp_contract",
                                      "vscale_range",
                                      "tbaa",
                                      "alias_scopes",
                                      "noalias_scopes"};

/// The numbers in `values`, so that a promise about them says nothing of
/// others.
Terms termsOf(ArrayRef<Val> values, TypeRange types) {
  Terms terms;
  for (auto [value, type] : llvm::zip(values, types))
    if (isModelled(type))
      forEachLeaf(value, type, [&](const Val &leaf, Type leafType) {
        if (isPointer(leafType))
          terms.append(
              {Pointer::of(leaf).object, Pointer::of(leaf).offset.bits});
        else
          terms.push_back(leaf.scalar().bits);
      });
  return terms;
}

/// What tells this call of `callee` from others.
Terms termsOfCall(State &state, StringRef callee, ArrayRef<Val> arguments,
                  TypeRange types) {
  Terms terms = termsOf(arguments, types);
  terms.append({word(llvm::xxh3_64bits(callee)), state.outcome().numEvents});
  return terms;
}

/// A proof allows for `name` to be false of these operands.
void mayBeFalse(State &state, StringRef name, Attribute what,
                ArrayRef<Term> operands) {
  if (!state.isSymbolic())
    return;
  uint64_t owner =
      mix(llvm::xxh3_64bits(name), llvm::xxh3_64bits(textOf(what)));
  for (const Term &operand : operands)
    owner = mix(owner, operand.width());
  state.undefinedIf(
      state.inputs().get({Unknown::Role::Alias, owner, 0, 1}, operands),
      "a promise may be false");
}

/// For a function or a call.
void promiseOfCall(State &state, Operation *op, ArrayRef<Term> terms) {
  promise(state, op, callPromises, terms);
  // Nothing unwinds in a counterexample, so this promise hides none.
  if (Attribute what = op->getAttr("no_unwind"))
    mayBeFalse(state, "no_unwind", what, terms);
}

/// A tail call promises not to touch the stack of the function that makes it.
void promiseOfTail(State &state, CallOp op, Terms terms) {
  if (op.getTailCallKind() != TailCallKind::Tail &&
      op.getTailCallKind() != TailCallKind::MustTail)
    return;
  bool mayTouch = llvm::any_of(state.memory().blocks(), [](const auto &block) {
    return block.alias && block.storage == Memory::Storage::Stack;
  });
  for (Value operand : op.getArgOperands())
    if (isModelled(operand.getType()))
      forEachLeaf(state.get(operand), operand.getType(),
                  [&](const Val &leaf, Type type) {
                    mayTouch |=
                        isPointer(type) &&
                        !Memory::isFresh(Pointer::of(leaf).object).isFalse();
                  });
  if (auto caller = op->getParentOfType<FunctionOpInterface>())
    terms.push_back(word(llvm::xxh3_64bits(caller.getName())));
  if (mayTouch)
    promise(state, "tail", UnitAttr::get(op.getContext()), terms);
}

/// The bits of a value for which poison and undef are undefined.
Term fixed(State &state, const Scalar &value) {
  state.undefinedIf(Term::boolean(value.undef == Undef::Wholly),
                    "an operand that must be defined is undef");
  return state.defined(value);
}

/// Applies the `list` of dictionaries to values of `types`.
void applyAll(State &state, Operation *op, ArrayAttr list,
              MutableArrayRef<Val> values, TypeRange types) {
  if (!list)
    return;
  for (auto [attributes, value, type] : llvm::zip(list, values, types))
    // Comparison has its own reading for the types of other dialects.
    if (isa<LLVMDialect>(op->getDialect()) || isPointer(type))
      value = underAttributes(state, op, cast<DictionaryAttr>(attributes),
                              value, type);
}

LLVMFuncOp calleeOf(State &state, CallOp op) {
  if (op.getCalleeAttr())
    return SymbolTable::lookupNearestSymbolFrom<LLVMFuncOp>(op,
                                                            op.getCalleeAttr());
  auto [object, offset] = Pointer::of(state.get(op.getCalleeOperands()[0]));
  Operation *table = SymbolTable::getNearestSymbolTable(op);
  if (table && offset.bits.isFalse() && offset.poison.isFalse())
    for (auto callee : table->getRegion(0).getOps<LLVMFuncOp>())
      if (identical(object, objectOf(callee.getName())))
        return callee;
  return nullptr;
}

/// The effect is given `arguments`, which the operands stand for meanwhile.
void callExternal(State &state, CallOp op, StringRef callee,
                  const Vals &arguments) {
  ValueRange operands = op.getArgOperands();
  Vals own = state.get(operands);
  state.bind(operands, arguments);
  for (auto [operand, argument] : llvm::zip(operands, arguments))
    if (llvm::count(operands, operand) > 1 &&
        !isPlainlySame(state.get(operand), argument))
      return state.abandon(
          "a value that is passed twice, under other attributes");
  state.runExternal(op, callee, operands);
  state.bind(operands, own);
}

void call(State &state, CallOp op) {
  LLVMFuncOp callee = calleeOf(state, op);
  ValueRange operands = op.getArgOperands();
  if (!callee || !op.getOpBundleOperands().empty() ||
      callee.getName().starts_with("llvm.") ||
      callee.getFunctionType() != op.getCalleeFunctionType() ||
      callee.getCConv() != op.getCConv() ||
      // The linker may choose another body.
      callee.getLinkage() == Linkage::Weak ||
      callee.getLinkage() == Linkage::Linkonce ||
      (callee.isVarArg() && !callee.isExternal()))
    return state.runOpaque(op);
  Vals arguments = state.get(operands);
  Terms terms =
      termsOfCall(state, callee.getName(), arguments, operands.getTypes());
  promiseOfCall(state, op, terms);
  promiseOfTail(state, op, terms);
  if (fastMathOf(op))
    promise(state, "fastmath", op.getFastmathFlagsAttr(), terms);
  applyAll(state, op, op.getArgAttrsAttr(), arguments, operands.getTypes());
  Yield results;
  if (!callee.isExternal()) {
    results = state.call(callee, arguments);
  } else {
    promiseOfCall(state, callee, terms);
    applyAll(state, op, callee.getArgAttrsAttr(), arguments,
             operands.getTypes());
    callExternal(state, op, callee.getName(), arguments);
    if (!state.isLive())
      return;
    results = state.get(op->getResults());
    applyAll(state, op, callee.getResAttrsAttr(), *results,
             op.getResultTypes());
  }
  if (results)
    applyAll(state, op, op.getResAttrsAttr(), *results, op.getResultTypes());
  state.bind(op->getResults(), results);
}

} // namespace

void promise(State &state, StringRef name, Attribute what,
             ArrayRef<Term> operands) {
  state.releaseAll(Term::boolean(true), "a promise that is not modelled");
  mayBeFalse(state, name, what, operands);
}

void promise(State &state, Operation *op, ArrayRef<StringRef> names,
             ArrayRef<Term> operands) {
  for (StringRef name : names)
    if (Attribute what = op->getInherentAttr(name).value_or(nullptr))
      promise(state, name, what, operands);
}

Val underAttributes(State &state, Operation *op, DictionaryAttr attributes,
                    Val value, Type type) {
  constexpr StringRef harmless[] = {"signext", "zeroext",     "inreg",
                                    "nest",    "elementtype", "alignstack"};
  auto bytes = attributes.getAs<IntegerAttr>("llvm.align");
  uint64_t alignment = bytes ? bytes.getValue().getLimitedValue() : 0;
  if (!isAlignment(alignment))
    state.abandon("an alignment that is not a power of two");
  auto copied = attributes.getAs<TypeAttr>("llvm.byval");
  bool mustBeDefined = false;
  for (NamedAttribute attribute : attributes) {
    StringRef name = attribute.getName();
    if (!name.consume_front("llvm.") || llvm::is_contained(harmless, name))
      continue;
    auto range = dyn_cast<ConstantRangeAttr>(attribute.getValue());
    if (name == "noundef" && isModelled(type)) {
      mustBeDefined = true;
    } else if (name == "nonnull" && isPointer(type)) {
      value = poisonIf(state, Pointer::of(value).isNull(), value);
    } else if (name == "align" && isPointer(type) && alignment) {
      if (!copied)
        value = poisonIf(
            state, !isAligned(state, Pointer::of(value), alignment), value);
    } else if (name == "byval" && isPointer(type) && copied) {
      value =
          copyOf(state, op, Pointer::of(value), copied.getValue(), alignment)
              .value(state);
    } else if (name == "range" && range &&
               range.getLower() != range.getUpper() &&
               type.isInteger(range.getLower().getBitWidth())) {
      Term low(range.getLower()), high(range.getUpper());
      value =
          poisonIf(state, uge(value.scalar().bits - low, high - low), value);
    } else {
      promise(state, name, attribute.getValue(), termsOf(value, type));
    }
  }
  if (mustBeDefined)
    forEachLeaf(value, type, [&](const Val &leaf, Type leafType) {
      fixed(state,
            isPointer(leafType) ? Pointer::of(leaf).offset : leaf.scalar());
    });
  return value;
}

Yield runBody(State &state, FunctionOpInterface function,
              ArrayRef<Val> arguments) {
  // The two functions that are compared need not have one name.
  StringRef name = state.currentOp() ? function.getName() : "";
  if (isa<LLVMFuncOp>(*function))
    promiseOfCall(
        state, function,
        termsOfCall(state, name, arguments, function.getArgumentTypes()));
  Vals entered(arguments);
  applyAll(state, function, function.getAllArgAttrs(), entered,
           function.getArgumentTypes());
  Yield results = state.run(function.getFunctionBody(), entered);
  if (results)
    applyAll(state, function, function.getAllResultAttrs(), *results,
             function.getResultTypes());
  return results;
}

} // namespace foldfuzz::semantics::llvmir

namespace foldfuzz::semantics {

void addLLVMControl(Registry &r) {
  using namespace llvmir;
  r.addMover<BrOp>([](State &state, BrOp op) {
    state.jump(Term::boolean(true), op.getDest(), state.get(op.getOperands()));
  });
  r.addMover<CondBrOp>([](State &state, CondBrOp op) {
    Term condition = fixed(state, state.scalar(op.getCondition()));
    state.jump(condition, op.getTrueDest(),
               state.get(op.getTrueDestOperands()));
    state.jump(!condition, op.getFalseDest(),
               state.get(op.getFalseDestOperands()));
  });
  r.addMover<SwitchOp>([](State &state, SwitchOp op) {
    runSwitch(state, op, fixed(state, state.scalar(op.getValue())));
  });
  r.addMover<LLVM::CallOp>(call);
  r.add<UnreachableOp>([](State &state, UnreachableOp) {
    state.undefinedIf(Term::boolean(true), "it is reached");
  });
  r.add<Trap>([](State &state, Trap) {
    state.abortIf(Term::boolean(true), "it traps");
  });
  r.add<AssumeOp>([](State &state, AssumeOp op) {
    if (!op.getOpBundleOperands().empty())
      return state.runOpaque(op);
    state.undefinedIf(!fixed(state, state.scalar(op.getCond())),
                      "the assumption is false");
  });
  r.add<BlockTagOp, DbgDeclareOp, DbgLabelOp, DbgValueOp, NoAliasScopeDeclOp,
        Prefetch>([](State &, Operation *) {});
}

} // namespace foldfuzz::semantics
