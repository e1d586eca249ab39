#pragma once

#include <sys/types.h>

#include <string>
#include <vector>

namespace vedette::server {

/// Starts a program found by PATH, with no shell, in a session of its own, and with none of our files but standard
/// error. `settings` are `NAME=VALUE`, added to our environment. Throws std::system_error.
pid_t launch(std::vector<std::string> words, std::vector<std::string> settings = {});

}  // namespace vedette::server
