// On the table, the rolls that follow a shot or a charge are among those shown for it, and come as often as shown.
#include <gmock/gmock.h>

#include <map>
#include <nlohmann/json.hpp>
#include <optional>
#include <set>

#include "odds/forecasts.hpp"
#include "support/reading.hpp"
#include "support/table_duel.hpp"

namespace vedette::test {
namespace {

bool has_words(const Json& entry, const char* words) {
    return entry.value("text", "").find(words) != std::string::npos;
}

bool names_unit(const Json& entry, const std::string& unit) {
    const Json units = entry.value("units", Json::array());
    return entry.value("from", "") == unit || entry.value("to", "") == unit ||
           std::count(units.begin(), units.end(), unit) > 0;
}

/// What came of one charge, by the umpire's log.
struct ChargeOutcome {
    std::string reply;
    std::optional<int> test;
    Json fire;
    bool closed = false;
};

/// What the target's reply has come to, after one more entry that names it.
std::string reply_after(const Json& entry, const std::string& before) {
    if (entry.value("how", "") == "evade") return "Evades";
    if (has_words(entry, "countercharge")) return "Countercharges";
    if (has_words(entry, "caught forming")) return "Is caught forming square";
    if (has_words(entry, "into square")) return "Forms square";
    if (has_words(entry, "under a charge")) {
        if (has_words(entry, "steady")) return "Stands";
        return has_words(entry, "HALT") ? "Wavers" : "Breaks";
    }
    return before == "Evades" && entry.at("kind") == "losses" ? "Is caught evading" : before;
}

ChargeOutcome charge_outcome(const Json& log, const std::string& target) {
    ChargeOutcome outcome;
    bool begun = false;
    for (const Json& entry : log) {
        if (entry.value("rule", "") == "table.charge" && entry.at("kind") == "note") {
            if (begun && !outcome.reply.empty()) break;
            begun = true;
        }
        if (entry.value("how", "") == "charge" && has_words(entry, "go in")) outcome.closed = true;
        if (!names_unit(entry, target)) continue;
        if (has_words(entry, "under a charge")) outcome.test = entry.at("working").at(0).value("total", 0);
        outcome.reply = reply_after(entry, outcome.reply);
        if (has_words(entry, "in defence"))
            outcome.fire = {{"dice", entry["working"][0]["total"]}, {"needs", entry["working"][1]["total"]}};
    }
    return outcome;
}

/// The forecasts of many games, by what they are of.
class TableOdds : public testing::Test {
protected:
    /// Takes an action, and holds what follows against the odds shown just before it.
    void act(Game& game, const std::string& action) {
        const Side side = *game.to_act();
        // A view is too slow to take before every `done`.
        const auto attacks = [](const std::string& text) {
            return text.starts_with("charge") || text.starts_with("fire");
        };
        attacking = attacking || std::ranges::any_of(game.offered(), attacks);
        if (action == "done" && std::exchange(attacking, false)) look(game, side);
        game.act(side, action);
        const Json log = last_told(game, Viewer::umpire);
        if (!charge.is_null()) check_charge(log);
        for (const Json& entry : log) {
            if (entry.at("kind") == "fire" && !has_words(entry, "in defence")) check_shot(entry);
            if (entry.at("kind") == "melee") check_melee(entry);
            if (entry.at("kind") != "turn") continue;
            melees.clear();
            shots.clear();
        }
    }

    std::map<std::string, Forecasts> forecasts;
    std::map<std::string, int> checked;
    /// The replies that the target will try for, if the test has settled that.
    std::set<std::string> intended;

private:
    void look(const Game& game, Side side) {
        const Json board = parsed(game.view(viewer_for(side))).at("board");
        for (const Json& unit : board.at("units")) {
            const std::string id = unit.at("id");
            if (const Json target = unit.value("fires_at", Json()); target.is_string())
                shots[id] = parsed(game.preview(side, "fire " + id + " " + target.get<std::string>()));
            if (!unit.contains("charges")) continue;
            const Json offer = parsed(game.preview(side, "charge " + id + " " + unit.value("charges", "")));
            // A second side's charges may join the first side's melees, or send routers through them.
            std::erase_if(melees,
                          [&](const auto& melee) { return melee.second.value("side", "") != unit.value("side", ""); });
            if (offer.value("firm", true)) {
                charge = offer;
                charge["side"] = unit.at("side");
            } else {
                EXPECT_THAT(offer.value("note", ""), testing::HasSubstr("may change"));
            }
        }
    }

    void check_charge(const Json& log) {
        const Json offer = std::exchange(charge, Json());
        const std::string target = offer.at("target");
        const ChargeOutcome outcome = charge_outcome(log, target);
        if (outcome.reply.empty()) return;
        const auto replies = offer.value("replies", Json::array_t());
        const auto shown =
            std::ranges::find_if(replies, [&](const Json& each) { return each.at("label") == outcome.reply; });
        ASSERT_NE(shown, replies.end()) << "the target " << outcome.reply << ", which was not shown in " << offer;
        EXPECT_EQ(shown->value("fire", Json()), outcome.fire) << offer;
        ++checked[outcome.reply];
        for (const Json& reply : replies) {
            if (intended.contains(reply.value("label", "")))
                forecasts[reply.value("label", "")].add(reply.value("chance", 1.0), reply == *shown);
        }
        if (outcome.test && !intended.empty()) {
            EXPECT_EQ(offer.at("working").at(0).at("total"), *outcome.test);
        }
        forecasts["closing"].add(shown->at("melee"), outcome.closed);
        if (!intended.empty() && !outcome.closed && shown->value("melee", 0.0) > 0)
            forecasts["wins"].add(shown->at("wins"), false);
        if (!outcome.closed) return;
        melees[target] = *shown;
        melees[target]["side"] = offer.at("side");
    }

    void check_melee(const Json& entry) {
        const auto found = melees.find(entry.value("to", ""));
        if (found == melees.end()) return;
        const Json& reply = found->second;
        const auto is_rolled = [&](const Json& roll) {
            return roll.at("ours") == entry["working"][0]["total"] && roll.at("theirs") == entry["working"][1]["total"];
        };
        EXPECT_TRUE(std::ranges::any_of(reply.at("rolls").get<Json::array_t>(), is_rolled))
            << entry << " was not shown in " << reply;
        ++checked["melee"];
        if (!intended.empty())
            forecasts["wins"].add(reply.at("wins"),
                                  entry.at("side") == reply.at("side") && !has_words(entry, "a draw"));
    }

    void check_shot(const Json& entry) {
        const Json shown = shots[entry.value("from", "")];
        ASSERT_FALSE(shown.is_null()) << entry << " was not shown";
        EXPECT_EQ(shown.at("target"), entry.at("to"));
        const Json& odds = shown.at("odds");
        EXPECT_EQ(odds.at("working"), entry.at("working"));
        const int lost = entry.at("luck").value("hits", 0) * (has_words(entry, "doubled") ? 2 : 1);
        for (int figures = 0; figures < 4 && std::cmp_less(figures, odds.at("hits").size()); ++figures)
            forecasts["loses " + std::to_string(figures)].add(odds.at("hits").at(figures), lost == figures);
        ++checked["shot"];
    }

    bool attacking = false;
    Json charge;
    std::map<std::string, Json> shots;
    /// The reply that came about, by the unit that was charged.
    std::map<std::string, Json> melees;
};

TEST_F(TableOdds, EveryShotAndFirmChargeOfWholeGamesWasShown) {
    const auto scenario = open_scenario("sokolnitz");
    for (std::uint64_t seed = 1; seed <= 8; ++seed) {
        const auto game = scenario->start(Key::from_seed(seed), Players::people);
        while (game->to_act() && !HasFailure()) act(*game, game->suggest("recruit").action);
    }
    EXPECT_GT(checked["shot"], 100);
    EXPECT_GT(checked["melee"], 2);
    for (const char* outcome : {"loses 0", "loses 1", "loses 2", "loses 3", "closing"})
        EXPECT_TRUE(forecasts[outcome].hold(5)) << outcome;
}

TEST_F(TableOdds, EachReplyComesOffAsOftenAsShown) {
    struct Duel {
        const char* blue;
        const char* white;
        int inches;
        std::string reaction;
        std::set<std::string> replies;
    };
    const char* horse = R"(type = "dragoons", figures = 18)";
    const char* foot = R"(type = "infantry", figures = 24, class = "raw")";
    for (const Duel& duel : std::vector<Duel>{
             {horse, foot, 10, "default", {"Forms square", "Is caught forming square", "Wavers", "Breaks"}},
             {horse, foot, 10, "stand", {"Stands", "Wavers", "Breaks"}},
             {horse, R"(type = "light-cavalry", figures = 18)", 10, "default", {"Countercharges", "Wavers", "Breaks"}},
             {horse, R"(type = "cossacks", figures = 18)", 3, "default", {"Evades", "Is caught evading"}}}) {
        const auto scenario = table_duel(duel.blue, duel.white, duel.inches);
        intended = duel.replies;
        for (std::uint64_t seed = 1; seed <= 100 && !HasFailure(); ++seed) {
            const auto game = scenario->start(Key::from_seed(seed), Players::people);
            while (game->turn() < 2) {
                const std::vector offered = game->offered();
                if (game->to_act() == Side::second && game->records() < 3 && offered.front() == "done")
                    game->act(Side::second, "react white " + duel.reaction);
                if (std::ranges::count(offered, "charge blue white") > 0) act(*game, "charge blue white");
                act(*game, offered.front());
            }
        }
    }
    for (const auto& [outcome, forecast] : forecasts) {
        EXPECT_TRUE(forecast.hold(outcome.starts_with("loses") ? 0 : 5)) << outcome;
    }
    for (const char* reply : {"Stands", "Forms square", "Is caught forming square", "Countercharges", "Evades",
                              "Is caught evading", "Wavers", "Breaks", "melee"}) {
        EXPECT_GT(checked[reply], 0) << reply;
    }
}

TEST(TableCharge, TheOddsAreTheSameWhateverTheTargetHasBeenTold) {
    const auto scenario = table_duel(R"(type = "dragoons", figures = 18)", R"(type = "infantry", figures = 24)", 10);
    std::set<Json> shown;
    for (const std::string told : {"react white stand", "react white square", "ask on"}) {
        const auto game = scenario->start(Key::from_seed(1), Players::people);
        while (game->to_act() != Side::second) take_default(*game);
        game->act(Side::second, told);
        while (std::ranges::count(game->offered(), "charge blue white") == 0) take_default(*game);
        shown.insert(parsed(game->preview(Side::first, "charge blue white")));
    }
    ASSERT_EQ(shown.size(), 1);
    EXPECT_THAT(shown.begin()->value("note", ""), testing::HasSubstr("by how it is met"));
}

TEST(TableShot, TheChanceOfDestroyingIsThatOfLeavingUnderAThird) {
    const auto scenario = table_duel(R"(type = "infantry", figures = 24)", R"(type = "dragoons", figures = 4)", 3);
    Forecasts destroyed;
    for (std::uint64_t seed = 1; seed <= 100; ++seed) {
        const auto game = scenario->start(Key::from_seed(seed), Players::people);
        while (std::ranges::count(game->offered(), "fire blue white") == 0) take_default(*game);
        const double chance = parsed(game->preview(Side::first, "fire blue white")).at("odds").value("destroys", 0.0);
        take_default(*game);
        const Json log = last_told(*game, Viewer::umpire);
        destroyed.add(chance, log.size() > 2 && log.at(2).at("kind") == "lost");
    }
    EXPECT_TRUE(destroyed.hold(20));
}

}  // namespace
}  // namespace vedette::test
