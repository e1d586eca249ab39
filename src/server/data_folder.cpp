#include "server/data_folder.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>

#include "formats/errors.hpp"

namespace vedette::server {

namespace fs = std::filesystem;

std::FILE* lock_folder(const fs::path& folder) {
    std::error_code error;
    if (fs::create_directories(folder, error)) fs::permissions(folder, fs::perms::owner_all, error);
    std::FILE* file = error ? nullptr : std::fopen((folder / "server.lock").c_str(), "ae");
    if (file == nullptr) {
        if (!error) error.assign(errno, std::generic_category());
        throw BadFile(fmt::format("{}: cannot keep games there: {}", folder.string(), error.message()));
    }
    if (flock(fileno(file), LOCK_EX | LOCK_NB) == 0) return file;
    std::fclose(file);
    throw BadFile(fmt::format("{}: another Vedette is using this folder. Stop it, or choose another with --data",
                              folder.string()));
}

void secure_database(const fs::path& file) {
    constexpr fs::perms owner_alone = fs::perms::owner_read | fs::perms::owner_write;
    // Root could write to it, but whoever took the permission away did not mean him to.
    if (fs::exists(file) && (fs::status(file).permissions() & fs::perms::owner_write) == fs::perms::none)
        throw std::runtime_error("it is read-only, so no move could be stored. Make it writable with chmod u+w");
    const int descriptor = open(file.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, static_cast<mode_t>(owner_alone));
    if (descriptor < 0) throw std::system_error(errno, std::generic_category(), "it cannot be written");
    close(descriptor);
    for (const char* ending : {"", "-wal", "-shm"}) {
        // A file that is missing, or on a disk that has no permissions, needs none.
        std::error_code ignored;
        fs::permissions(file.string() + ending, owner_alone, ignored);
    }
}

}  // namespace vedette::server
