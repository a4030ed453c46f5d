#include "lib/isolation/Child.h"

#include "lib/isolation/Process.h"

#include <cstring>
#include <sys/wait.h>

namespace foldfuzz {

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

bool Child::drain(function_ref<void(StringRef)> receive) {
  while (channel.isReadable(0)) {
    if (!channel.fill())
      return false;
    while (std::optional<Channel::Message> message = channel.take())
      receive(message->text);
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
