#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace vedette::service {

/// That many bytes from the system's generator, in hexadecimal.
std::string random_hex(std::size_t bytes);

/// 160 random bits.
inline std::string new_token() {
    return random_hex(20);
}

/// BLAKE2b-256, in hexadecimal.
std::string digest(std::string_view text);

}  // namespace vedette::service
