#include "game/terms.hpp"

#include <fmt/format.h>
#include <sodium.h>

#include <algorithm>
#include <boost/algorithm/hex.hpp>
#include <iterator>

#include "core/phrasing.hpp"
#include "formats/names.hpp"
#include "game/save.hpp"

namespace vedette {
namespace {

Key key_from(const Stored& stored) {
    Key key;
    const std::string& text = stored.text();
    if (text.size() != 2 * key.bytes.size() || text.find_first_not_of("0123456789abcdef") != std::string::npos) {
        throw BadFile("its key is not 64 hexadecimal digits");
    }
    boost::algorithm::unhex(text, key.bytes.begin());
    return key;
}

}  // namespace

const Key& Terms::key_for(std::size_t action) const {
    const auto found = std::ranges::find_if(earlier, [&](const EarlierKey& each) { return action <= each.until; });
    return found == earlier.end() ? key : found->key;
}

std::string key_text(const Key& key) {
    std::string text;
    boost::algorithm::hex_lower(key.bytes, std::back_inserter(text));
    return text;
}

std::string key_hash(const Key& key) {
    const std::string text = key_text(key);
    Key hash;
    crypto_hash_sha256(hash.bytes.data(), reinterpret_cast<const unsigned char*>(text.data()), text.size());
    return key_text(hash);
}

Json earlier_keys_json(const std::vector<Terms::EarlierKey>& keys) {
    Json list = Json::array();
    for (const auto& [key, until] : keys) list.push_back({{"key", key_text(key)}, {"until", until}});
    return list;
}

Json real_dice_json(const ScenarioInfo& info, const RealDice& real_dice) {
    return {{"thrower", real_dice.thrower ? Json(info.sides[*real_dice.thrower]) : Json()}};
}

Json setup_json(const Resolved& scenario, const Terms& terms, const Json& opening) {
    Json setup{{"format", save_format},
               {"version", save_version},
               {"scenario_id", scenario.info.id},
               {"scenario", scenario.tree},
               {"options", scenario.options},
               {"key", key_text(terms.key)},
               {"bots_only", terms.players == Players::bots_only},
               {"opening", opening}};
    if (!terms.earlier.empty()) setup["earlier_keys"] = earlier_keys_json(terms.earlier);
    if (terms.real_dice.used) setup["real_dice"] = real_dice_json(scenario.info, terms.real_dice);
    return setup;
}

Terms terms_from(const ScenarioInfo& info, const Stored& save) {
    Terms terms{.key = key_from(save["key"]),
                .players = save["bots_only"].flag() ? Players::bots_only : Players::people};
    terms.real_dice.used = save.has("real_dice");
    if (terms.real_dice.used && !save["real_dice"]["thrower"].is_null())
        terms.real_dice.thrower = info.side_named(save["real_dice"]["thrower"].text());
    if (!save.has("earlier_keys")) return terms;
    // No action to come may fall under one: somebody knows it.
    const auto actions = static_cast<std::int64_t>(save["history"].list().size());
    for (const Json& each : save["earlier_keys"].list()) {
        const Stored earlier(each, "earlier_keys");
        terms.earlier.push_back({key_from(earlier["key"]), earlier["until"].count(actions)});
    }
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

Json take_back_entry(const ScenarioInfo& info, Side side) {
    return {{"kind", "take-back"},
            {"side", info.sides[side]},
            {"text", fmt::format("By consent, the {} side takes back its last action and all that followed. Dice and "
                                 "cards will fall afresh.",
                                 capitalised(info.sides[side]))}};
}

Json edit_entry(const std::string& deed) {
    return {{"kind", "edit"}, {"text", fmt::format("The umpire {}.", deed)}};
}

Result resignation(const ScenarioInfo& info, Side resigned, double largest_margin) {
    return {Outcome::win, enemy_of(resigned), fmt::format("the {} side resigned", capitalised(info.sides[resigned])),
            resigned == Side::first ? -largest_margin : largest_margin};
}

Result stopped_at_turn_limit(const ScenarioInfo& info, double margin) {
    return {Outcome::unfinished, std::nullopt, "the limit of " + counted(info.bot_turn_limit, "turn"), margin};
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
