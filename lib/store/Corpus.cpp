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

bool Corpus::isEntryName(StringRef name) {
  return name.size() == 40 && name.ltrim("0123456789abcdef").empty();
}

Expected<std::string> Corpus::add(StringRef text) const {
  std::string name = nameOf(text);
  if (!contains(name))
    TRY(folder.write("corpus/" + name, text, Sync::No));
  return name;
}

Expected<std::vector<std::string>> Corpus::list() const {
  Expected<std::vector<std::string>> names = listFolder(folder.path("corpus"));
  if (names)
    llvm::erase_if(*names, std::not_fn(isEntryName));
  return names;
}

std::optional<std::string> Corpus::read(StringRef name,
                                        const Warn &warn) const {
  if (!isEntryName(name))
    return std::nullopt;
  Expected<std::string> text = readWholeFile(folder.path("corpus/" + name));
  if (text && nameOf(*text) == name)
    return std::move(*text);
  // An entry that cannot be read may be sound, so it is not set aside.
  if (text)
    folder.setAside("corpus/" + name, "its name is not the SHA-1 of its text",
                    warn);
  else if (std::string why = llvm::toString(text.takeError()); contains(name))
    (warn ? warn : folder.warn)(why);
  return std::nullopt;
}

bool Corpus::contains(StringRef name) const {
  return llvm::sys::fs::exists(folder.path("corpus/" + name));
}

Error Corpus::remove(StringRef name) const {
  return folder.remove("corpus/" + name);
}

} // namespace foldfuzz
