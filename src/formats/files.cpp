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

BadFile cannot_write(const std::filesystem::path& path, const std::string& cause) {
    return BadFile(fmt::format("{}: cannot be written: {}", path.string(), cause));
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

std::filesystem::path real_path(const std::filesystem::path& path) {
    constexpr int most_links = 40;
    std::error_code ignored;
    std::filesystem::path real = std::filesystem::absolute(path, ignored);
    // canonical() cannot follow a link to a file that is not there yet.
    for (int link = 0; link < most_links && std::filesystem::is_symlink(real, ignored); ++link)
        real = real.parent_path() / std::filesystem::read_symlink(real, ignored);
    std::error_code error;
    const std::filesystem::path folder = std::filesystem::canonical(real.parent_path(), error);
    return error ? real : folder / real.filename();
}

bool is_read_only(const std::filesystem::path& path) {
    using std::filesystem::perms;
    return ::access(path.c_str(), W_OK) != 0 ||
           (std::filesystem::status(path).permissions() & perms::owner_write) == perms::none;
}

void replace_file(const std::filesystem::path& path, std::string_view bytes) {
    replace_file_by(path, [&](const std::string& draft) {
        std::ofstream stream(draft, std::ios::binary);
        if (!(stream << bytes << std::flush)) throw cannot_write(path, std::generic_category().message(errno));
    });
}

void replace_file_by(const std::filesystem::path& path, const std::function<void(const std::string&)>& fill) {
    std::error_code ignored;
    if (std::filesystem::exists(path, ignored) && !std::filesystem::is_regular_file(path, ignored))
        throw cannot_write(path, "it is not an ordinary file");
    const std::string target = real_path(path);
    std::string draft = target + ".XXXXXX";
    const int file = ::mkstemp(draft.data());
    if (file < 0) throw cannot_write(path, std::generic_category().message(errno));
    try {
        fill(draft);
        if (::fsync(file) != 0 || ::rename(draft.c_str(), target.c_str()) != 0)
            throw cannot_write(path, std::generic_category().message(errno));
    } catch (...) {
        ::close(file);
        ::unlink(draft.c_str());
        throw;
    }
    ::close(file);
}

}  // namespace vedette
