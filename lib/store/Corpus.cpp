// The programs that a campaign keeps, named by content as libFuzzer does.
#include "lib/store/Corpus.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/SHA1.h"

namespace foldfuzz {

std::string Corpus::nameOf(StringRef text) {
  return llvm::toHex(llvm::SHA1::hash(llvm::arrayRefFromStringRef(text)),
                     /*LowerCase=*/true);
}

Expected<std::string> Corpus::add(StringRef text) const {
  std::string name = nameOf(text);
  if (!contains(name))
    if (Error error = folder.write("corpus/" + name, text, Sync::No))
      return error;
  return name;
}

Expected<std::vector<std::string>> Corpus::list() const {
  Expected<std::vector<std::string>> names = listFolder(folder.path("corpus"));
  if (names)
    llvm::erase_if(*names, [](StringRef name) {
      return name.size() != 40 ||
             name.find_first_not_of("0123456789abcdef") != StringRef::npos;
    });
  return names;
}

std::optional<std::string> Corpus::read(StringRef name,
                                        const Warn &warn) const {
  Expected<std::string> text = readWholeFile(folder.path("corpus/" + name));
  if (text && nameOf(*text) == name)
    return std::move(*text);
  std::string reason = text ? "its name is not the SHA-1 of its text"
                            : llvm::toString(text.takeError());
  if (contains(name))
    folder.setAside("corpus/" + name, reason, warn);
  return std::nullopt;
}

bool Corpus::contains(StringRef name) const {
  return llvm::sys::fs::exists(folder.path("corpus/" + name));
}

Error Corpus::remove(StringRef name) const {
  return folder.remove("corpus/" + name);
}

} // namespace foldfuzz
