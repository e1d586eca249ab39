#pragma once

#include <cstdint>

namespace vedette {

/// SplitMix64, for bots and guesses but never for a game's dice. It costs nothing to seed, so each decision has its
/// own, and it gives the same numbers under every standard library.
class Rng {
public:
    explicit constexpr Rng(std::uint64_t seed) : state_(seed) {}

    constexpr std::uint64_t next() {
        std::uint64_t bits = state_ += 0x9e3779b97f4a7c15U;
        bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
        bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
        return bits ^ (bits >> 31U);
    }

    /// A number from 0 to count - 1.
    constexpr std::uint32_t below(std::uint64_t count) {
        return static_cast<std::uint32_t>(((next() >> 32U) * count) >> 32U);
    }

private:
    std::uint64_t state_;
};

}  // namespace vedette
