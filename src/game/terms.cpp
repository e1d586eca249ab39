#include "game/terms.hpp"

#include <fmt/core.h>

#include <boost/algorithm/hex.hpp>
#include <iterator>

#include "formats/names.hpp"
#include "game/save.hpp"

namespace vedette {

Json setup_json(const Resolved& scenario, const Terms& terms, const Json& opening) {
    std::string key;
    boost::algorithm::hex_lower(terms.key.bytes, std::back_inserter(key));
    return {{"format", save_format},
            {"version", save_version},
            {"scenario_id", scenario.info.id},
            {"scenario", scenario.tree},
            {"options", scenario.options},
            {"key", key},
            {"bots_only", terms.players == Players::bots_only},
            {"opening", opening}};
}

Terms terms_from(const Stored& save) {
    Terms terms{.players = save["bots_only"].flag() ? Players::bots_only : Players::people};
    const std::string& key = save["key"].text();
    if (key.size() != 2 * terms.key.bytes.size() || key.find_first_not_of("0123456789abcdef") != std::string::npos) {
        throw BadFile("its key is not 64 hexadecimal digits");
    }
    boost::algorithm::unhex(key, terms.key.bytes.begin());
    return terms;
}

Counters counters_from(const Stored& counters) {
    // The largest whole number that every JSON reader keeps exactly.
    constexpr std::int64_t most = std::int64_t{1} << 53U;
    return {counters["rolls"].count(most), counters["draws"].count(most)};
}

Refused out_of_turn(const ScenarioInfo& info) {
    return refused({{(info.ruleset + ".turn").c_str()}, "it is the other side's decision"});
}

Refused not_an_action(const ScenarioInfo& info) {
    return refused({{(info.ruleset + ".turn").c_str()}, "that is not an action of this game; choose one on offer"});
}

Refused refused(const Refusal& refusal) {
    const std::string reason = fmt::format(fmt::runtime(refusal.reason), refusal.inches[0], refusal.inches[1]);
    return Refused{fmt::format("{} (rule {})", capitalised(reason), refusal.rule.id)};
}

std::string result_sentence(const ScenarioInfo& info, const Result& result) {
    if (result.winner) return fmt::format("{} victory: {}.", capitalised(info.sides[*result.winner]), result.reason);
    return fmt::format("{}: {}.", result.outcome == Outcome::draw ? "A draw" : "Unfinished", result.reason);
}

Result resignation(const ScenarioInfo& info, Side resigned, double largest_margin) {
    return {Outcome::win, enemy_of(resigned), fmt::format("the {} side resigned", capitalised(info.sides[resigned])),
            resigned == Side::first ? -largest_margin : largest_margin};
}

Result stopped_at_turn_limit(const ScenarioInfo& info, double margin) {
    return {Outcome::unfinished, std::nullopt, fmt::format("the limit of {} turns", info.bot_turn_limit), margin};
}

Json result_json(const ScenarioInfo& info, const std::optional<Result>& result) {
    constexpr Table<Outcome, const char*, 3> outcomes{{"win", "draw", "unfinished"}};
    if (!result) return nullptr;
    return {{"outcome", outcomes[result->outcome]},
            {"winner", result->winner ? Json(info.sides[*result->winner]) : Json()},
            {"reason", result->reason},
            {"margin", result->margin}};
}

Json status_json(const Game& game) {
    const auto side = game.to_act();
    return {{"turn", game.turn()},
            {"to_act", side ? Json(game.info().sides[*side]) : Json()},
            {"result", result_json(game.info(), game.result())}};
}

}  // namespace vedette
