#include "formats/vassal/zip.hpp"

#include <zip.h>

#include <memory>
#include <new>

namespace vedette::vassal {

Unzipped unzipped(std::string_view archive, const char* entry, std::size_t most_bytes) {
    using enum Unzipped::Outcome;
    zip_source_t* source = zip_source_buffer_create(archive.data(), archive.size(), 0, nullptr);
    if (source == nullptr) throw std::bad_alloc();
    const std::unique_ptr<zip_t, void (*)(zip_t*)> zip(zip_open_from_source(source, ZIP_RDONLY, nullptr), zip_discard);
    if (!zip) {
        zip_source_free(source);
        return {no_zip};
    }
    zip_stat_t stated{};
    if (zip_stat(zip.get(), entry, 0, &stated) != 0) return {archive.empty() ? no_zip : no_entry};
    if (stated.size > most_bytes) return {too_large};

    const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(zip_fopen(zip.get(), entry, 0), zip_fclose);
    std::string bytes(stated.size, '\0');
    // Asking for a byte too many brings the library to the end, where it tests the checksum.
    char more = 0;
    if (!file || zip_fread(file.get(), bytes.data(), stated.size) != static_cast<zip_int64_t>(stated.size) ||
        zip_fread(file.get(), &more, 1) != 0) {
        return {damaged};
    }
    return {found, std::move(bytes)};
}

}  // namespace vedette::vassal
