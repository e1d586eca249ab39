#pragma once

#include <array>
#include <cstdint>
#include <vector>

namespace vedette {

/// What a side's bot keeps between decisions: small numbers, all 0 at first, whose meaning is the bot's own. It is
/// saved with the game, so a bot must play legally whatever it holds.
using Memory = std::array<std::uint8_t, 256>;

/// One change to a memory.
struct Memo {
    std::uint8_t slot = 0;
    std::uint8_t value = 0;
};

inline Memory with_memos(Memory memory, const std::vector<Memo>& memos) {
    for (const Memo memo : memos) memory[memo.slot] = memo.value;
    return memory;
}

}  // namespace vedette
