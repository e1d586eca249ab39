#pragma once

#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "core/chance.hpp"
#include "core/result.hpp"
#include "core/rule.hpp"
#include "formats/errors.hpp"
#include "formats/scenario_info.hpp"
#include "game/scenario.hpp"
#include "game/stored.hpp"

/// The parts of a game that are the same in every ruleset.
namespace vedette {

/// A scenario as it is played and saved: extended, and amended by its options.
struct Resolved {
    ScenarioInfo info;
    Options options;
    Json tree;
    std::vector<std::string> warnings;
};

/// What is fixed when a game begins, beside its scenario.
struct Terms {
    /// A game that was played on from another keeps the keys of its earlier actions, so that it can still be verified.
    struct EarlierKey {
        Key key;
        /// The number of the last action under it; the opening is 0.
        std::size_t until;
    };

    Key key;
    Players players = Players::people;
    RealDice real_dice;
    std::vector<EarlierKey> earlier;

    [[nodiscard]] const Key& key_for(std::size_t action) const;
};

/// 64 hexadecimal digits.
std::string key_text(const Key& key);
/// The SHA-256 of those digits, which anybody can check with `sha256sum`.
std::string key_hash(const Key& key);
Json earlier_keys_json(const std::vector<Terms::EarlierKey>& keys);

Json real_dice_json(const ScenarioInfo& info, const RealDice& real_dice);

Json setup_json(const Resolved& scenario, const Terms& terms, const Json& opening);
Terms terms_from(const ScenarioInfo& info, const Stored& save);
Counters counters_from(const Stored& counters);

/// The reason, with the id of its rule.
Refused refused(const Refusal& refusal);
Refused out_of_turn(const ScenarioInfo& info);
Refused not_an_action(const ScenarioInfo& info);

/// "French victory: banners."
std::string result_sentence(const ScenarioInfo& info, const Result& result);

/// The log's line for a take-back.
Json take_back_entry(const ScenarioInfo& info, Side side);
/// `deed` is what the umpire does, as a ruleset words it.
Json edit_entry(const std::string& deed);

Result resignation(const ScenarioInfo& info, Side resigned, double largest_margin);
Result stopped_at_turn_limit(const ScenarioInfo& info, double margin);

}  // namespace vedette
