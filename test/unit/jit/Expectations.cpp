#include "test/unit/jit/Expectations.h"

namespace foldfuzz::jit {

std::vector<Expectation> expectations() {
  return {
      {"affine", 300, 3, "dma_.*|prefetch"},
      {"arith", 400, 1, "scaling_extf|scaling_truncf"},
      {"bufferization", 200, 2, "dealloc_tensor|to_tensor"},
      {"cf", 0, 0, "", {R"(
      func.func @f(%a: i8, %b: i8, %c: i1) -> i8 {
        %true = arith.cmpi eq, %a, %a : i8
        cf.assert %true, "holds"
        cf.cond_br %c, ^choose(%a : i8), ^choose(%b : i8)
      ^choose(%x: i8):
        cf.switch %x : i8, [default: ^end(%a : i8), 1: ^twice, -1: ^end(%b : i8)]
      ^twice:
        %sum = arith.addi %a, %b : i8
        cf.br ^end(%sum : i8)
      ^end(%r: i8):
        return %r : i8
      })"}},
      {"complex", 300, 1, "", {R"(
      func.func @f(%z: complex<f64>) -> complex<f64> {
        %n = arith.constant 3 : i32
        %r = complex.powi %z, %n : complex<f64>, i32
        return %r : complex<f64>
      })"}},
      {"func", 0, 0, "", {R"(
      func.func @swap(%a: i32, %b: i32) -> (i32, i32) {
        return %b, %a : i32, i32
      }
      func.func @f(%a: i32, %b: i32) -> (i32, i32) {
        %r:2 = call @swap(%a, %b) : (i32, i32) -> (i32, i32)
        %g = constant @swap : (i32, i32) -> (i32, i32)
        %s:2 = call_indirect %g(%r#0, %a) : (i32, i32) -> (i32, i32)
        return %s#0, %s#1 : i32, i32
      })"}},
      {"index", 200, 1, ""},
      {"linalg", 400, 1, "(depthwise_)?conv_.*|pooling_.*|pack|unpack|softmax"},
      {"llvm",
       600,
       1,
       "blockaddress|blocktag|dso_local_equivalent|unreachable|intr.(dbg.*|"
       "trap|"
       "experimental.*|invariant.*|ssa.copy|vscale)",
       {R"(
      llvm.mlir.global internal constant @table(dense<[7, 8, 9]> : tensor<3xi16>)
        : !llvm.array<3 x i16>
      llvm.mlir.global internal constant @link() : !llvm.ptr {
        %table = llvm.mlir.addressof @table : !llvm.ptr
        llvm.return %table : !llvm.ptr
      }
      func.func @f(%i: i8, %x: i32) -> (i16, i8, i32, i64, i1) {
        %link = llvm.mlir.addressof @link : !llvm.ptr
        %table = llvm.load %link : !llvm.ptr -> !llvm.ptr
        %entry = llvm.getelementptr inbounds %table[%i] : (!llvm.ptr, i8) -> !llvm.ptr, i16
        %a = llvm.load %entry : !llvm.ptr -> i16
        %one = llvm.mlir.constant(1 : i8) : i32
        %slot = llvm.alloca %one x !llvm.struct<(i8, i24, i8, array<2 x i32>)> : (i32) -> !llvm.ptr
        llvm.intr.lifetime.start %slot : !llvm.ptr
        %size = llvm.mlir.constant(20 : index) : i64
        "llvm.intr.memset"(%slot, %i, %size) <{isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
        %field = llvm.getelementptr %slot[0, 3, 1]
          : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(i8, i24, i8, array<2 x i32>)>
        llvm.store %x, %field : i32, !llvm.ptr
        %byte = llvm.getelementptr %slot[17] : (!llvm.ptr) -> !llvm.ptr, i8
        %b = llvm.load %byte : !llvm.ptr -> i8
        "llvm.intr.memcpy"(%slot, %byte, %one) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i32) -> ()
        "llvm.intr.memmove"(%byte, %field, %one) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i32) -> ()
        "llvm.intr.memcpy.inline"(%field, %slot) <{isVolatile = false, len = 1 : i32}> : (!llvm.ptr, !llvm.ptr) -> ()
        %last = llvm.getelementptr %byte[2] : (!llvm.ptr) -> !llvm.ptr, i8
        "llvm.intr.memset.inline"(%last, %b) <{isVolatile = false, len = 1 : i32}> : (!llvm.ptr, i8) -> ()
        "llvm.intr.prefetch"(%slot) <{rw = 0 : i32, hint = 3 : i32, cache = 1 : i32}> : (!llvm.ptr) -> ()
        %end = llvm.ptrtoint %field : !llvm.ptr to i64
        %start = llvm.ptrtoint %slot : !llvm.ptr to i64
        %distance = llvm.sub %end, %start : i64
        %again = llvm.inttoptr %end : i64 to !llvm.ptr
        %same = llvm.addrspacecast %again : !llvm.ptr to !llvm.ptr<1>
        %back = llvm.addrspacecast %same : !llvm.ptr<1> to !llvm.ptr
        %laundered = llvm.intr.launder.invariant.group %back : !llvm.ptr
        %stripped = llvm.intr.strip.invariant.group %laundered : !llvm.ptr
        %c = llvm.load %stripped : !llvm.ptr -> i32
        %below = llvm.icmp "ult" %field, %byte : !llvm.ptr
        llvm.intr.lifetime.end %slot : !llvm.ptr
        return %a, %b, %c, %distance, %below : i16, i8, i32, i64, i1
      })",
        R"(
      llvm.func @bump(%p: !llvm.ptr {llvm.byval = i8}, %by: i8) -> i8 {
        %old = llvm.load %p : !llvm.ptr -> i8
        %new = llvm.add %old, %by : i8
        llvm.store %new, %p : i8, !llvm.ptr
        llvm.return %new : i8
      }
      func.func @f(%a: i8, %b: i8, %c: i1) -> (i8, i8) {
        %one = llvm.mlir.constant(1 : i32) : i32
        %saved = llvm.intr.stacksave : !llvm.ptr
        %slot = llvm.alloca %one x i8 : (i32) -> !llvm.ptr
        llvm.store %a, %slot : i8, !llvm.ptr
        %true = llvm.icmp "eq" %a, %a : i8
        llvm.intr.assume %true : i1
        %likely = llvm.intr.expect %c, %true : i1
        %test = llvm.intr.expect.with.probability %likely, %true, 0.5 : i1
        llvm.cond_br %test, ^choose(%a : i8), ^choose(%b : i8)
      ^choose(%x: i8):
        llvm.switch %x : i8, ^end(%a : i8) [1: ^call, 2: ^call, -1: ^end(%b : i8)]
      ^call:
        %sum = llvm.call @bump(%slot, %b) : (!llvm.ptr, i8) -> i8
        llvm.br ^end(%sum : i8)
      ^end(%r: i8):
        %kept = llvm.load %slot : !llvm.ptr -> i8
        llvm.intr.stackrestore %saved : !llvm.ptr
        return %r, %kept : i8, i8
      })",
        R"(
      func.func @f(%a: i8, %b: i8) -> (i8, vector<6xi1>, vector<3xi8>) {
        %undef = llvm.mlir.undef : !llvm.array<2 x struct<(i8, i1)>>
        %poison = llvm.mlir.poison : !llvm.struct<(i8, i1)>
        %0 = "llvm.intr.sadd.with.overflow"(%a, %b) : (i8, i8) -> !llvm.struct<(i8, i1)>
        %1 = "llvm.intr.uadd.with.overflow"(%a, %b) : (i8, i8) -> !llvm.struct<(i8, i1)>
        %2 = "llvm.intr.ssub.with.overflow"(%a, %b) : (i8, i8) -> !llvm.struct<(i8, i1)>
        %3 = "llvm.intr.usub.with.overflow"(%a, %b) : (i8, i8) -> !llvm.struct<(i8, i1)>
        %4 = "llvm.intr.smul.with.overflow"(%a, %b) : (i8, i8) -> !llvm.struct<(i8, i1)>
        %5 = "llvm.intr.umul.with.overflow"(%a, %b) : (i8, i8) -> !llvm.struct<(i8, i1)>
        %half = llvm.insertvalue %poison, %undef[0] : !llvm.array<2 x struct<(i8, i1)>>
        %both = llvm.insertvalue %4, %half[1] : !llvm.array<2 x struct<(i8, i1)>>
        %product = llvm.extractvalue %both[1, 0] : !llvm.array<2 x struct<(i8, i1)>>
        %f0 = llvm.extractvalue %0[1] : !llvm.struct<(i8, i1)>
        %f1 = llvm.extractvalue %1[1] : !llvm.struct<(i8, i1)>
        %f2 = llvm.extractvalue %2[1] : !llvm.struct<(i8, i1)>
        %f3 = llvm.extractvalue %3[1] : !llvm.struct<(i8, i1)>
        %f4 = llvm.extractvalue %4[1] : !llvm.struct<(i8, i1)>
        %f5 = llvm.extractvalue %5[1] : !llvm.struct<(i8, i1)>
        %flags = vector.from_elements %f0, %f1, %f2, %f3, %f4, %f5 : vector<6xi1>
        %steps = llvm.intr.stepvector : vector<3xi8>
        return %product, %flags, %steps : i8, vector<6xi1>, vector<3xi8>
      })",
        R"(
      func.func @f(%a: i8) -> (i32, i32, i32, i8, vector<2xi32>, i32) {
        %0 = llvm.mlir.constant(true) : i32
        %1 = llvm.mlir.constant(255 : ui8) : i32
        %2 = llvm.mlir.constant(-1 : i2) : i32
        %3 = llvm.mlir.constant(258 : index) : i8
        %4 = llvm.mlir.constant(dense<[-1, 2]> : tensor<2xi8>) : vector<2xi32>
        %5 = llvm.mlir.constant(1.5 : f32) : i32
        return %0, %1, %2, %3, %4, %5 : i32, i32, i32, i8, vector<2xi32>, i32
      })",
        R"(
      func.func @f(%a: i8) -> (f64, f64) {
        %x = llvm.sitofp %a : i8 to f64
        %n = llvm.mlir.constant(3 : i32) : i32
        %cube = llvm.intr.powi(%x, %n) : (f64, i32) -> f64
        %exact = llvm.intr.fmuladd(%x, %x, %x) : (f64, f64, f64) -> f64
        return %cube, %exact : f64, f64
      })"}},
      {"math",
       300,
       1,
       "clampf|isinf|isnormal",
       {R"(
      func.func @f(%x: f64) -> (f64, f64) {
        %sin, %cos = math.sincos %x : f64
        return %sin, %cos : f64, f64
      })",
        R"(
      func.func @f(%x: f64) -> f64 {
        %n = arith.constant -3 : i32
        %r = math.fpowi %x, %n : f64, i32
        return %r : f64
      })"}},
      {"memref",
       300,
       2,
       "distinct_objects|extract_aligned_pointer_as_index|generic_atomic_rmw|"
       "atomic_yield|dma_.*",
       {R"(
      memref.global "private" constant @table : memref<3xi16> = dense<[7, 8, 9]>
      func.func @f(%i: index, %x: i16) -> (i16, i16) {
        %table = memref.get_global @table : memref<3xi16>
        %heap = memref.alloc() : memref<3xi16>
        %stack = memref.alloca() : memref<3xi16>
        memref.copy %table, %heap : memref<3xi16> to memref<3xi16>
        %more = memref.realloc %heap : memref<3xi16> to memref<5xi16>
        memref.store %x, %stack[%i] : memref<3xi16>
        %a = memref.load %more[%i] : memref<5xi16>
        %b = memref.load %stack[%i] : memref<3xi16>
        memref.dealloc %more : memref<5xi16>
        return %a, %b : i16, i16
      })"}},
      {"scf", 300, 4, ""},
      {"shape",
       300,
       2,
       "assuming.*|cstr_.*|const_(witness|size)|index_to_size|from_extent.*|"
       "concat|div|max|min|meet|return",
       {R"(
      func.func @f(%s: tensor<?xindex>, %start: index) -> index {
        %r = shape.reduce(%s, %start) : tensor<?xindex> -> index {
        ^bb0(%i: index, %size: index, %sum: index):
          %term = arith.muli %i, %size : index
          %next = arith.addi %sum, %term : index
          shape.yield %next : index
        }
        return %r : index
      })"}},
      {"spirv",
       1500,
       3,
       "Undef|Return.*|CompositeConstruct|Vector(.*Dynamic|TimesScalar)|[FS]"
       "Mod|"
       "SNegate|IAddCarry|ISubBorrow|.MulExtended|Is.*|Ordered|Unordered|"
       "GL.(.Clamp|Length|SAbs|UMax|UMin)",
       {R"(
      func.func @f(%x: i32, %y: i32) -> i32 {
        %offset = spirv.Constant 2 : i8
        %count = spirv.Constant 5 : i32
        %low = spirv.BitFieldUExtract %y, %offset, %count : i32, i8, i32
        %both = spirv.BitFieldInsert %x, %low, %count, %count : i32, i32, i32
        %r = spirv.BitFieldSExtract %both, %offset, %count : i32, i8, i32
        %sum = spirv.IAdd %both, %r : i32
        return %sum : i32
      })",
        R"(
      !pair = !spirv.struct<(i8, !spirv.array<3 x i32>)>
      func.func @f(%a: i8, %x: i32, %y: i32, %c: i1) -> (i8, i32, i32) {
        %zero = spirv.Constant 0 : i32
        %one = spirv.Constant 1 : i32
        %i = spirv.BitwiseAnd %y, %one : i32
        %v = spirv.Variable : !spirv.ptr<!pair, Function>
        %first = spirv.AccessChain %v[%zero]
          : !spirv.ptr<!pair, Function>, i32 -> !spirv.ptr<i8, Function>
        %head = spirv.AccessChain %v[%one, %zero]
          : !spirv.ptr<!pair, Function>, i32, i32 -> !spirv.ptr<i32, Function>
        %some = spirv.AccessChain %v[%one, %i]
          : !spirv.ptr<!pair, Function>, i32, i32 -> !spirv.ptr<i32, Function>
        spirv.Store "Function" %first, %a : i8
        spirv.Store "Function" %head, %one : i32
        spirv.mlir.selection {
          spirv.BranchConditional %c, ^then, ^else
        ^then:
          spirv.Store "Function" %some, %x : i32
          spirv.Branch ^merge
        ^else:
          spirv.Store "Function" %some, %y : i32
          spirv.Branch ^merge
        ^merge:
          spirv.mlir.merge
        }
        %all = spirv.Load "Function" %v : !pair
        %more = spirv.CompositeInsert %x, %all[1 : i32, 2 : i32] : i32 into !pair
        %r = spirv.CompositeExtract %more[0 : i32] : !pair
        %s = spirv.CompositeExtract %more[1 : i32, 0 : i32] : !pair
        %t = spirv.Load "Function" %some : i32
        return %r, %s, %t : i8, i32, i32
      })",
        R"(
      func.func @f(%x: i32) -> i32 {
        %one = spirv.Constant 1 : i32
        %four = spirv.Constant 4 : i32
        %v = spirv.Variable init(%one) : !spirv.ptr<i32, Function>
        spirv.mlir.loop {
          spirv.Branch ^header(%one : i32)
        ^header(%i: i32):
          %again = spirv.SLessThan %i, %four : i32
          spirv.BranchConditional %again, ^body, ^merge
        ^body:
          %old = spirv.Load "Function" %v : i32
          %new = spirv.IMul %old, %x : i32
          spirv.Store "Function" %v, %new : i32
          spirv.Branch ^continue
        ^continue:
          %next = spirv.IAdd %i, %one : i32
          spirv.Branch ^header(%next : i32)
        ^merge:
          spirv.mlir.merge
        }
        %r = spirv.Load "Function" %v : i32
        return %r : i32
      })"}},
      {"tensor", 300, 2, "gather|scatter", {R"(
      func.func @f(%part: tensor<2xi8>, %whole: tensor<6xi8>) -> tensor<6xi8> {
        %r = scf.forall (%i) in (2) shared_outs(%out = %whole) -> tensor<6xi8> {
          scf.forall.in_parallel {
            tensor.parallel_insert_slice %part into %out[%i] [2] [3]
              : tensor<2xi8> into tensor<6xi8>
          }
        }
        return %r : tensor<6xi8>
      })"}},
      {"tosa", 1500, 3, ".*_shape|dim|while_loop", {R"(
      func.func @f(%c: tensor<i1>, %x: tensor<2xi8>, %y: tensor<2xi8>) -> tensor<2xi8> {
        %r = tosa.cond_if %c : tensor<i1> -> tensor<2xi8> {
          tosa.yield %x : tensor<2xi8>
        } else {
          tosa.yield %y : tensor<2xi8>
        }
        return %r : tensor<2xi8>
      })"}},
      {"vector", 500, 2, "print|scan|scalable.*|vscale"},
  };
}

} // namespace foldfuzz::jit
