#include "lib/support/Printable.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/ConvertUTF.h"
#include "llvm/Support/Unicode.h"

namespace foldfuzz {

static std::string escape(StringRef text, StringRef kept) {
  std::string result;
  for (const llvm::UTF8 *at = text.bytes_begin(); at != text.bytes_end();) {
    const llvm::UTF8 *next = at;
    llvm::UTF32 character = 0;
    if (llvm::convertUTF8Sequence(&next, text.bytes_end(), &character,
                                  llvm::strictConversion) ==
            llvm::conversionOK &&
        (llvm::sys::unicode::isPrintable(static_cast<int>(character)) ||
         kept.contains(static_cast<char>(*at))))
      result.append(std::exchange(at, next), next);
    else
      result += '\\' + llvm::toHex(*at++);
  }
  return result;
}

std::string printable(const Twine &text) { return escape(text.str(), ""); }

std::string printableLines(const Twine &text) {
  return escape(text.str(), "\n\t");
}

} // namespace foldfuzz
