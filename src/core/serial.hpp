#pragma once

#include <atomic>
#include <cstdint>

namespace vedette {

/// A number that is never given twice, to tell what was worked out for one thing from what was for another.
inline std::uint64_t next_serial() {
    static std::atomic<std::uint64_t> last;
    return ++last;
}

}  // namespace vedette
