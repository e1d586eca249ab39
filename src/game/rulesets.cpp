#include "game/rulesets.hpp"

#include <array>

namespace vedette {

std::span<const RulesetEntry> rulesets() {
    static constexpr std::array table{RulesetEntry{"hex", "hex-skirmish", open_hex},
                                      RulesetEntry{"area", "friedland-1", open_area},
                                      RulesetEntry{"table", "sokolnitz", open_table}};
    return table;
}

}  // namespace vedette
