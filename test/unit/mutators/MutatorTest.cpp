#include "generators/Mutator.h"
#include "generators/mutators/Mutation.h"
#include "lib/edit/Mistyped.h"
#include "lib/edit/Ops.h"
#include "lib/support/IR.h"
#include "test/unit/Release.h"

#include "llvm/Support/FormatVariadic.h"

#include <gmock/gmock.h>

#include <map>
#include <set>

namespace foldfuzz {
namespace {

/// A user's program, with a site for every mutation.
constexpr StringLiteral sample = R"(
func.func @f(%t: tensor<4x6xi32>, %m: memref<8x8xf32>, %i: index, %x: i32,
             %v: vector<2x2xf32>) -> (tensor<2x3xi32>, f32, i1, vector<2x2xf32>) {
  %one = arith.constant 1 : index
  %k = arith.constant 7 : i32
  %j = affine.apply affine_map<(d0)[s0] -> (d0 mod 4 + s0)>(%i)[%one]
  %s = tensor.extract_slice %t[%one, 0] [2, 3] [1, 1]
      : tensor<4x6xi32> to tensor<2x3xi32>
  %y = arith.addi %x, %k overflow<nsw> : i32
  %u = tensor.insert %y into %s[%one, %j] : tensor<2x3xi32>
  %l = memref.load %m[%i, %j] : memref<8x8xf32>
  %n = affine.linearize_index [%i, %j] by (4, 5) : index
  %c = arith.cmpi slt, %n, %i : index
  %w = vector.transpose %v, [1, 0] : vector<2x2xf32> to vector<2x2xf32>
  return %u, %l, %c, %w : tensor<2x3xi32>, f32, i1, vector<2x2xf32>
})";

class MutatorTest : public testing::Test {
protected:
  using Visitor = function_ref<void(ModuleOp, StringRef name, bool isValid)>;

  OwningOpRef<ModuleOp> parse(StringRef text) {
    return llvm::cantFail(parseModule(*context, text));
  }

  /// Mutates `start` over and over, going on from each valid result.
  void evolve(ModuleOp start, ModuleOp donor, unsigned steps, Visitor visit) {
    Generator generator(*context, options);
    Mutator mutator(*context, generator, options);
    OwningOpRef<ModuleOp> current = start.clone();
    while (steps--) {
      OwningOpRef<ModuleOp> next = current->clone();
      Contributors contributors;
      if (failed(random.chance(10)
                     ? mutator.crossOver(*next, donor, random, contributors)
                     : mutator.mutate(*next, random, contributors))) {
        ASSERT_EQ(printIR(*next), printIR(*current));
        ASSERT_THAT(contributors, testing::IsEmpty());
        continue;
      }
      bool isValid =
          !verifierError(*next) &&
          llvm::expectedToOptional(parseModule(*context, printIR(*next)));
      visit(*next, contributors.back(), isValid);
      if (isValid)
        current = std::move(next);
    }
  }

  std::unique_ptr<MLIRContext> context = makeContext();
  GeneratorOptions options;
  Random random{1};
};

TEST_F(MutatorTest, EveryMutationFiresAndMostlyGivesValidIR) {
  std::map<StringRef, std::pair<unsigned, unsigned>> yield;
  auto count = [&](ModuleOp, StringRef name, bool isValid) {
    ++yield[name].first;
    yield[name].second += isValid;
  };
  Generator generator(*context, options);
  OwningOpRef<ModuleOp> user = parse(sample);
  for (int round = 0; round < 40; ++round) {
    Contributors unused;
    OwningOpRef<ModuleOp> generated = generator.generate(random, unused);
    evolve(*user, *generated, 25, count);
    evolve(*generated, *user, 25, count);
  }
  unsigned total = 0, invalid = 0;
  for (StringRef name : Mutator::names()) {
    auto [made, valid] = yield[name];
    EXPECT_GT(made, 0u) << name.str();
    EXPECT_GE(valid * 10, made * 9) << name.str();
    total += made;
    invalid += made - valid;
  }
  EXPECT_LE(invalid * 100, total);
}

TEST_F(MutatorTest, EveryFocusedMutationFiresAndMostlyGivesValidIR) {
  REQUIRES_MLIR(22);
  context->getOrLoadDialect("llvm");
  Generator generator(*context, options);
  Mutator mutator(*context, generator, options);
  OwningOpRef<ModuleOp> start = parse(sample);
  OwningOpRef<ModuleOp> regions = parse(R"(
func.func @g(%m: memref<4xf32>, %i: index, %x: f32, %t: tensor<?x2xi8>) -> vector<4xf32> {
  %r = scf.execute_region -> vector<4xf32> {
    memref.store %x, %m[%i] : memref<4xf32>
    %v = vector.transfer_read %m[%i], %x : memref<4xf32>, vector<4xf32>
    scf.yield %v : vector<4xf32>
  }
  %b = vector.broadcast %r : vector<4xf32> to vector<2x4xf32>
  %s = vector.extract_strided_slice %b {offsets = [0, 0], sizes = [1, 4], strides = [1, 1]}
      : vector<2x4xf32> to vector<1x4xf32>
  %c = tensor.cast %t : tensor<?x2xi8> to tensor<3x2xi8>
  return %r : vector<4xf32>
})");
  std::map<StringRef, std::pair<unsigned, unsigned>> yield;
  for (int round = 0; round < 4000; ++round) {
    OwningOpRef<ModuleOp> module = (round % 3 ? start : regions)->clone();
    StringRef root = random.pick(opsUnder(*module))->getName().getStringRef();
    Contributors contributors;
    if (failed(mutator.mutateAround(*module, root, random, contributors)))
      continue;
    ++yield[contributors.back()].first;
    yield[contributors.back()].second +=
        bool(tryParse(*context, printAnyIR(*module)));
  }
  for (StringRef name : Mutator::names(/*focused=*/true)) {
    auto [made, valid] = yield[name];
    EXPECT_GT(made, 0u) << name.str();
    EXPECT_GE(valid * 10, made * 9) << name.str();
  }
}

TEST_F(MutatorTest, FocusedMutationsChangeWhatMustChangeTogether) {
  Generator generator(*context, options);
  Mutator mutator(*context, generator, options);
  OwningOpRef<ModuleOp> start = parse(R"(
func.func @f(%t: tensor<2xi16>, %v: i16, %i: index, %out: tensor<5xi32>) -> (tensor<5xi32>, i1) {
  %p = tensor.pad %t low[1] high[2] {
  ^bb0(%k: index):
    tensor.yield %v : i16
  } : tensor<2xi16> to tensor<5xi16>
  %c = linalg.copy ins(%p : tensor<5xi16>) outs(%out : tensor<5xi32>) -> tensor<5xi32>
  %b = index.cmp ult(%i, %i)
  return %c, %b : tensor<5xi32>, i1
})");
  std::string all;
  for (int round = 0; round < 3000; ++round) {
    OwningOpRef<ModuleOp> module = start->clone();
    Contributors unused;
    if (succeeded(mutator.mutateAround(
            *module, random.pick({"tensor.pad", "linalg.copy", "index.cmp"}),
            random, unused)))
      all += printIR(*module);
  }
  for (const char *wanted :
       {"index.cmp sge", "cast_unsigned",
        // The body must now truncate.
        "tensor<5xi16>) outs(%arg3 : tensor<5xi8>)",
        // The pad has a list, and a region, for each dimension.
        "low[0, 1] high[0, 2]"})
    EXPECT_TRUE(StringRef(all).contains(wanted)) << wanted;
}

TEST_F(MutatorTest, FocusedMutationsBringTheConstantsOfOtherDialects) {
  for (const char *dialect : {"emitc", "llvm"})
    context->getOrLoadDialect(dialect);
  Generator generator(*context, options);
  Mutator mutator(*context, generator, options);
  OwningOpRef<ModuleOp> start = parse(R"(
func.func @f(%x: f32) -> vector<2xf32> {
  %v = vector.broadcast %x : f32 to vector<2xf32>
  return %v : vector<2xf32>
})");
  std::set<std::string> constants;
  for (int round = 0; round < 4000; ++round) {
    OwningOpRef<ModuleOp> module = start->clone();
    Contributors unused;
    (void)mutator.mutateAround(*module, "vector.broadcast", random, unused);
    for (Operation *op : opsUnder(*module))
      if (op->hasTrait<OpTrait::ConstantLike>())
        constants.insert(textOf(op->getName()) + " " +
                         textOf(op->getResultTypes()[0]));
  }
  EXPECT_THAT(constants, testing::IsSupersetOf(
                             {"emitc.constant ui1", "emitc.constant f32"}));
  // An older verifier does not let a pointer be broadcast.
  if (LLVM_VERSION_MAJOR >= 22)
    EXPECT_THAT(constants, testing::Contains("llvm.mlir.zero !llvm.ptr"));
}

TEST_F(MutatorTest, FocusedMutationsMakeNoMistypedOp) {
  Generator generator(*context, options);
  Mutator mutator(*context, generator, options);
  OwningOpRef<ModuleOp> start = parse(R"(
func.func @f(%row: vector<[2]xf32>, %all: vector<2x[2]xf32>) -> vector<[2]x2xf32> {
  %v = vector.insert %row, %all [0] : vector<[2]xf32> into vector<2x[2]xf32>
  %r = vector.transpose %v, [1, 0] : vector<2x[2]xf32> to vector<[2]x2xf32>
  return %r : vector<[2]x2xf32>
})");
  ASSERT_TRUE(allOps(*start, std::not_fn(isMistyped)));
  for (int round = 0; round < 1000; ++round) {
    OwningOpRef<ModuleOp> module = start->clone();
    Contributors contributors;
    (void)mutator.mutateAround(*module,
                               round % 2 ? "vector.insert" : "vector.transpose",
                               random, contributors);
    ASSERT_TRUE(allOps(*module, std::not_fn(isMistyped))) << printIR(*module);
  }
}

TEST_F(MutatorTest, TheGeneratorCanBeAimedAtAnOp) {
  Generator generator(*context, options);
  generator.adopt(generator.surveyRecipes());
  for (std::string op : {"vector.scatter", "arith.mulsi_extended"}) {
    unsigned with = 0;
    for (int round = 0; round < 50; ++round) {
      Contributors unused;
      with += StringRef(printIR(*generator.generateWith(op, random, unused)))
                  .contains(op);
    }
    EXPECT_GT(with, 25u) << op;
  }
}

TEST_F(MutatorTest, ProgramsStaySmall) {
  OwningOpRef<ModuleOp> start = parse(sample);
  unsigned total = 0, count = 0;
  evolve(*start, *start, 600, [&](ModuleOp module, StringRef, bool) {
    EXPECT_LE(countOps(module), 3 * maxMutatedOps);
    total += countOps(module);
    ++count;
  });
  // Growth stops only at the limit, so the mean lies on either side of it.
  EXPECT_LE(total, count * maxMutatedOps * 5 / 4);
}

TEST_F(MutatorTest, ALargeProgramIsTrimmed) {
  std::string text = "func.func @f(%v0: i32) -> i32 {\n";
  for (int i = 0; i < 500; ++i)
    text += llvm::formatv("%v{1} = arith.muli %v{0}, %v{0} : i32\n", i, i + 1);
  OwningOpRef<ModuleOp> large = parse(text + "return %v500 : i32\n}");
  unsigned trims = 0;
  evolve(*large, *large, 20, [&](ModuleOp module, StringRef name, bool) {
    if (name != "trim")
      return;
    ++trims;
    EXPECT_THAT(countOps(module),
                testing::AllOf(testing::Gt(10u), testing::Lt(maxMutatedOps)));
  });
  EXPECT_GT(trims, 0u);
}

TEST_F(MutatorTest, AddsOnlyOpsOfTheChosenDialects) {
  options.dialects = {"arith"};
  OwningOpRef<ModuleOp> start = parse(R"(
    func.func @f(%x: index, %y: f32) -> (index, f32) {
      %a = arith.addi %x, %x : index
      %b = arith.negf %y : f32
      return %a, %b : index, f32
    })");
  std::set<std::string> names;
  evolve(*start, *parse(sample), 400, [&](ModuleOp module, StringRef, bool) {
    for (Operation *op : opsUnder(module))
      if (op->getName().getDialectNamespace() != "arith")
        names.insert(op->getName().getStringRef().str());
  });
  EXPECT_THAT(names,
              testing::IsSubsetOf({"func.func", "func.return", "ub.poison",
                                   "tensor.cast", "memref.cast"}));
}

TEST_F(MutatorTest, WorksOnUnknownDialects) {
  context->allowUnregisteredDialects();
  OwningOpRef<ModuleOp> start = parse(R"(
    func.func @f(%x: !my.thing, %y: i32) -> !my.thing {
      %a = "my.op"(%x, %y) {count = 3 : i32, order = array<i64: 1, 0>}
          : (!my.thing, i32) -> !my.thing
      %b = "my.loop"(%a) ({
      ^bb0(%z: !my.thing):
        %c = "my.pair"(%z, %x) : (!my.thing, !my.thing) -> !my.thing
        "my.yield"(%c) : (!my.thing) -> ()
      }) : (!my.thing) -> !my.thing
      return %b : !my.thing
    })");
  std::set<StringRef> valid;
  for (int round = 0; round < 60; ++round)
    evolve(*start, *start, 5, [&](ModuleOp, StringRef name, bool isValid) {
      if (isValid)
        valid.insert(name);
    });
  EXPECT_THAT(valid, testing::IsSupersetOf({"change-attribute", "duplicate-op",
                                            "insert-ops", "rewire-operand",
                                            "splice", "wrap-in-region"}));
}

TEST_F(MutatorTest, TheSameChoicesGiveTheSameProgram) {
  OwningOpRef<ModuleOp> start = parse(sample);
  std::string histories[2];
  for (std::string &history : histories) {
    random = Random(7);
    evolve(*start, *start, 100, [&](ModuleOp module, StringRef, bool) {
      history += printAnyIR(module);
    });
  }
  EXPECT_EQ(histories[0], histories[1]);
}

TEST_F(MutatorTest, FailsWhereNothingApplies) {
  Generator generator(*context, options);
  Mutator mutator(*context, generator, options);
  OwningOpRef<ModuleOp> empty = parse("func.func private @f()");
  Contributors contributors;
  EXPECT_TRUE(failed(mutator.mutate(*empty, random, contributors)));
  EXPECT_TRUE(
      failed(mutator.crossOver(*parse(sample), *empty, random, contributors)));
}

} // namespace
} // namespace foldfuzz
