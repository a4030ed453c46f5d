// Proofs by value numbering, asked for alone so that no refutation covers up a
// false one.
#include "oracles/refinement/numbering/Proof.h"
#include "test/unit/refinement/Pairs.h"

#include "llvm/Support/FormatVariadic.h"

namespace foldfuzz {
namespace {

using llvm::formatv;

class Numbering : public Pairs {
protected:
  /// The verdict and its note, or "none". The bodies need no `return`.
  std::string prove(StringRef arguments, const std::string &before,
                    const std::string &after,
                    const std::string &laterPrelude = "") {
    auto parse = [&](const std::string &start, const std::string &body) {
      return parseModule(*context,
                         formatv("!M = memref<64x64xf32>\n{0}\nfunc.func "
                                 "@f({1}) {{\n{2}\nreturn\n}",
                                 start, arguments, body)
                             .str());
    };
    auto was = parse(prelude, before),
         is = parse(laterPrelude.empty() ? prelude : laterPrelude, after);
    if (Error error = joinErrors(was.takeError(), is.takeError()))
      return llvm::toString(std::move(error));
    query.before = cast<FunctionOpInterface>((*was)->getBody()->back());
    query.after = cast<FunctionOpInterface>((*is)->getBody()->back());
    auto result = refinement::proveByNumbering(query, /*smallSize=*/4);
    if (!result)
      return "none";
    return nameOf(result->verdict).str() +
           (result->note.empty() ? "" : ": " + result->note);
  }

  static std::string nest(StringRef outer, StringRef inner,
                          const std::string &body) {
    return formatv("affine.for {0} {{ affine.for {1} {{\n{2}\n} }\n", outer,
                   inner, body);
  }
  static std::string byRows(const std::string &body) {
    return nest("%i = 1 to 63", "%j = 1 to 63", body);
  }
  static std::string byColumns(const std::string &body) {
    return nest("%j = 1 to 63", "%i = 1 to 63", body);
  }
  static std::string negate(StringRef from, StringRef to) {
    return formatv("%x = affine.load {0} : !M\n%y = arith.negf %x : f32\n"
                   "affine.store %y, {1} : !M",
                   from, to);
  }
};

TEST_F(Numbering, LoopsMaySwapUnlessADependenceForbidsIt) {
  std::string straight = negate("%a[%i - 1, %j]", "%a[%i, %j]"),
              diagonal = negate("%a[%i - 1, %j + 1]", "%a[%i, %j]");
  EXPECT_EQ(prove("%a: !M", byRows(straight), byColumns(straight)), "proved");
  EXPECT_EQ(prove("%a: !M", byRows(diagonal), byColumns(diagonal)), "none");
}

TEST_F(Numbering, OneMissingTripShows) {
  std::string body = negate("%a[%i, %j]", "%a[%i, %j]");
  EXPECT_EQ(
      prove("%a: !M", byRows(body), nest("%i = 1 to 63", "%j = 1 to 62", body)),
      "none");
}

TEST_F(Numbering, LoopsMayBeCoalesced) {
  std::string effect = "\"use\"(%i, %j) : (index, index) -> ()",
              nested = nest("%i = 0 to 50", "%j = 0 to 60", effect);
  auto flat = [&](StringRef basis) -> std::string {
    return formatv("affine.for %k = 0 to 3000 {{\n%i, %j = "
                   "affine.delinearize_index %k into ({0}) : index, index\n"
                   "%l = affine.linearize_index disjoint [%i, %j] by ({0}) "
                   ": index\n{1} }",
                   basis, effect);
  };
  EXPECT_EQ(prove("", nested, flat("50, 60")), "proved");
  EXPECT_EQ(prove("", nested, flat("60, 50")), "none");
  EXPECT_EQ(prove("", nested, flat("49, 60")), "none");
}

TEST_F(Numbering, ArgumentsMayOverlap) {
  std::string body = negate("%a[%i, %j]", "%b[%i, %j]");
  EXPECT_EQ(prove("%a: !M, %b: !M", byRows(body), byColumns(body)),
            "bounded: memref arguments do not overlap");
  EXPECT_EQ(
      prove("%a: !M {llvm.noalias}, %b: !M", byRows(body), byColumns(body)),
      "proved");
  EXPECT_EQ(prove("%a: !M, %b: !M", byRows(body),
                  nest("%i = 1 to 63", "%j = 1 to 30", body) +
                      nest("%i = 1 to 63", "%j = 30 to 63", body)),
            "bounded: memref arguments do not overlap");
  EXPECT_EQ(prove("%a: !M, %b: !M", byRows(body),
                  nest("%i = 1 to 30", "%j = 1 to 63", body) +
                      nest("%i = 30 to 63", "%j = 1 to 63", body)),
            "proved");
}

TEST_F(Numbering, APrivateBufferCountsOnceItIsShown) {
  std::string allocate = "%t = memref.alloc() : !M\n",
              fill = byRows(negate("%a[%i, %j]", "%t[%i, %j]")),
              show = "\"show\"(%t) : (!M) -> ()\n";
  EXPECT_EQ(prove("%a: !M", allocate + fill, ""), "proved");
  EXPECT_EQ(prove("%a: !M", allocate + fill + show, allocate + show), "none");
  EXPECT_EQ(prove("%a: !M", allocate + show + fill, allocate + show), "none");
}

TEST_F(Numbering, EffectsKeepTheirOrderAndSeeMemory) {
  std::string effect = "\"use\"(%i, %j) : (index, index) -> ()",
              look = "\"look\"() : () -> ()\n",
              write = byRows(negate("%a[%i, %j]", "%a[%i, %j]"));
  EXPECT_EQ(prove("", byRows(effect), byColumns(effect)), "none");
  EXPECT_EQ(prove("%a: !M", look + write, write + look), "none");
}

TEST_F(Numbering, ALongRunIsRefutedByItsFirstEffects) {
  std::string effect = "\"use\"(%i, %j) : (index, index) -> ()";
  auto loops = [&](StringRef outer, StringRef inner) {
    return nest((outer + " = 0 to 5000").str(), (inner + " = 0 to 5000").str(),
                effect) +
           "return";
  };
  EXPECT_EQ(verdict("()", loops("%i", "%j"), loops("%j", "%i")),
            Verdict::Refuted);
  EXPECT_NE(verdict("()",
                    "affine.parallel (%i, %j) = (0, 0) to (5000, 5000) {" +
                        effect + "}\nreturn",
                    loops("%j", "%i")),
            Verdict::Refuted);
  // The source is undefined in the end.
  std::string late = "%m = memref.alloc() : memref<1xi8>\n"
                     "affine.load %m[1] : memref<1xi8>\nreturn";
  std::string source = loops("%i", "%j");
  source.replace(source.rfind("return"), 6, late);
  EXPECT_NE(verdict("()", source, loops("%j", "%i")), Verdict::Refuted);
}

TEST_F(Numbering, NothingUndefinedIsAdded) {
  std::string divide = "%q = arith.divsi %n, %n : i8\n",
              load = "%x = affine.load %a[0, 0] : !M\n",
              free = "memref.dealloc %a : !M\n",
              call = "func.call @g() : () -> ()\n";
  prelude = "func.func private @g()";
  EXPECT_EQ(prove("%n: i8", divide, ""), "proved");
  EXPECT_EQ(prove("%n: i8", "", divide), "none");
  EXPECT_EQ(prove("%n: i8", call + divide, divide + call), "none");
  EXPECT_EQ(prove("%n: i8, %c: i1", "scf.if %c {" + divide + "}",
                  divide + "scf.if %c {}"),
            "none");
  EXPECT_EQ(
      prove("%n: i8, %c: i1", "scf.if %c {}", "scf.if %c {" + divide + "}"),
      "none");
  EXPECT_EQ(prove("%a: !M", load + free, free + load), "none");
  EXPECT_EQ(prove("%a: !M", "", byRows("affine.load %a[%i + 2, %j] : !M")),
            "none");
  EXPECT_EQ(prove("%a: !M", byRows("affine.load %a[%i + 2, %j] : !M"), ""),
            "vacuous: the source is always undefined");
}

TEST_F(Numbering, ACalleeIsPartOfItsCall) {
  constexpr const char *callee =
      "func.func private @g() {{ \"{0}\"() : () -> ()\nreturn }";
  std::string call = "func.call @g() : () -> ()";
  prelude = formatv(callee, "one");
  EXPECT_EQ(prove("", call, call), "proved");
  EXPECT_EQ(prove("", call, call, formatv(callee, "other")), "none");
}

TEST_F(Numbering, ALoopOfAnyLengthIsOneArbitraryTrip) {
  std::string square = "%s = arith.mulf %v, %v : f32\n",
              load = "%s = affine.load %a[0, 0] : !M\n",
              store = "%t = arith.negf %s : f32\n"
                      "affine.store %t, %a[0, 0] : !M";
  auto loop = [](const std::string &body) {
    return nest("%i = 0 to 1000000", "%j = 0 to 1000000", body);
  };
  EXPECT_EQ(
      prove("%a: !M, %v: f32", loop(square + store), square + loop(store)),
      "proved");
  EXPECT_EQ(prove("%a: !M", loop(load + store), load + loop(store)), "none");
}

TEST_F(Numbering, UnknownBoundsAreTriedWhenSmall) {
  std::string body = negate("%a[%i, %j]", "%a[%i, %j]"),
              rows = nest("%i = 0 to %n", "%j = 0 to 64", body);
  EXPECT_THAT(prove("%a: !M, %n: index", rows,
                    nest("%j = 0 to 64", "%i = 0 to %n", body)),
              testing::StartsWith("bounded: dynamic sizes are at most 4"));
  EXPECT_EQ(
      prove("%a: !M, %n: index", rows,
            nest("%j = 0 to 64",
                 "%i = 0 to min affine_map<()[n] -> (n, 3)>()[%n]", body)),
      "none");
}

TEST_F(Numbering, AStructuredOpIsItsMapsAndItsBody) {
  auto generic = [](StringRef right, StringRef combiner) -> std::string {
    return formatv(R"(linalg.generic {{indexing_maps = [
        affine_map<(i, j, k) -> (i, k)>, affine_map<(i, j, k) -> ({0})>,
        affine_map<(i, j, k) -> (i, j)>],
        iterator_types = ["parallel", "parallel", "reduction"]}
        ins(%a, %a : !M, !M) outs(%c : !M) {{
      ^bb(%x: f32, %y: f32, %z: f32):
        %p = arith.mulf %x, %y : f32
        %s = arith.{1} %z, %p : f32
        linalg.yield %s : f32 })",
                   right, combiner);
  };
  std::string named = "linalg.matmul ins(%a, %a : !M, !M) outs(%c : !M)";
  EXPECT_EQ(prove("%a: !M, %c: !M", named, generic("k, j", "addf")), "proved");
  EXPECT_EQ(prove("%a: !M, %c: !M", named, generic("j, k", "addf")), "none");
  EXPECT_EQ(prove("%a: !M, %c: !M", named, generic("k, j", "subf")), "none");
}

TEST_F(Numbering, ADMAIsACopyIfItIsAwaitedAtOnce) {
  auto staged = [](int stride, bool waits) -> std::string {
    return formatv(R"(
        %t = memref.alloc() : memref<2x8xf32, 1>
        %tag = memref.alloc() : memref<1xi32>
        %n = arith.constant 16 : index
        %stride = arith.constant {0} : index
        %row = arith.constant 8 : index
        affine.dma_start %a[4, 0], %t[0, 0], %tag[0], %n, %stride, %row
            : !M, memref<2x8xf32, 1>, memref<1xi32>
        {1}
        %x = affine.load %t[1, 3] : memref<2x8xf32, 1>
        affine.store %x, %a[0, 0] : !M)",
                   stride,
                   waits ? "affine.dma_wait %tag[0], %n : memref<1xi32>" : "");
  };
  std::string direct =
      "%x = affine.load %a[5, 3] : !M\naffine.store %x, %a[0, 0] : !M";
  EXPECT_EQ(prove("%a: !M", direct, staged(64, true)), "proved");
  EXPECT_EQ(prove("%a: !M", direct, staged(32, true)), "none");
  EXPECT_EQ(prove("%a: !M", direct, staged(64, false)), "none");
  // No input refutes what rests on the timing of a DMA.
  prelude = "!M = memref<64x64xf32>";
  EXPECT_EQ(
      verdict("(%a: !M)", direct + "\nreturn", staged(64, true) + "\nreturn"),
      Verdict::Proved);
}

} // namespace
} // namespace foldfuzz
