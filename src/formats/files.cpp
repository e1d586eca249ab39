#include "formats/files.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <fstream>
#include <system_error>

#include "formats/errors.hpp"

namespace vedette {
namespace {

bool write_all(int file, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t written = ::write(file, bytes.data(), bytes.size());
        if (written < 0 && errno != EINTR) return false;
        if (written > 0) bytes.remove_prefix(written);
    }
    return ::fsync(file) == 0;
}

}  // namespace

std::string read_file(const std::filesystem::path& path, std::size_t max_bytes) {
    std::error_code error;
    const auto size = std::filesystem::file_size(path, error);
    if (error) throw BadFile(fmt::format("{}: cannot be read: {}", path.string(), error.message()));
    if (size > max_bytes) throw BadFile(fmt::format("{}: is over the limit of {} bytes", path.string(), max_bytes));
    std::ifstream stream(path, std::ios::binary);
    if (!stream) {
        throw BadFile(fmt::format("{}: cannot be read: {}", path.string(), std::generic_category().message(errno)));
    }
    std::string bytes(size, '\0');
    stream.read(bytes.data(), static_cast<std::streamsize>(size));
    bytes.resize(stream.gcount());
    return bytes;
}

void replace_file(const std::filesystem::path& path, std::string_view bytes) {
    const auto failure = [&](const std::string& cause) {
        return BadFile(fmt::format("{}: cannot be written: {}", path.string(), cause));
    };
    std::error_code ignored;
    const auto target = std::filesystem::weakly_canonical(path, ignored);
    if (std::filesystem::exists(target, ignored) && !std::filesystem::is_regular_file(target, ignored)) {
        throw failure("it is not an ordinary file");
    }
    std::string draft = target.string() + ".XXXXXX";
    const int file = ::mkstemp(draft.data());
    if (file < 0) throw failure(std::generic_category().message(errno));
    const bool done = write_all(file, bytes) && ::rename(draft.c_str(), target.c_str()) == 0;
    const int cause = errno;
    ::close(file);
    if (done) return;
    ::unlink(draft.c_str());
    throw failure(std::generic_category().message(cause));
}

}  // namespace vedette
