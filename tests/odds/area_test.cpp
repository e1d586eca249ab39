// Every attack of seeded area games is held to the odds that its side was last shown.
#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>
#include <set>

#include "game/catalogue.hpp"
#include "game/scenario.hpp"
#include "odds/forecasts.hpp"
#include "support/loading.hpp"
#include "support/reading.hpp"

namespace vedette::test::areas {
namespace {

using Texts = std::vector<std::string>;

Texts beginning(const Texts& actions, std::string_view start) {
    Texts found;
    std::ranges::copy_if(actions, std::back_inserter(found), [&](const auto& text) { return text.starts_with(start); });
    return found;
}

bool says(const Json& entry, const char* words) {
    return entry.value("text", "").find(words) != std::string::npos;
}

/// One combat: what was shown, how the defender answered, and what the log told of it.
struct Episode {
    Json shown;
    std::string attacker;
    std::set<std::string> defenders;
    std::string reaction = "stand";
    std::string leader;
    Json attack;
    Json defence;
    std::set<std::string> lost_to_hits;
    std::set<std::string> lost;
    bool driven_back = false;
    bool pursued = false;
};

class Witness {
public:
    std::map<std::string, Forecasts> forecasts;
    std::map<std::string, int> seen;

    /// Nobody falls back after the dice, and emptied areas are entered, as the chances suppose. `bold` sides attack
    /// whenever they can and never move; otherwise the recruit leads them.
    void watch(const Scenario& scenario, std::uint64_t seed, bool bold) {
        const auto game = scenario.start(Key::from_seed(seed), Players::people);
        Rng rng(seed);
        for (std::size_t read = log_of(*game, Viewer::umpire).size(); game->to_act();) {
            const std::string action = choose(*game, rng, bold);
            before(*game, action);
            game->act(*game->to_act(), action);
            for (const Json& entry : log_of(*game, Viewer::umpire, read)) {
                hear(entry);
                ++read;
            }
        }
        close();
    }

private:
    [[nodiscard]] bool awaits_reply(const Game& game) const {
        return !now_.shown.is_null() && now_.attack.is_null() && now_.defence.is_null() &&
               game.info().sides[*game.to_act()] != now_.attacker;
    }

    std::string choose(const Game& game, Rng& rng, bool bold) const {
        const Texts offered = game.offered();
        const auto any_of = [&](const Texts& texts) { return texts[rng.next() % texts.size()]; };
        const bool unanswered = !beginning(offered, "stand").empty() || !beginning(offered, "lend").empty();
        if (unanswered && awaits_reply(game)) return any_of(offered);
        for (const char* verb : {"stand", "advance", "pursue"}) {
            if (const Texts found = beginning(offered, verb); !found.empty()) return found.front();
        }
        if (!bold) return game.suggest("recruit").action;
        for (const char* verb : {"charge", "bombard", "assault", "done"}) {
            if (const Texts found = beginning(offered, verb); !found.empty()) return any_of(found);
        }
        return any_of(offered);
    }

    static std::set<std::string> units_at(const Game& game, const std::string& area) {
        std::set<std::string> units;
        const Json editable = parsed(game.editable(Viewer::umpire));
        for (const Json& unit : editable.at("units")) {
            if (unit.at("at") == area && !unit.value("strength", "").empty()) units.insert(unit.value("id", ""));
        }
        return units;
    }

    void before(const Game& game, const std::string& action) {
        const std::string verb = action.substr(0, action.find(' '));
        const std::set<std::string> shaping{"assault",  "charge", "bombard", "bombard-all",  "join",
                                            "withhold", "lend",   "done",    "waive-guards", "pursue"};
        if (awaits_reply(game)) {
            if (verb == "lend") now_.leader = action.substr(verb.size() + 1);
            if (verb == "square" || verb == "countercharge" || verb == "fall-back") now_.reaction = verb;
            return;
        }
        if (!shaping.contains(verb)) return;
        const Json offer = parsed(game.preview(*game.to_act(), action));
        for (const Json& volley : offer.value("volleys", Json::array()))
            volleys_[volley.value("to", "")].shown = volley;
        if (!offer.contains("odds")) return;
        if (verb == "pursue") {
            pursuit_ = offer.at("odds");
        } else if (offer.contains("to")) {
            close();
            const std::string target = offer.value("to", "");
            Episode& episode = verb.starts_with("bombard") ? volleys_[target] : now_;
            episode = {offer, game.info().sides[*game.to_act()], units_at(game, target)};
        } else {
            now_.shown = offer;
        }
    }

    void hear(const Json& entry) {
        const std::string kind = entry.value("kind", "");
        const std::string rule = entry.value("rule", "");
        if (kind == "attack") return hear_roll(entry, rule);
        if (now_.shown.is_null()) return;
        if (kind == "activate" || kind == "turn" || rule == "area.move") return close();
        if (kind == "lost") {
            const auto piece = entry.at("pieces").at(0).get<std::string>();
            now_.lost.insert(piece);
            if (rule == "area.hits" && !now_.pursued) now_.lost_to_hits.insert(piece);
        }
        if (rule == "area.charge.reaction" || rule == "area.assault.withdrawal") hear_reaction(entry);
        const bool gave_way = says(entry, "they give way") && entry.at("side") != now_.attacker;
        now_.driven_back = now_.driven_back || gave_way || says(entry, "charge carries");
    }

    void hear_roll(const Json& entry, const std::string& rule) {
        if (rule == "area.charge.pursuit") {
            now_.pursued = true;
            ++seen["pursuit"];
            EXPECT_TRUE(allows(pursuit_, entry, 0)) << entry << " after " << pursuit_;
            return;
        }
        if (rule == "area.bombardment") {
            close();
            now_ = volleys_.at(entry.value("to", ""));
        }
        (entry.at("side") == now_.attacker ? now_.attack : now_.defence) = entry;
    }

    void hear_reaction(const Json& entry) {
        const bool came_off = says(entry, "slip away") || says(entry, "get clear") || says(entry, "are in time") ||
                              says(entry, "ride out");
        const Json reply = case_shown(now_.reaction, "");
        EXPECT_TRUE(reply.contains("chance")) << now_.reaction << " had no chance shown in " << now_.shown.at("label");
        forecasts["replies"].add(reply.value("chance", 0.0), came_off);
        if (!came_off) now_.reaction = "stand";
    }

    /// The headline, unless one of the replies is that answer.
    [[nodiscard]] Json case_shown(const std::string& reaction, const std::string& leader) const {
        for (const Json& reply : now_.shown.value("replies", Json::array())) {
            if (reply.value("verb", "") == reaction && reply.value("leader", "") == leader) return reply;
        }
        return now_.shown;
    }

    static int hits_in(const Json& roll) {
        if (roll.is_null()) return 0;
        const int hits = roll.at("luck").at("hits");
        return says(roll, "walls absorb") ? hits - 1 : hits;
    }

    static bool allows(const Json& odds, const Json& roll, int hits_taken) {
        const int dice = static_cast<int>(roll.at("dice").size());
        const std::string needs = "hitting on " + std::to_string(odds.at("hits_on").get<int>());
        if (!says(roll, needs.c_str())) return false;
        if (!odds.contains("after_fire")) return dice == odds.at("dice");
        const Json& left = odds.at("after_fire").at(hits_taken);
        return dice >= left.at("fewest") && dice <= left.at("most");
    }

    void add_hits(const Json& odds, const Json& roll) {
        const auto chances = odds.at("hits").get<std::vector<double>>();
        for (int hits = 0; hits < 3; ++hits) {
            forecasts[std::to_string(hits) + " hits"].add(hits < std::ssize(chances) ? chances[hits] : 0,
                                                          hits_in(roll) == hits);
        }
        for (const Json& leader : odds.value("leaders", Json::array())) {
            if (!leader.at("avoidable"))
                forecasts["leaders"].add(leader.at("chance"), now_.lost.contains(leader.value("piece", "")));
        }
    }

    void judge(const Json& shown) {
        const Json& odds = shown.at("odds");
        for (const auto& [key, roll] : {std::pair{"odds", now_.attack}, {"reply", now_.defence}}) {
            if (roll.is_null()) continue;
            EXPECT_TRUE(allows(shown.at(key), roll, hits_in(now_.defence)))
                << roll.at("text") << " was shown as " << shown.at(key).at("dice") << " dice";
        }
        ++seen[now_.leader.empty() ? now_.reaction : "lend"];
        if (!now_.defence.is_null()) add_hits(shown.at("reply"), now_.defence);
        // Chargers need not take their losses as the chances suppose.
        const auto is_sure = [](const Json& left) { return left.at("fewest") == left.at("most"); };
        const Json after_fire = odds.value("after_fire", Json::array());
        if (!std::ranges::all_of(after_fire, is_sure)) return;
        add_hits(odds, now_.attack);
        const bool destroyed = std::ranges::includes(now_.lost_to_hits, now_.defenders);
        forecasts["destroyed"].add(odds.value("destroys", 0.0), destroyed);
        forecasts["driven back"].add(odds.value("drives_back", 0.0), now_.driven_back && !destroyed);
    }

    void close() {
        if (!now_.attack.is_null() || !now_.defence.is_null()) judge(case_shown(now_.reaction, now_.leader));
        now_ = {};
    }

    Episode now_;
    std::map<std::string, Episode> volleys_;
    Json pursuit_;
};

TEST(AreaOdds, HoldForEveryAttackOfWholeGames) {
    Witness witness;
    for (const auto& [id, games] : {std::pair{"friedland-1", 10}, {"friedland-2", 3}, {"friedland-3", 5}}) {
        const auto scenario = open_scenario(id);
        for (int seed = 1; seed <= games; ++seed) witness.watch(*scenario, seed, false);
    }
    for (const char* what : {"stand", "lend", "square", "countercharge", "pursuit"})
        EXPECT_GT(witness.seen[what], 0) << what;
    for (const char* what : {"0 hits", "1 hits", "2 hits", "replies", "destroyed", "driven back"})
        EXPECT_TRUE(witness.forecasts[what].hold(10)) << what;
    EXPECT_TRUE(witness.forecasts["leaders"].hold(1));
}

/// One hour between those pieces, fought again and again.
Witness witness_to(const std::string& french, const std::string& russians, int games) {
    const auto scenario = open_text(
        "extends = 'friedland-4'\n"
        "remove = ['army.french.set-up', 'army.russian.set-up', 'army.french.overstacked']\n"
        "clock.turns = 1\nrules.all-in-command = true\n"
        "army.french.set-up = {" +
        french + "}\narmy.russian.set-up = {" + russians + "}\n");
    Witness witness;
    for (int seed = 1; seed <= games; ++seed) witness.watch(*scenario, seed, true);
    return witness;
}

TEST(AreaOdds, IncludeTheDeathOrCaptureOfLeaders) {
    Witness witness = witness_to("066 = 'napoleon polenz', 004 = 'bisson', 034 = 'lannes hussars'",
                                 "073 = 'bagration markov', 058 = 'gortchakov titov', 116 = 'bennigsen'", 250);
    EXPECT_TRUE(witness.forecasts["leaders"].hold(15));
    EXPECT_TRUE(witness.forecasts["destroyed"].hold(20));
}

TEST(AreaOdds, IncludeEachWayOfMeetingAChargeOnCavalry) {
    Witness witness = witness_to("059 = 'nansouty', 004 = 'napoleon'",
                                 "073 = 'uvarov uvarov-1 uvarov-2 uvarov-4', 116 = 'bennigsen'", 150);
    for (const char* what : {"stand", "lend", "countercharge"}) EXPECT_GT(witness.seen[what], 10) << what;
    for (const char* what : {"0 hits", "1 hits", "replies"}) EXPECT_TRUE(witness.forecasts[what].hold(30)) << what;
}

}  // namespace
}  // namespace vedette::test::areas
