// formats/vassal/zip.hpp, by the page's own library: libzip has no package for this target.
#include "formats/vassal/zip.hpp"

/// Gives the entry's size, or minus an Outcome. The entry then waits for vedette_unzipped() to take it.
extern "C" int vedette_unzip(const char* archive, std::size_t size, const char* entry, std::size_t entry_size,
                             std::size_t most_bytes);
extern "C" void vedette_unzipped(char* out);

namespace vedette::vassal {

Unzipped unzipped(std::string_view archive, const char* entry, std::size_t most_bytes) {
    const int size = vedette_unzip(archive.data(), archive.size(), entry, std::string_view(entry).size(), most_bytes);
    if (size < 0) return {static_cast<Unzipped::Outcome>(-size)};
    Unzipped found{.bytes = std::string(static_cast<std::size_t>(size), '\0')};
    vedette_unzipped(found.bytes.data());
    return found;
}

}  // namespace vedette::vassal
