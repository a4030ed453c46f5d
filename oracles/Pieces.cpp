#include "oracles/Pieces.h"

#include "lib/isolation/Executor.h"
#include "lib/support/IR.h"
#include "lib/target/Functions.h"

#include "llvm/ADT/SetVector.h"

namespace foldfuzz {

constexpr size_t numPieces = 8;

/// `kept`, and the functions that they or the rest of the module refer to. A
/// namesake in another symbol table counts too.
static void addReferenced(ModuleOp module, SetVector<Operation *> &kept) {
  DenseMap<StringAttr, SmallVector<Operation *, 1>> unreached;
  for (FunctionOpInterface function : functionsOf(module))
    unreached[function.getNameAttr()].push_back(function);
  auto follow = [&](Operation *op) {
    op->getAttrDictionary().walk([&](SymbolRefAttr symbol) {
      kept.insert_range(
          std::exchange(unreached[symbol.getLeafReference()], {}));
    });
  };
  module.walk<WalkOrder::PreOrder>([&](Operation *op) {
    if (isa<FunctionOpInterface>(op))
      return WalkResult::skip();
    follow(op);
    return WalkResult::advance();
  });
  for (size_t i = 0; i < kept.size(); ++i)
    kept[i]->walk(follow);
}

static ModulePiece pieceOf(ModuleOp whole, ArrayRef<int> own) {
  OwningOpRef<ModuleOp> module = whole.clone();
  SmallVector<FunctionOpInterface> functions = functionsOf(*module);
  SetVector<Operation *> kept;
  for (int index : own)
    kept.insert(functions[index]);
  addReferenced(*module, kept);
  ModulePiece piece;
  for (auto [index, function] : llvm::enumerate(functions)) {
    if (kept.contains(function))
      piece.origins.push_back(llvm::binary_search(own, int(index)) ? index
                                                                   : -1);
    else
      function.erase();
  }
  piece.text = printIR(*module);
  return piece;
}

struct ModulePieces {
  std::vector<ModulePiece> all;
  void mapFields(auto &fields) { fields.unnamed(all); }
};

std::vector<ModulePiece> cutIntoPieces(MLIRContext &context, StringRef text,
                                       ArrayRef<int> skipped,
                                       bool allowUnregistered,
                                       unsigned memoryMegabytes) {
  auto cut = [&](StringRef) -> Expected<std::string> {
    context.allowUnregisteredDialects(allowUnregistered);
    OwningOpRef<ModuleOp> module = TRY(parseModule(context, text));
    DenseSet<int> isSkipped(llvm::from_range, skipped);
    auto wanted = llvm::filter_to_vector(
        llvm::seq<int>(functionsOf(*module).size()),
        [&](int index) { return !isSkipped.contains(index); });
    size_t share = llvm::divideCeil(wanted.size(), numPieces);
    ModulePieces pieces;
    for (ArrayRef<int> rest = wanted; !rest.empty();
         rest = rest.drop_front(std::min(share, rest.size()))) {
      pieces.all.push_back(pieceOf(*module, rest.take_front(share)));
      // Not all that parses does so again once it is printed.
      TRY(parseModule(context, pieces.all.back().text));
    }
    return encode(pieces);
  };
  std::optional<std::string> reply = llvm::expectedToOptional(IsolatedFunction(
      cut, memoryMegabytes)("", 30 + 20 * (text.size() / 1e6)));
  return decode<ModulePieces>(reply.value_or("")).value_or(ModulePieces()).all;
}

} // namespace foldfuzz
