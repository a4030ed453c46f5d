// Recipes, semantics and oracles that are added through the installed header.
#include "include/foldfuzz/Extension.h"

#include "fuzzers/campaign/ChooseDialects.h"
#include "lib/compat/Create.h"
#include "lib/extension/Extensions.h"
#include "lib/support/IR.h"
#include "test/unit/oracles/CheckerFixture.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"

namespace foldfuzz {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

/// Its folder takes it to undo itself.
struct FlipOp
    : Op<FlipOp, OpTrait::OneOperand, OpTrait::OneResult,
         OpTrait::SameOperandsAndResultType, MemoryEffectOpInterface::Trait> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(FlipOp)
  using Op::Op;
  static StringRef getOperationName() { return "mine.flip"; }
  static ArrayRef<StringRef> getAttributeNames() { return {}; }
  static FlipOp create(OpBuilder &builder, Location loc, Value input) {
    return cast<FlipOp>(
        builder.create(loc, builder.getStringAttr(getOperationName()), input,
                       input.getType()));
  }
  void getEffects(SmallVectorImpl<MemoryEffects::EffectInstance> &) {}
  OpFoldResult fold(ArrayRef<Attribute>) {
    auto inner = getOperand().getDefiningOp<FlipOp>();
    return inner ? inner.getOperand() : Value();
  }
};

struct MyDialect : Dialect {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(MyDialect)
  explicit MyDialect(MLIRContext *context)
      : Dialect("mine", context, TypeID::get<MyDialect>()) {
    addOperations<FlipOp>();
  }
  static StringRef getDialectNamespace() { return "mine"; }
};

struct Extended {
  explicit Extended(Extension extension) {
    DialectRegistry registry;
    registerUpstreamDialects(registry);
    registry.insert<MyDialect>();
    // A plugin and its host may both add one extension.
    addExtension(registry, extension);
    addExtension(registry, extension);
    context = makeContext(registry);
    error = llvm::toString(loadExtensions(*context));
  }

  std::unique_ptr<MLIRContext> context;
  std::string error;
};

CheckReport checkFlips(Extension extension) {
  Extended extended(extension);
  EXPECT_EQ(extended.error, "");
  CheckReport report = Checker(*extended.context, {}).check({R"(
    func.func @f(%x: i8) -> i8 {
      %a = "mine.flip"(%x) : (i8) -> i8
      %b = "mine.flip"(%a) : (i8) -> i8
      return %b : i8
    })"});
  EXPECT_EQ(report.error + report.internalError, "");
  return report;
}

template <typename Binary>
LogicalResult withFive(FlipOp op, PatternRewriter &rewriter) {
  Value input = op.getOperand();
  Value five = compat::create<arith::ConstantIntOp>(rewriter, op.getLoc(),
                                                    input.getType(), 5);
  rewriter.replaceOpWithNewOp<Binary>(op, input, five);
  return success();
}

TEST(Extension, SemanticsProveARightFold) {
  CheckReport report = checkFlips(
      [](Registrar &to) { to.addSemantics<FlipOp>(withFive<arith::XOrIOp>); });
  EXPECT_THAT(report.findings, IsEmpty());
  EXPECT_EQ(report.functions.at(0).verdict, Verdict::Proved);
}

TEST(Extension, SemanticsRefuteAWrongFold) {
  CheckReport report = checkFlips(
      [](Registrar &to) { to.addSemantics<FlipOp>(withFive<arith::AddIOp>); });
  ASSERT_THAT(blameOf(report),
              ElementsAre("miscompile definite mine.flip::fold"));
  EXPECT_THAT(report.findings[0].before, HasSubstr("mine.flip"));
  EXPECT_TRUE(report.findings[0].counterexample);
}

TEST(Extension, SemanticsMayBuildOnOtherAddedOnes) {
  CheckReport report = checkFlips([](Registrar &to) {
    to.addSemantics<FlipOp>(withFive<arith::AddIOp>);
    to.addSemantics<arith::AddIOp>(
        [](arith::AddIOp op, PatternRewriter &rewriter) {
          rewriter.replaceOpWithNewOp<arith::XOrIOp>(op, op.getOperands());
          return success();
        });
  });
  EXPECT_EQ(report.functions.at(0).verdict, Verdict::Proved);
}

TEST(Extension, SemanticsThatAreMissingOrBrokenRaiseNoAlarm) {
  std::pair<Extension, const char *> cases[] = {
      {[](Registrar &) {}, "mine.flip"},
      {[](Registrar &to) {
         to.addSemantics<FlipOp>(
             [](FlipOp, PatternRewriter &) { return failure(); });
       },
       "mine.flip"},
      {[](Registrar &to) { to.addSemantics<FlipOp>(withFive<arith::AddFOp>); },
       "the semantics of mine.flip give invalid IR: 'arith.addf' op"},
      {[](Registrar &to) {
         to.addSemantics<FlipOp>([](FlipOp op, PatternRewriter &rewriter) {
           rewriter.replaceOpWithNewOp<FlipOp>(op, op.getOperand());
           return success();
         });
       },
       "the semantics of mine.flip expand without end"}};
  for (auto [extension, note] : cases) {
    CheckReport report = checkFlips(extension);
    EXPECT_THAT(report.findings, IsEmpty());
    EXPECT_EQ(report.functions.at(0).verdict, Verdict::Unsupported);
    EXPECT_THAT(report.functions.at(0).note, HasSubstr(note));
  }
}

TEST(Extension, AnOracleSeesTheStepAndItsFindingBlamesTheRule) {
  CheckReport report = checkFlips([](Registrar &to) {
    to.addOracle("quiet", [](RewriteStep &) {});
    to.addOracle("loud", [](RewriteStep &step) {
      if (!step.root())
        return;
      Value result = step.root()->getResult(0);
      bool isArgument = isa<BlockArgument>(step.replacementOf(result));
      step.report(step.rule() + "\n" + Twine(countOps(step.before())) + " " +
                  Twine(countOps(step.after())) + " " +
                  Twine(step.oldOps().size()) + " " +
                  Twine(step.newOps().size()) + " " + Twine(int(isArgument)));
    });
  });
  ASSERT_THAT(blameOf(report),
              ElementsAre("property definite mine.flip::fold"));
  EXPECT_EQ(report.findings[0].message, "loud: mine.flip::fold 4 3 1 0 1");
}

TEST(Extension, EachOracleHasASignatureOfItsOwn) {
  static constexpr auto complain =
      +[](RewriteStep &step) { step.report("no"); };
  CheckReport first =
      checkFlips([](Registrar &to) { to.addOracle("first", complain); });
  CheckReport second =
      checkFlips([](Registrar &to) { to.addOracle("second", complain); });
  EXPECT_NE(first.findings.at(0).signature, second.findings.at(0).signature);
}

TEST(Extension, AnOracleHidesNoMiscompile) {
  CheckReport report = checkFlips([](Registrar &to) {
    to.addSemantics<FlipOp>(withFive<arith::AddIOp>);
    to.addOracle("loud", [](RewriteStep &step) { step.report("no"); });
  });
  EXPECT_THAT(blameOf(report),
              testing::Contains("miscompile definite mine.flip::fold"));
}

void buildFlip(RecipeBuilder &site) {
  Value input = site.findValue([](Value) { return true; });
  Type element = site.chance(50) ? Type(site.integerType()) : site.floatType();
  if (!input)
    input = site.valueOfType(site.tensorType(element));
  site.create<FlipOp>(site.valueLike(input));
}

/// It leaves the builder inside the region, with a value that is out of scope.
void buildNested(RecipeBuilder &site) {
  Value number =
      site.create<arith::ConstantOp>(site.edgeConstant(site.integerType()));
  auto region = site.create<scf::ExecuteRegionOp>(TypeRange());
  site.builder().createBlock(&region.getRegion());
  site.create<FlipOp>(number);
  site.create<scf::YieldOp>();
}

TEST(Extension, RecipesAreDrawnWithOurs) {
  Extended extended([](Registrar &to) {
    to.addRecipe("mine.flip", 10, buildFlip);
    to.addRecipe("scf.nested", 100, buildNested);
  });
  GeneratorOptions options{.dialects = {"mine", "scf", "arith"}};
  ASSERT_EQ(llvm::toString(chooseDialects(*extended.context, {}, options)), "");
  Generator generator(*extended.context, options);
  Contributors contributors;
  for (uint64_t seed = 0; seed < 300; ++seed) {
    Random random(seed);
    EXPECT_EQ(verifierError(*generator.generate(random, contributors)),
              std::nullopt);
  }
  EXPECT_THAT(contributors, testing::IsSupersetOf<StringRef>(
                                {"mine.flip", "scf.nested", "scf.for"}));
}

TEST(Extension, ARecipeThatBuildsInvalidIRIsNamedAndNeverJudged) {
  Extended extended([](Registrar &to) {
    to.addRecipe("mine.bad", 10, [](RecipeBuilder &site) {
      Value integer = site.valueOfType(site.integerType());
      site.create<arith::NegFOp>(integer);
    });
  });
  GeneratorOptions options{.dialects = {"mine"}};
  EXPECT_THAT(llvm::toString(chooseDialects(*extended.context, {}, options)),
              HasSubstr("the recipe 'mine.bad' builds invalid IR"));
  Contributors contributors;
  Random random(1);
  Generator generator(*extended.context, options);
  EXPECT_EQ(verifierError(*generator.generate(random, contributors)),
            std::nullopt);
}

TEST(Extension, ABadRegistrationIsAnErrorThatNamesIt) {
  std::pair<Extension, const char *> cases[] = {
      {[](Registrar &to) { to.addRecipe("flip", 10, buildFlip); },
       "recipe 'flip': the name must start with a registered dialect"},
      {[](Registrar &to) { to.addRecipe("yours.flip", 10, buildFlip); },
       "recipe 'yours.flip': the name must start with a registered dialect"},
      {[](Registrar &to) { to.addRecipe("mine.flip", 0, buildFlip); },
       "the weight must be from 1"},
      {[](Registrar &to) { to.addRecipe("mine.flip", 1, nullptr); },
       "its function is empty"},
      {[](Registrar &to) { to.addSemantics("mine.flop", nullptr); },
       "semantics 'mine.flop': there is no such op"},
      {[](Registrar &to) {
         to.addSemantics<FlipOp>(withFive<arith::AddIOp>);
         to.addSemantics<FlipOp>(withFive<arith::XOrIOp>);
       },
       "that name was added before"},
      {[](Registrar &to) { to.addOracle("", [](RewriteStep &) {}); },
       "the name is empty"}};
  for (auto [extension, message] : cases)
    EXPECT_THAT(Extended(extension).error, HasSubstr(message));
}

} // namespace
} // namespace foldfuzz
