#include "lib/input/Input.h"

#include "lib/input/Hints.h"
#include "lib/support/IR.h"
#include "lib/support/Random.h"
#include "test/unit/Release.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

#include <gmock/gmock.h>

namespace foldfuzz {
namespace {

namespace fs = llvm::sys::fs;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Optional;
using testing::StartsWith;
using namespace std::string_literals;

/// Each chunk as "first line|text", or the error.
std::vector<std::string> cleaned(StringRef bytes, bool split = false) {
  auto chunks = cleanUp(bytes, "a", split);
  if (!chunks)
    return {llvm::toString(chunks.takeError())};
  std::vector<std::string> result;
  for (const Chunk &chunk : *chunks) {
    EXPECT_EQ(chunk.index, result.size());
    result.push_back(std::to_string(chunk.firstLine) + "|" + chunk.text);
  }
  return result;
}

std::string widen(StringRef ascii, unsigned width, bool bigEndian) {
  std::string wide(ascii.size() * width, '\0');
  for (size_t i = 0; i < ascii.size(); ++i)
    wide[(i * width) + (bigEndian ? width - 1 : 0)] = ascii[i];
  return wide;
}

std::string repeat(StringRef text, unsigned times) {
  std::string result;
  while (times--)
    result += text;
  return result;
}

TEST(CleanUp, EveryFormGivesTheSameText) {
  std::string text = "module {\n}\n";
  for (const std::string &form :
       {text, "module {\n}"s, "module {\r\n}\r\n"s, "module {\r\r\n}"s,
        "module {\r}\r"s, "\uFEFF" + text, text + "\x1A",
        "\x1B[1;32mmodule\x1B[m\x1B[K {\n}"s, "module\u00A0{\n}"s,
        "\xFF\xFE" + widen("module {\r\n}", 2, false),
        "\xFE\xFF" + widen(text, 2, true), widen(text, 2, false),
        widen(text, 2, true), "\xFF\xFE\0\0"s + widen(text, 4, false),
        widen(text, 4, true)})
    EXPECT_THAT(cleaned(form), ElementsAre("1|" + text));
}

TEST(CleanUp, LeavesStringsAndBytecodeAlone) {
  for (const std::string &same :
       {"\"a\u00A0\r\\\"\uFEFF\"\n"s, "ML\xEFR\r\n\0"s})
    EXPECT_THAT(cleaned(same, true), ElementsAre("1|" + same));
}

TEST(CleanUp, TakesTheIROutOfMarkdown) {
  EXPECT_THAT(cleaned("Run\n```sh\nx\n```\n```mlir\na\n```\n~~~MLIR\nb\n"),
              ElementsAre("6|a\n", "9|b\n"));
  EXPECT_THAT(cleaned("````\n// ```\n```\n````"),
              ElementsAre("2|// ```\n```\n"));
  EXPECT_THAT(cleaned("module {}\n```\n"),
              ElementsAre(HasSubstr("no block of IR")));
}

TEST(CleanUp, SplitsOnlyAtMarkers) {
  StringRef text = "a\n// -----\n\"// -----\"\n// ------\n  // -----\nc\n";
  EXPECT_THAT(
      cleaned(text, true),
      ElementsAre("1|a\n", "2|\n\"// -----\"\n// ------\n  ", "5|\nc\n"));
  EXPECT_EQ(cleaned(text).size(), 1U);
}

TEST(CleanUp, RefusesWhatIsNotText) {
  EXPECT_THAT(cleaned("\0\0\0\0\0"s), ElementsAre(HasSubstr("zero bytes")));
  EXPECT_THAT(cleaned("\x1F\x8B\x08"), ElementsAre(HasSubstr("compressed")));
  EXPECT_THAT(cleaned("\xFF\xFEm\0o"s), ElementsAre(HasSubstr("UTF-16")));
  EXPECT_THAT(cleaned(std::string(maxInputBytes + 1, ' ')),
              ElementsAre("a: is larger than the limit of 64 MiB"));
}

TEST(CleanUp, LimitsNestingOfEveryBracket) {
  for (StringRef level : {"(", "[", "{", "tuple<", "<() -> ", "(a >= "}) {
    EXPECT_THAT(
        cleaned("\n" + repeat(level, 200000)),
        ElementsAre("a:2: brackets are nested deeper than the limit of 1000"));
  }
  EXPECT_THAT(cleaned(repeat("[", maxNestingDepth)),
              ElementsAre(StartsWith("1|")));
  for (StringRef flat :
       {"\"(\\\"(\" ", "// ((\n", "d0 <= 1, ", "t<i8>= ", "(<)"})
    EXPECT_THAT(cleaned(repeat(flat, 5000)), ElementsAre(StartsWith("1|")));
}

TEST(CleanUp, SurvivesRandomBytesAndKeepsItsPromises) {
  const std::string parts[] = {"\n",
                               "\r",
                               "\r\n",
                               "\"",
                               "\\",
                               "//",
                               "// -----",
                               "```",
                               "~~~",
                               "\x1B[",
                               "mlir",
                               "(",
                               ">",
                               "->",
                               "<",
                               "}",
                               " ",
                               "\xFF\xFE",
                               "\xFE\xFF",
                               "\uFEFF",
                               "\u00A0",
                               "\0"s,
                               "a\0"s,
                               "\xD8",
                               "{-# mlir_reproducer pipeline:"};
  Random random(1);
  unsigned accepted = 0;
  for (unsigned round = 0; round < 20000; ++round) {
    std::string bytes;
    while (random.chance(92))
      bytes += random.chance(5) ? std::string(1, char(random.next()))
                                : random.pick(parts);
    auto chunks = cleanUp(bytes, "a", random.chance(50));
    if (!chunks) {
      ASSERT_THAT(llvm::toString(chunks.takeError()), StartsWith("a: "));
      continue;
    }
    ++accepted;
    ASSERT_FALSE(chunks->empty());
    size_t line = 1;
    for (const Chunk &chunk : *chunks) {
      ASSERT_FALSE(StringRef(chunk.text).contains('\0'));
      ASSERT_GE(chunk.firstLine, line);
      line = chunk.firstLine + StringRef(chunk.text).count('\n');
      ASSERT_LE(reproducerPipeline(chunk.text).value_or("").size(),
                chunk.text.size());
    }
    ASSERT_LE(line, llvm::count(bytes, '\n') + llvm::count(bytes, '\r') + 2U);
  }
  EXPECT_GT(accepted, 5000U);
}

TEST(Files, AFolderMeansItsInputsInOrder) {
  SmallString<64> folder;
  ASSERT_FALSE(fs::createUniqueDirectory(testing::TempDir() + "in", folder));
  std::string root = folder.str().str() + "/", hash(40, 'e');
  EXPECT_THAT(llvm::toString(expandPath(root).takeError()),
              HasSubstr("has no .mlir file"));
  std::vector<std::string> wanted = {"b/caf\u00E9 1.mlir", "crash-1", hash,
                                     "x-oom-" + hash};
  for (const std::string &name : llvm::concat<const std::string>(
           wanted, std::vector<std::string>{".a.mlir", ".git/a.mlir",
                                            "crash-notes.txt", "README"})) {
    std::string path = root + name;
    ASSERT_FALSE(fs::create_directories(llvm::sys::path::parent_path(path)));
    std::error_code error;
    llvm::raw_fd_ostream(path, error) << "x\r\n";
  }
  ASSERT_FALSE(fs::create_link("..", root + "b/loop"));
  for (std::string &name : wanted)
    name.insert(0, root);
  EXPECT_EQ(llvm::cantFail(expandPath(root)), wanted);
  EXPECT_EQ(llvm::cantFail(readOneChunk(wanted[0])).text, "x\n");
  EXPECT_THAT(llvm::toString(expandPath(root + "none").takeError()),
              HasSubstr("none: No such file"));
  EXPECT_FALSE(fs::remove_directories(folder));
}

TEST(Files, AFileWithoutEndIsRefused) {
  EXPECT_THAT(llvm::toString(readChunks("/dev/zero", false).takeError()),
              HasSubstr("larger than the limit"));
}

TEST(Hints, OlderSyntaxGetsAHint) {
  REQUIRES_MLIR(22);
  auto context = makeContext();
  auto hint = [&](const std::string &op) {
    std::string text = "func.func @f(%a: f32, %v: vector<2xf32>, "
                       "%t: tensor<4xf32>) {\n" +
                       op + "\nreturn\n}\n";
    return olderSyntaxHint(
        *asParseError(parseModule(*context, text, "a", 7).takeError()), text,
        7);
  };
  EXPECT_THAT(hint("%0 = addf %a, %a : f32"), Optional(HasSubstr("arith")));
  EXPECT_THAT(hint("%0 = vector.splat %a : vector<2xf32>"),
              Optional(HasSubstr("vector.broadcast")));
  EXPECT_THAT(hint("%0 = vector.extract %v[0] : vector<2xf32>"),
              Optional(HasSubstr(" from ")));
  EXPECT_THAT(hint("%0 = tensor.expand_shape %t [[0, 1]] : tensor<4xf32> "
                   "into tensor<2x2xf32>"),
              Optional(HasSubstr("output_shape")));
  EXPECT_EQ(hint("%0 = arith.addf %a, %b : f32"), std::nullopt);
  EXPECT_EQ(hint("%0 = vector.extract %v[0] : i8 from vector<2xf32>"),
            std::nullopt);
}

TEST(Hints, ACrashReproducerParsesAndNamesItsPipeline) {
  StringRef text = R"mlir(module attributes {a.pipeline = "no"} {
}
{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize{a=\22b\\})",
      disable_threading: true
    }
  }
#-}
)mlir";
  Chunk chunk = llvm::cantFail(cleanUp(text, "a", true)).front();
  auto context = makeContext();
  EXPECT_EQ(llvm::toString(parseModule(*context, chunk.text).takeError()), "");
  EXPECT_EQ(reproducerPipeline(chunk.text),
            "builtin.module(canonicalize{a=\"b\\})");
  EXPECT_EQ(reproducerPipeline("// {-# mlir_reproducer pipeline: \"a\""),
            std::nullopt);
}

} // namespace
} // namespace foldfuzz
