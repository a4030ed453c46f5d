#include "lib/input/Scan.h"

namespace foldfuzz {

static size_t stringLength(StringRef text) {
  size_t at = 1;
  for (; at < text.size() && text[at] != '\n'; ++at) {
    if (text[at] == '"')
      return at + 1;
    if (text[at] == '\\' && !text.drop_front(at + 1).starts_with("\n"))
      ++at;
  }
  return at;
}

static size_t codeLength(StringRef text) {
  size_t at = 0;
  while (at < text.size() && text[at] != '"' &&
         !text.drop_front(at).starts_with("//"))
    ++at;
  return at;
}

void scan(StringRef text, function_ref<void(Piece, StringRef)> visit) {
  auto take = [&](Piece piece, size_t length) {
    visit(piece, text.substr(0, length));
    text = text.substr(length);
  };
  while (!text.empty()) {
    if (text.starts_with("\""))
      take(Piece::String, stringLength(text));
    else if (text.starts_with("//"))
      take(Piece::Comment, text.find('\n'));
    else
      take(Piece::Code, codeLength(text));
  }
}

bool isSplitMarker(StringRef comment) {
  return comment.consume_front("// -----") && !comment.starts_with("-");
}

} // namespace foldfuzz
