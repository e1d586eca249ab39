#include "game/rulesets.hpp"

#include <array>

namespace vedette {

std::span<const RulesetEntry> rulesets() {
    static constexpr std::array table{RulesetEntry{"hex", open_hex}, RulesetEntry{"area", open_area},
                                      RulesetEntry{"table", open_table}};
    return table;
}

}  // namespace vedette
