// Users keep signatures in their files, so what is printed here cannot change.
#include "lib/findings/BugKey.h"

#include "llvm/Support/xxhash.h"

namespace foldfuzz {

std::string BugKey::describe() const {
  if (isShared)
    return "shared: " + op + " " + rule;
  std::string text = cause;
  if (!through.empty())
    text += " through " + llvm::join(through, " and ");
  for (const std::string &condition : conditions)
    text += " " + condition;
  return text;
}

/// One part of a signature: short, and harmless in a path or a shell.
static std::string signaturePart(StringRef text) {
  std::string part;
  for (char c : text.take_front(80))
    part += llvm::isAlnum(c) || (c == '.' && !part.empty()) ? c : '_';
  return part.empty() ? part : part + '-';
}

std::string BugKey::signature() const {
  uint64_t hash = llvm::xxh3_64bits(op + "\n" + rule + "\n" + describe());
  return signaturePart(op) + signaturePart(isFold(rule) ? "fold" : rule) +
         llvm::utohexstr(hash & 0xffff, /*LowerCase=*/true, 4);
}

} // namespace foldfuzz
