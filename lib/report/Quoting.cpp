#include "lib/report/Quoting.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/JSON.h"

namespace foldfuzz {

static std::string shellWord(StringRef word) {
  if (!word.empty() && llvm::all_of(word, [](char c) {
        return llvm::isAlnum(c) || StringRef("_-+=.,:/@").contains(c);
      }))
    return word.str();
  std::string quoted = "'";
  for (char c : word)
    quoted += c == '\'' ? R"('"'"')" : std::string(1, c);
  return quoted + "'";
}

std::string shellWords(ArrayRef<std::string> words) {
  return llvm::join(llvm::map_range(words, shellWord), " ");
}

/// At least `least` backticks, and more than `text` has in a row.
static std::string backticksAround(StringRef text, size_t least) {
  size_t run = 0;
  for (char c : text) {
    run = c == '`' ? run + 1 : 0;
    least = std::max(least, run + 1);
  }
  return std::string(least, '`');
}

std::string markdownCode(StringRef text) {
  std::string line = text.str(), ticks = backticksAround(text, 1);
  llvm::replace(line, '\n', ' ');
  llvm::replace(line, '\r', ' ');
  const char *gap = ticks.size() > 1 || line.empty() ? " " : "";
  return ticks + gap + line + gap + ticks;
}

std::string markdownBlock(StringRef text, StringRef language) {
  std::string fence = backticksAround(text, 3);
  return (fence + language + "\n" + text.rtrim() + "\n" + fence + "\n\n").str();
}

std::string shortCode(StringRef text) {
  constexpr size_t maxLength = 300;
  std::string kept = text.take_front(maxLength).str();
  if (text.size() > maxLength)
    kept += "...";
  return markdownCode(llvm::json::isUTF8(kept) ? kept
                                               : llvm::json::fixUTF8(kept));
}

} // namespace foldfuzz
