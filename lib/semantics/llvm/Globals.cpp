// llvm: the addresses of globals and of code.
#include "lib/semantics/Shapes.h"
#include "lib/semantics/llvm/Pointers.h"
#include "lib/support/IR.h"
#include "lib/support/Random.h"

#include "llvm/Support/xxhash.h"

namespace foldfuzz::semantics::llvmir {
namespace {

using namespace LLVM;
using Block = Memory::Block;
using Storage = Memory::Storage;

Val addObject(State &state, Block block, MLIRContext *context) {
  block.elementType = IntegerType::get(context, 8);
  block.isObject = true;
  block.view = View{block.elementType,
                    block.id,
                    state.index(0),
                    {*block.size},
                    {state.index(1)}};
  state.memory().addVisible(block);
  return Pointer{block.id, {word(0), Term()}}.value(state);
}

Memory::Contents anyBytes(State &state, MLIRContext *context, uint64_t owner) {
  return [&state, byte = IntegerType::get(context, 8), owner](const Term &at) {
    return makeInput(state, byte, owner, at);
  };
}

/// Code has an address, and no bytes that can be read.
Val addressOfCode(State &state, Operation *op, StringRef name) {
  return addObject(
      state,
      {.id = objectOf(name),
       .storage = Storage::Constant,
       .size = state.index(0),
       .initial = anyBytes(state, op->getContext(), llvm::xxh3_64bits(name)),
       .name = "@" + name.str(),
       .alignment = 1},
      op->getContext());
}

/// Nothing if the global has no value, or one that cannot be read.
std::optional<Scalars> initialBytes(State &state, GlobalOp global) {
  Type type = global.getGlobalType();
  std::optional<Val> value;
  if (!isModelled(type))
    return std::nullopt;
  if (Attribute attribute = global.getValueOrNull())
    value = constantOf(state, attribute, type);
  else if (Yield yielded = state.run(global.getInitializerRegion());
           yielded && yielded->size() == 1)
    value = yielded->front();
  if (!value)
    return std::nullopt;
  return bytesOf(state, ByteLayout(global), *value, type,
                 [&](uint64_t) { return undefBits(state, 8); });
}

std::optional<Val> addressOfGlobal(State &state, GlobalOp global) {
  std::string name = "@" + global.getName().str();
  for (const Block &block : state.memory().blocks())
    if (block.isObject && block.name == name)
      return Pointer{block.id, {word(0), Term()}}.value(state);
  ByteLayout layout(global);
  Type type = global.getGlobalType();
  using enum Linkage;
  if (!isAlignment(global.getAlignment()) || !layout.covers(state, type) ||
      global.getLinkage() == ExternWeak)
    return std::nullopt;
  MLIRContext *context = global.getContext();
  bool hasValue = global.getValueOrNull() || global.getInitializerBlock();
  // The linker may choose another definition.
  bool isFinal = !global.getExternallyInitialized() &&
                 !llvm::is_contained({Weak, Linkonce, Common, Appending},
                                     global.getLinkage());
  uint64_t owner = llvm::xxh3_64bits(global.getName());
  Block block{
      .storage = global.getConstant() ? Storage::Constant : Storage::Visible,
      .size = state.index(hasValue && isFinal ? int64_t(layout.strideOf(type))
                                              : midway),
      .name = name,
      .alignment = global.getAlignment().value_or(0),
      .isPrivate =
          llvm::is_contained({Private, Internal}, global.getLinkage())};
  if (!block.alignment)
    block.alignment = layout.alignmentOf(type);

  // An initial value that Comparison cannot see is part of the object's name,
  // so that a change of it is not proved.
  std::optional<Scalars> bytes = initialBytes(state, global);
  Terms terms;
  for (const Scalar &byte : bytes.value_or(Scalars()))
    terms.append({byte.bits, byte.poison});
  bool isKnown = bytes && llvm::all_of(*bytes, [](const Scalar &byte) {
                   return byte.bits.isKnown() && byte.poison.isFalse() &&
                          byte.undef == Undef::No;
                 });
  if (isKnown && !bytes->empty() && !isPrivateConstant(block))
    block.initializer = DenseElementsAttr::get(
        RankedTensorType::get({std::ssize(*bytes)},
                              IntegerType::get(context, 8)),
        llvm::map_to_vector(
            *bytes, [](const Scalar &byte) { return byte.bits.value(); }));
  else if (hasValue && (state.isSymbolic() || isPrivateConstant(block)))
    owner = mix(owner, bytes ? hashOf(terms)
                             : llvm::xxh3_64bits(printGenericIR(global)));
  else if (hasValue)
    // Here the name shows. To read an input keeps one run from being a proof.
    anyBytes(state, context, owner)(word(0));
  block.id = Memory::blockOf(owner);
  block.initial = anyBytes(state, context, owner);
  if (global.getConstant() && hasValue && isFinal) {
    state.releaseAll(Term::boolean(!bytes), "a constant that cannot be read");
    if (bytes && !bytes->empty())
      block.initial = [&state, bytes = *bytes](const Term &at) {
        return lookUp(state, at, bytes.size(),
                      [&](uint64_t i) { return bytes[i]; });
      };
  }
  return addObject(state, block, context);
}

std::optional<Val> addressOfSymbol(State &state, Operation *op,
                                   FlatSymbolRefAttr name) {
  Operation *symbol = SymbolTable::lookupNearestSymbolFrom(op, name);
  if (auto global = dyn_cast_if_present<GlobalOp>(symbol))
    return addressOfGlobal(state, global);
  auto function = dyn_cast_if_present<LLVMFuncOp>(symbol);
  if (!function || function.getLinkage() == Linkage::ExternWeak)
    return std::nullopt;
  return addressOfCode(state, op, name.getValue());
}

} // namespace

Term objectOf(StringRef function) {
  return Memory::blockOf(~llvm::xxh3_64bits(function));
}

} // namespace foldfuzz::semantics::llvmir

namespace foldfuzz::semantics {

void addLLVMGlobals(Registry &r) {
  using namespace llvmir;
  r.addPart<LLVM::GlobalOp>();
  addOp<AddressOfOp>(r, [](State &state, AddressOfOp op) {
    return addressOfSymbol(state, op, op.getGlobalNameAttr());
  });
  addOp<DSOLocalEquivalentOp>(r, [](State &state, DSOLocalEquivalentOp op) {
    return addressOfSymbol(state, op, op.getFunctionNameAttr());
  });
  addOp<BlockAddressOp>(r, [](State &state, BlockAddressOp op) {
    return addressOfCode(state, op, textOf(op.getBlockAddr()));
  });
}

} // namespace foldfuzz::semantics
