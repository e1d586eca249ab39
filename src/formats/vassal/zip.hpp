#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace vedette::vassal {

struct Unzipped {
    /// web/src/site/worker/unzip.ts has the same numbers.
    enum class Outcome : std::uint8_t { found, no_zip, no_entry, too_large, damaged };

    Outcome outcome = Outcome::found;
    std::string bytes;
};

/// One entry of a zip archive. No more than `most_bytes` are ever unpacked, whatever size the archive claims for it.
Unzipped unzipped(std::string_view archive, const char* entry, std::size_t most_bytes);

}  // namespace vedette::vassal
