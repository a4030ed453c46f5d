// The toy dialect: a few ops on integers and on tensors of them.
#ifndef TOY_TD
#define TOY_TD

include "mlir/IR/AttrTypeBase.td"
include "mlir/IR/BuiltinAttributeInterfaces.td"
include "mlir/IR/OpBase.td"
include "mlir/IR/TensorEncoding.td"
include "mlir/Interfaces/ControlFlowInterfaces.td"
include "mlir/Interfaces/InferTypeOpInterface.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

def Toy_Dialect : Dialect {
  let name = "toy";
  let cppNamespace = "::toy";
  let dependentDialects = ["::mlir::tensor::TensorDialect"];
  let hasConstantMaterializer = 1;
  let useDefaultAttributePrinterParser = 1;
}

def Toy_TiledAttr : AttrDef<Toy_Dialect, "Tiled",
    [DeclareAttrInterfaceMethods<VerifiableTensorEncoding>]> {
  let summary = "The encoding of a tensor whose rows are whole tiles";
  let mnemonic = "tiled";
  let parameters = (ins "unsigned":$size);
  let assemblyFormat = "`<` $size `>`";
}

defvar Toy_Integers = [I8, I16, I32, I64];
def Toy_Value : AnyTypeOf<!listconcat(Toy_Integers, [RankedTensorOf<Toy_Integers>])>;
def Toy_Matrix : 2DTensorOf<Toy_Integers>;

class Toy_Op<string mnemonic, list<Trait> traits>
    : Op<Toy_Dialect, mnemonic, traits>;

def Toy_ConstantOp : Toy_Op<"constant",
    [Pure, ConstantLike, AllTypesMatch<["value", "result"]>]> {
  let arguments = (ins TypedAttrInterface:$value);
  let results = (outs Toy_Value:$result);
  let assemblyFormat = "attr-dict $value";
  let hasFolder = 1;
}

class Toy_BinaryOp<string mnemonic>
    : Toy_Op<mnemonic, [Pure, AllTypesMatch<["lhs", "rhs", "result"]>]> {
  let arguments = (ins Toy_Value:$lhs, Toy_Value:$rhs);
  let results = (outs Toy_Value:$result);
  let assemblyFormat = "$lhs `,` $rhs attr-dict `:` type($result)";
  let hasFolder = 1;
}

def Toy_AddOp : Toy_BinaryOp<"add"> {
  let summary = "The wrapping sum of each pair of elements";
}

def Toy_MaxOp : Toy_BinaryOp<"max"> {
  let summary = "The signed maximum of each pair of elements";
  let hasCanonicalizer = 1;
}

def Toy_RotateOp : Toy_Op<"rotate",
    [Pure, AllTypesMatch<["input", "result"]>]> {
  let summary = "Rotates the bits of each element to the left";
  let arguments = (ins Toy_Value:$input,
                       ConfinedAttr<I32Attr, [IntNonNegative]>:$bits);
  let results = (outs Toy_Value:$result);
  let assemblyFormat = "$input `by` $bits attr-dict `:` type($result)";
  let hasFolder = 1;
  let hasCanonicalizer = 1;
}

def Toy_TransposeOp : Toy_Op<"transpose", [Pure]> {
  let summary = "Swaps rows and columns";
  let description = [{
    A size may be static in one type and dynamic in the other.
  }];
  let arguments = (ins Toy_Matrix:$input);
  let results = (outs Toy_Matrix:$result);
  let assemblyFormat = "$input attr-dict `:` type($input) `to` type($result)";
  let hasFolder = 1;
  let hasCanonicalizer = 1;
  let hasVerifier = 1;
}

def Toy_RepeatOp : Toy_Op<"repeat",
    [RecursiveMemoryEffects, AllTypesMatch<["input", "result"]>]> {
  let summary = "Passes a value through its body, a number of times";
  let arguments = (ins Toy_Value:$input,
                       ConfinedAttr<I32Attr, [IntNonNegative]>:$times);
  let results = (outs Toy_Value:$result);
  let regions = (region SizedRegion<1>:$body);
  let assemblyFormat = "$input `times` $times attr-dict `:` type($result) $body";
  let hasFolder = 1;
  let hasVerifier = 1;
}

def Toy_YieldOp : Toy_Op<"yield",
    [Pure, ReturnLike, Terminator, HasParent<"RepeatOp">]> {
  let arguments = (ins Toy_Value:$value);
  let assemblyFormat = "$value attr-dict `:` type($value)";
}

#endif // TOY_TD
