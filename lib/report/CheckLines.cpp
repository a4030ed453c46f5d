// Works on printed lines, as FileCheck does, and so suits any dialect.
#include "lib/report/CheckLines.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/Regex.h"

namespace foldfuzz {
namespace {

struct Piece {
  enum class Sort : uint8_t { Text, Any, Definition, Use };
  Sort sort;
  /// The text, or the name without its sigil.
  StringRef text;
};
using Line = SmallVector<Piece, 16>;
using Lines = std::vector<Line>;
using enum Piece::Sort;

} // namespace

/// The names of values, blocks and aliases become `Any`.
static Line lineOf(StringRef text) {
  auto isInName = [](char c) {
    return llvm::isAlnum(c) || StringRef("_-.$").contains(c);
  };
  Line line;
  size_t start = 0;
  for (size_t at = 0;
       (at = text.find_first_of("%^#", at)) != StringRef::npos;) {
    StringRef name = text.substr(++at).take_while(isInName);
    bool isAlias = !name.empty() && llvm::isAlpha(name[0]) &&
                   !name.contains('.') &&
                   !text.substr(at + name.size()).starts_with("<");
    if (text[at - 1] == '#' ? !isAlias : name.empty())
      continue;
    line.append({{Text, text.slice(start, at)}, {Any, name}});
    start = at += name.size();
  }
  line.push_back({Text, text.substr(start)});
  return line;
}

/// From after the name of `function` to its end.
static SmallVector<StringRef> bodyOf(StringRef module, StringRef function) {
  size_t at = module.find(("@" + function + "(").str());
  if (at == StringRef::npos)
    return {};
  size_t indent = module.substr(module.rfind('\n', at) + 1)
                      .take_while(llvm::isSpace)
                      .size();
  SmallVector<StringRef> lines;
  for (StringRef line :
       llvm::split(module.substr(at + function.size() + 2), '\n')) {
    if (line == std::string(indent, ' ') + "}")
      break;
    lines.push_back(line.trim());
  }
  return lines;
}

static bool isAlike(const Line &a, const Line &b) {
  return llvm::equal(a, b, [](const Piece &x, const Piece &y) {
    return x.sort == Text ? y.sort == Text && x.text == y.text : y.sort != Text;
  });
}

static bool hasAlike(ArrayRef<StringRef> body, const Line &line) {
  return llvm::any_of(
      body, [&](StringRef other) { return isAlike(lineOf(other), line); });
}

/// Whether FileCheck finds `lines` in `body`, in their order.
static bool matches(const Lines &lines, ArrayRef<StringRef> body) {
  std::string text = llvm::join(body, "\n");
  StringRef rest = text;
  llvm::StringMap<StringRef> bound;
  for (const Line &line : lines) {
    std::string pattern;
    SmallVector<StringRef> defined, groups;
    for (auto [sort, part] : line) {
      pattern += sort == Any          ? ".*"
                 : sort == Definition ? "(.*)"
                 : sort == Use        ? llvm::Regex::escape(bound[part])
                                      : llvm::Regex::escape(part);
      if (sort == Definition)
        defined.push_back(part);
    }
    if (!llvm::Regex(pattern, llvm::Regex::Newline).match(rest, &groups))
      return false;
    for (auto [name, group] : llvm::zip(defined, llvm::drop_begin(groups)))
      bound[name] = group;
    rest = rest.substr(groups[0].end() - rest.begin());
  }
  return true;
}

static std::string spell(const Line &line) {
  std::string text;
  for (auto [sort, part] : line) {
    std::string name =
        (part.find_if(llvm::isDigit) == 0 ? "V" : "") + part.upper();
    std::ranges::replace_if(name, std::not_fn(llvm::isAlnum), '_');
    if (sort != Text)
      text += sort == Any   ? "{{.*}}"
              : sort == Use ? "[[" + name + "]]"
                            : "[[" + name + ":.*]]";
    // Two of these brackets in a row would start a pattern.
    for (size_t at = 0; sort == Text && at < part.size(); ++at)
      text += StringRef("[{").contains(part[at]) && at + 1 < part.size() &&
                      part[at + 1] == part[at]
                  ? std::string("{{\\") + part[at] + "}}"
                  : std::string(1, part[at]);
  }
  return text;
}

/// The signature, and the ops of `given` that are still in `expected`.
/// Constants are left out, since they are merged and moved.
static Lines linesThatStay(ArrayRef<StringRef> given,
                           ArrayRef<StringRef> expected) {
  Lines lines;
  llvm::StringSet<> captured;
  for (StringRef text : given) {
    Line line = lineOf(text);
    StringRef op = text.split(" = ").second.split(' ').first;
    bool isSignature = lines.empty();
    bool stays = isSignature ||
                 (hasAlike(expected, line) && text != "}" &&
                  !text.starts_with("^") && !op.contains_insensitive("const"));
    SmallVector<StringRef> defined;
    for (size_t i = 1; i < line.size(); i += 2) {
      StringRef next = line[i + 1].text;
      if (!line[i - 1].text.ends_with("%"))
        continue;
      if (next.ltrim(":0123456789").starts_with(" = ") ||
          ((isSignature || text.starts_with("^")) && next.starts_with(":"))) {
        line[i].sort = Definition;
        defined.push_back(line[i].text);
      } else if (captured.contains(line[i].text)) {
        line[i].sort = Use;
      }
    }
    for (StringRef name : defined)
      captured.erase(name);
    if (!stays)
      continue;
    captured.insert_range(defined);
    lines.push_back(std::move(line));
  }
  return lines;
}

std::string checksOn(const TestCase &test, StringRef function,
                     StringRef prefix) {
  SmallVector<StringRef> given = bodyOf(test.program, function),
                         wrong = bodyOf(test.wrong, function),
                         expected = bodyOf(test.expected, function);
  if (given.empty() || wrong.empty() || expected.empty())
    return "";
  auto directive = [&](StringRef suffix, const std::string &text) {
    return ("// " + prefix + suffix + ": " + text + "\n").str();
  };
  std::string staying, absent;
  if (Lines lines = linesThatStay(given, expected); matches(lines, given) &&
                                                    matches(lines, expected) &&
                                                    !matches(lines, wrong))
    for (const Line &line : lines)
      staying += directive(staying.empty() ? "-SAME" : "", spell(line));
  for (StringRef text : llvm::drop_begin(wrong))
    if (Line line = lineOf(text);
        !text.empty() && !matches({line}, given) && !matches({line}, expected))
      absent += directive(
          "-NOT", spell(line) + (llvm::isDigit(text.back()) ? "{{$}}" : ""));
  // Where all is constant, a fix is likely to fold it to another value.
  bool isConstant = given.front().starts_with(")");
  return staying.empty() || (isConstant && !absent.empty()) ? absent : staying;
}

} // namespace foldfuzz
