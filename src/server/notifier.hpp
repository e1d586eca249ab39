#pragma once

#include <functional>
#include <string>

#include "service/platform.hpp"

namespace vedette::server {

/// Runs the host's own program for each reminder, one at a time; a reminder replaces any that still waits for the same
/// seat. With no program it does nothing. `address` is the server's, for the program to pass on.
std::function<void(service::Reminder)> notifier(service::Executor& executor, const std::string& program,
                                                const std::string& address);

}  // namespace vedette::server
