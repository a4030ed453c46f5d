#include "lib/isolation/Child.h"

#include "lib/isolation/Process.h"
#include "lib/support/IR.h"

#include <cstring>
#include <sys/wait.h>

namespace foldfuzz {

bool sendJSON(Channel &channel, const json::Value &value) {
  return channel.send(textOf(value));
}

std::optional<json::Value> receiveJSON(Channel &channel) {
  std::optional<Channel::Message> message = channel.receive();
  if (!message)
    return std::nullopt;
  return llvm::expectedToStdOptional(json::parse(message->text));
}

Expected<std::unique_ptr<Child>>
Child::start(function_ref<int(Channel &)> body) {
  auto child = std::make_unique<Child>();
  if (Error error = spawn(child->channel, body).moveInto(child->process))
    return error;
  return child;
}

Child::~Child() {
  if (process)
    reap(process);
}

bool Child::drain(function_ref<void(const json::Value &)> receive) {
  while (channel.isReadable(0)) {
    if (!channel.fill())
      return false;
    while (std::optional<Channel::Message> message = channel.take())
      if (auto value = llvm::expectedToOptional(json::parse(message->text)))
        receive(*value);
  }
  return true;
}

std::optional<std::string> Child::failure() {
  int status = reap(std::exchange(process, 0));
  if (WIFSIGNALED(status))
    return strsignal(WTERMSIG(status));
  if (WEXITSTATUS(status) != 0)
    return "exit status " + std::to_string(WEXITSTATUS(status));
  return std::nullopt;
}

} // namespace foldfuzz
