#include "server/packing.hpp"

#include <fmt/format.h>
#include <zstd.h>

#include <stdexcept>

namespace vedette::server {
namespace {

constexpr int quick_level = 1;
/// Far more than any position, so that a damaged header cannot ask for all the memory.
constexpr std::size_t most_unpacked_bytes = std::size_t{1} << 28U;

std::size_t checked(std::size_t size) {
    if (ZSTD_isError(size) == 0) return size;
    throw std::runtime_error(fmt::format("a stored position: {}", ZSTD_getErrorName(size)));
}

}  // namespace

std::string packed(std::string_view text) {
    std::string bytes(ZSTD_compressBound(text.size()), '\0');
    bytes.resize(checked(ZSTD_compress(bytes.data(), bytes.size(), text.data(), text.size(), quick_level)));
    return bytes;
}

std::string unpacked(std::string_view bytes) {
    // Its two codes for failure are the largest numbers.
    const auto size = ZSTD_getFrameContentSize(bytes.data(), bytes.size());
    if (size > most_unpacked_bytes) throw std::runtime_error("a stored position is damaged");
    std::string text(size, '\0');
    checked(ZSTD_decompress(text.data(), text.size(), bytes.data(), bytes.size()));
    return text;
}

}  // namespace vedette::server
