#pragma once

#include <cstdio>
#include <string>

namespace vedette::service {

/// Tells the host, on standard error. Never give it a token.
inline void log_error(const std::string& message) {
    std::fprintf(stderr, "vedette: %s\n", message.c_str());
}

}  // namespace vedette::service
