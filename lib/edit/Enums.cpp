#include "lib/edit/Enums.h"

#include "lib/support/IR.h"

#include "mlir/Parser/Parser.h"

namespace foldfuzz {

/// MLIR has no interface for enumerations. But their parser, given a word that
/// it does not know, lists those that it does.
SmallVector<Attribute, 0> findEnumerators(Attribute model) {
  std::string printed = textOf(model);
  StringRef start = printed;
  if (!start.consume_back(">"))
    return {};
  while (!start.empty() && isWordCharacter(start.back()))
    start = start.drop_back();
  auto parse = [&](StringRef word) {
    auto module = parseSourceString<ModuleOp>(
        ("module attributes {a.a = " + start + word + ">} {}").str(),
        model.getContext());
    return module ? (*module)->getAttr("a.a") : nullptr;
  };
  FirstError complaint(model.getContext());
  (void)parse("no_such_word");
  SmallVector<StringRef> words;
  llvm::SplitString(complaint.text(), words, " ,:[]'");
  SmallVector<Attribute, 0> enumerators;
  for (StringRef word : words)
    if (Attribute other =
            llvm::all_of(word, isWordCharacter) ? parse(word) : nullptr)
      if (other.getTypeID() == model.getTypeID())
        enumerators.push_back(other);
  return enumerators;
}

} // namespace foldfuzz
