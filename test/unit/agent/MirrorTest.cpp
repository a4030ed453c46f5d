#include "lib/agent/Mirror.h"
#include "lib/support/IR.h"
#include "lib/tracing/MidPass.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/IR/DialectResourceBlobManager.h"

#include <gmock/gmock.h>

namespace foldfuzz::agent {
namespace {

using testing::HasSubstr;

/// A module in one context, and its copy in another.
class MirrorTest : public testing::Test {
protected:
  void load(StringRef text) {
    module = llvm::cantFail(parseModule(*there, text));
    sender.emplace(theirs, *module);
    send();
    copy = receiver.module();
  }

  /// Returns whether there was anything to send.
  bool send() {
    std::string change = sender->takeChange();
    ours.define(std::exchange(theirs.definitions.bytes, {}));
    receiver.apply(change);
    return !change.empty();
  }

  void expectAlike() {
    send();
    EXPECT_EQ(printGenericIR(*copy), printGenericIR(*module));
    EXPECT_FALSE(send());
  }

  template <typename Op>
  static Op first(ModuleOp root) {
    Op found;
    root.walk([&](Op op) { found = found ? found : op; });
    return found;
  }

  std::unique_ptr<MLIRContext> there = makeContext(), here = makeContext();
  Interner theirs{*there, Side::Agent}, ours{*here, Side::Foldfuzz};
  OwningOpRef<ModuleOp> module, copy;
  std::optional<Mirror> sender;
  Mirror receiver{ours};
};

constexpr StringLiteral branching = R"(
  func.func @f(%c: i1, %a: i8) -> i8 {
    %one = arith.constant 1 : i8
    %sum = arith.addi %a, %one overflow<nsw> {note = "x"} : i8
    %chosen = scf.if %c -> i8 {
      %product = arith.muli %sum, %a : i8
      scf.yield %product : i8
    } else {
      scf.yield %a : i8
    }
    cf.br ^end(%a, %chosen : i8, i8)
  ^end(%unused: i8, %r: i8):
    return %r : i8
  })";

TEST_F(MirrorTest, AChangeInPlaceKeepsTheOp) {
  load(branching);
  expectAlike();
  auto kept = first<arith::AddIOp>(*copy), sum = first<arith::AddIOp>(*module);
  EXPECT_TRUE(sender->isUpToDate(sum));
  sum.setOverflowFlags(arith::IntegerOverflowFlags::none);
  sum->removeAttr("note");
  sum->setOperand(1, sum.getLhs());
  EXPECT_FALSE(sender->isUpToDate(sum));
  expectAlike();
  EXPECT_EQ(first<arith::AddIOp>(*copy), kept);
}

TEST_F(MirrorTest, AnOpOutlivesTheRegionThatItLeaves) {
  load(branching);
  auto kept = first<arith::MulIOp>(*copy);
  auto product = first<arith::MulIOp>(*module);
  Operation *choice = product->getParentOp();
  product->moveBefore(choice);
  choice->replaceAllUsesWith(product);
  choice->erase();
  expectAlike();
  EXPECT_EQ(first<arith::MulIOp>(*copy), kept);
}

TEST_F(MirrorTest, UsersFollowAnArgumentThatMovesUp) {
  load(branching);
  auto function = first<func::FuncOp>(*module);
  function.front().back().eraseOperand(0);
  function.back().eraseArgument(0);
  expectAlike();
}

TEST_F(MirrorTest, AUseOfWhatIsGoneDangles) {
  load(branching);
  OwningOpRef<Operation *> gone =
      first<arith::ConstantOp>(*module).getOperation();
  gone.get()->remove();
  send();
  EXPECT_TRUE(hasDanglingUse(*copy));
  gone.get()->dropAllUses();
  send();
  EXPECT_FALSE(first<arith::AddIOp>(*copy)->getOperand(1));
}

TEST_F(MirrorTest, ATypeThatDoesNotParseGetsAStandIn) {
  load(branching);
  EXPECT_FALSE(hasStandIn(first<arith::AddIOp>(*copy)));
  first<arith::AddIOp>(*module).getResult().setType(
      OpaqueType::get(StringAttr::get(&*there, "arith"), "new_type"));
  send();
  EXPECT_TRUE(hasStandIn(first<arith::AddIOp>(*copy)));
  EXPECT_THAT(ours.unread, HasSubstr("new_type"));
}

TEST_F(MirrorTest, AResourceBringsItsData) {
  load(R"(
    func.func @f() -> tensor<2xi8> {
      %0 = arith.constant dense_resource<blob> : tensor<2xi8>
      return %0 : tensor<2xi8>
    }
    {-# dialect_resources: { builtin: { blob: "0x010000000709" } } #-})");
  EXPECT_THAT(printIR(*copy), HasSubstr("0x010000000709"));
}

/// `arith` is unregistered there, so an op of it may have any property.
TEST_F(MirrorTest, APropertyThatWeLackIsKeptAndMarked) {
  DialectRegistry none;
  MLIRContext bare(none);
  bare.allowUnregisteredDialects();
  auto newer = llvm::cantFail(parseModule(bare, R"(
    %0 = "arith.constant"() <{value = 1 : i8}> : () -> i8
    %1 = "arith.extui"(%0) <{brand_new}> : (i8) -> i16)"));
  Interner interner(bare, Side::Agent);
  std::string whole = Mirror(interner, *newer).takeChange();
  ours.define(interner.definitions.bytes);
  receiver.apply(whole);
  copy = receiver.module();
  EXPECT_FALSE(first<arith::ConstantOp>(*copy)->hasAttr(unknownPropertyMark));
  EXPECT_TRUE(first<arith::ExtUIOp>(*copy)->hasAttr(unknownPropertyMark));
  EXPECT_TRUE(first<arith::ExtUIOp>(*copy)->hasAttr("brand_new"));
}

} // namespace
} // namespace foldfuzz::agent
