#pragma once

#include <nlohmann/json.hpp>
#include <string>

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
};

/// What is fixed when a game begins, beside its scenario.
struct Terms {
    Key key;
    Players players = Players::people;
};

Json setup_json(const Resolved& scenario, const Terms& terms, const Json& opening);
Terms terms_from(const Stored& save);
Counters counters_from(const Stored& counters);

/// The reason, with the id of its rule.
Refused refused(const Refusal& refusal);
Refused out_of_turn(const ScenarioInfo& info);
Refused not_an_action(const ScenarioInfo& info);

/// "French victory: banners."
std::string result_sentence(const ScenarioInfo& info, const Result& result);

Result resignation(const ScenarioInfo& info, Side resigned, double largest_margin);
Result stopped_at_turn_limit(const ScenarioInfo& info, double margin);

}  // namespace vedette
