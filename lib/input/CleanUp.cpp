// From the bytes that people bring to chunks that MLIR's parser can take.
#include "lib/input/Input.h"

#include "lib/input/Scan.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/ConvertUTF.h"

namespace foldfuzz {

//===----------------------------------------------------------------------===//
// Encodings and line ends
//===----------------------------------------------------------------------===//

/// The byte-order mark of wide text: the one that it has, or the one that fits
/// a first character of ASCII. Empty for narrow text.
static StringRef byteOrderOf(StringRef bytes) {
  using namespace std::string_view_literals;
  for (StringRef mark :
       {"\xFF\xFE\0\0"sv, "\0\0\xFE\xFF"sv, "\xFF\xFE"sv, "\xFE\xFF"sv}) {
    if (bytes.starts_with(mark))
      return mark;
    StringRef first = bytes.take_front(mark.size());
    size_t low = mark.find('\xFF');
    if (first.size() == mark.size() && first.count('\0') == first.size() - 1 &&
        (llvm::isPrint(first[low]) || llvm::isSpace(first[low])))
      return mark;
  }
  return {};
}

static Expected<std::string> toUtf8(StringRef bytes) {
  StringRef mark = byteOrderOf(bytes);
  if (mark.empty())
    return bytes.str();
  bytes.consume_front(mark);
  std::string marked = (mark + bytes).str(), text;
  ArrayRef<char> units(marked.data(), marked.size());
  bool isUtf16 = mark.size() == 2;
  if (units.size() % mark.size() != 0 ||
      !(isUtf16 ? llvm::convertUTF16ToUTF8String(units, text)
                : llvm::convertUTF32ToUTF8String(units, text)))
    return makeError(Twine("starts like ") + (isUtf16 ? "UTF-16" : "UTF-32") +
                     " text, but is cut short or damaged");
  return text;
}

/// Every line of the result ends with a line feed.
static std::string withUnixLineEnds(StringRef text) {
  // Beside line feeds, a lone carriage return starts no line for an editor.
  char lineEnd = text.contains('\n') ? '\n' : '\r';
  std::string result;
  for (StringRef line; !text.empty(); result += '\n') {
    std::tie(line, text) = text.split(lineEnd);
    result += line.rtrim('\r');
  }
  return result;
}

/// Drops the colours of a terminal's log. MLIR itself prints no raw escape.
static std::string withoutColours(StringRef text) {
  constexpr StringLiteral opening = "\x1B[";
  std::string result;
  for (size_t at = text.find(opening); at != StringRef::npos;
       at = text.find(opening)) {
    StringRef rest = text.drop_front(at + opening.size()).ltrim("0123456789;");
    bool isColour = rest.consume_front("m") || rest.consume_front("K");
    result += text.take_front(isColour ? at : text.size() - rest.size());
    text = rest;
  }
  return result += text;
}

/// Replaces the spaces that web pages put into copied code, and drops the
/// characters without width.
static std::string withPlainSpaces(StringRef text) {
  std::string result;
  scan(text, [&](Piece piece, StringRef part) {
    std::string plain = part.str();
    if (piece == Piece::Code && !llvm::isASCII(part))
      for (auto [from, to] : {std::pair{"\u00A0", " "},
                              {"\u202F", " "},
                              {"\uFEFF", ""},
                              {"\u200B", ""}})
        plain = llvm::join(llvm::split(plain, from), to);
    result += plain;
  });
  return result;
}

static Expected<std::string> decode(StringRef bytes) {
  if (bytes.starts_with("\x1F\x8B") || bytes.starts_with("PK\x03\x04"))
    return makeError("is compressed; unpack it first");
  Expected<std::string> text = toUtf8(bytes);
  if (!text)
    return text;
  // MLIR would read zeros as spaces, and call a file of them an empty module.
  if (StringRef(*text).contains('\0'))
    return makeError("is neither MLIR text nor bytecode: it has zero bytes");
  // Some Windows tools end a file with Ctrl-Z.
  return withPlainSpaces(
      withUnixLineEnds(withoutColours(StringRef(*text).rtrim('\x1A'))));
}

//===----------------------------------------------------------------------===//
// Chunks
//===----------------------------------------------------------------------===//

namespace {
/// A part of the file's text.
struct Span {
  StringRef text;
  unsigned firstLine = 1;
  /// For a fenced block: the word after the fence.
  StringRef language;
};
} // namespace

/// No line of MLIR starts with a fence, so a file that has one is Markdown.
static std::vector<Span> fencedBlocks(StringRef text) {
  std::vector<Span> blocks;
  StringRef open;
  for (unsigned number = 1; !text.empty(); ++number) {
    auto [line, rest] = text.split('\n');
    StringRef words = line.trim();
    StringRef fence = words.take_while(
        [&](char c) { return c == words[0] && (c == '`' || c == '~'); });
    if (open.empty() && fence.size() >= 3) {
      open = fence;
      blocks.push_back({rest, number + 1,
                        llvm::getToken(words.drop_front(fence.size())).first});
    } else if (!open.empty() && words == fence && fence.starts_with(open)) {
      open = {};
      blocks.back().text = blocks.back().text.drop_back(text.size());
    }
    text = rest;
  }
  return blocks;
}

/// The blocks marked as MLIR or, without any, those marked as people often do.
static Expected<std::vector<Span>> blocksOfIR(StringRef text) {
  std::vector<Span> blocks = fencedBlocks(text);
  if (blocks.empty())
    return std::vector<Span>{{text}};
  for (StringRef language : {"mlir", "llvm", "", "text"}) {
    std::vector<Span> chosen;
    for (const Span &block : blocks)
      if (block.language.equals_insensitive(language) &&
          !block.text.trim().empty())
        chosen.push_back(block);
    if (!chosen.empty())
      return chosen;
  }
  return makeError("has Markdown fences, but no block of IR between them; "
                   "open that block with ```mlir");
}

static void splitAtMarkers(Span rest, std::vector<Span> &parts) {
  scan(rest.text, [&](Piece piece, StringRef comment) {
    if (piece != Piece::Comment || !isSplitMarker(comment))
      return;
    StringRef part = rest.text.take_front(comment.begin() - rest.text.begin());
    parts.push_back({part, rest.firstLine});
    rest = {rest.text.drop_front(part.size() + comment.size()),
            rest.firstLine + static_cast<unsigned>(part.count('\n'))};
  });
  parts.push_back(rest);
}

/// The offset of the first bracket that is nested too deeply.
static std::optional<size_t> findTooDeep(StringRef text) {
  std::string open;
  std::optional<size_t> found;
  scan(text, [&](Piece piece, StringRef code) {
    for (size_t i = 0; piece == Piece::Code && !found && i < code.size(); ++i) {
      StringRef rest = code.drop_front(i);
      if (rest.starts_with("->") || rest.starts_with("<=")) {
        ++i;
      } else if (StringRef("([{<").contains(code[i])) {
        open += code[i];
      } else if (code[i] == '>') {
        // The `>=` of a constraint stands inside parentheses.
        if (open.ends_with('<'))
          open.pop_back();
      } else if (StringRef(")]}").contains(code[i])) {
        size_t partner = open.find_last_not_of('<');
        open.resize(partner == std::string::npos ? 0 : partner);
      }
      if (open.size() > maxNestingDepth)
        found = rest.begin() - text.begin();
    }
  });
  return found;
}

Expected<std::vector<Chunk>> cleanUp(StringRef bytes, StringRef name,
                                     bool split) {
  if (bytes.size() > maxInputBytes)
    return makeError(name + ": is larger than the limit of " +
                     Twine(maxInputBytes >> 20) + " MiB");
  if (bytes.starts_with("ML\xEFR"))
    return std::vector<Chunk>{{bytes.str()}};
  std::string text = TRY(withPrefix(name + ": ", decode(bytes)));
  std::vector<Span> parts;
  for (const Span &block : TRY(withPrefix(name + ": ", blocksOfIR(text)))) {
    if (split)
      splitAtMarkers(block, parts);
    else
      parts.push_back(block);
  }
  std::vector<Chunk> chunks;
  for (const Span &part : parts) {
    if (std::optional<size_t> at = findTooDeep(part.text))
      return makeError(
          name + ":" +
          Twine(part.firstLine + part.text.take_front(*at).count('\n')) +
          ": brackets are nested deeper than the limit of " +
          Twine(maxNestingDepth));
    chunks.push_back({part.text.str(), part.firstLine,
                      static_cast<unsigned>(chunks.size())});
  }
  return chunks;
}

} // namespace foldfuzz
