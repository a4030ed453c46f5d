func.func @groups(%n: index, %x: i32) -> i32 {
  %idle = async.create_group %n : !async.group
  async.await_all %idle
  %done, %future = async.execute -> !async.value<i32> {
    %twice = arith.addi %x, %x : i32
    async.yield %twice : i32
  }
  %busy = async.create_group %n : !async.group
  %place = async.add_to_group %done, %busy : !async.token
  async.await_all %busy
  %value = async.await %future : !async.value<i32>
  return %value : i32
}
