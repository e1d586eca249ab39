// From the default set-ups, a division given any layout and stance arrives in that layout and stays so, or its owner is
// told what stops it.

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <cmath>
#include <map>
#include <nlohmann/json.hpp>
#include <set>

#include "core/rng.hpp"
#include "core/words.hpp"
#include "formats/errors.hpp"
#include "game/catalogue.hpp"
#include "support/reading.hpp"

namespace vedette::table_orders {
namespace {

constexpr std::array layouts{"columns", "line", "mixed", "two-lines", "squares", "march"};
constexpr std::array stances{"advance", "attack", "hurry", "hold", "withdraw"};

struct Spot {
    double x = 0;
    double y = 0;
};

Spot spot_of(const Json& at) {
    return {at.at(0).get<double>(), at.at(1).get<double>()};
}

double apart(Spot a, Spot b) {
    return std::hypot(a.x - b.x, a.y - b.y);
}

struct Errand {
    Side side = Side::first;
    std::string division;
    Spot to;
    int facing = 0;
    std::string layout;
    std::string stance;

    [[nodiscard]] std::string text() const {
        return fmt::format("order {} {:.2f} {:.2f} {} {} {}", division, to.x, to.y, facing, layout, stance);
    }
};

/// A battle in which nobody fires, so that only the ground and the troops on it bear on an order.
class FieldDay {
public:
    explicit FieldDay(const std::string& battle) {
        static std::map<std::string, std::shared_ptr<const Scenario>> scenarios;
        if (!scenarios.contains(battle)) scenarios[battle] = open_scenario(battle, {{"clock.turns", "60"}});
        game_ = scenarios[battle]->start(Key::from_seed(1), Players::people);
    }

    [[nodiscard]] Json board(Side side) const { return parsed(game_->view(viewer_for(side))).at("board"); }
    /// The entries of that side's log that are about a division's order.
    [[nodiscard]] Json reports(Side side) const {
        Json found = Json::array();
        for (const Json& entry : log_of(*game_, viewer_for(side))) {
            if (entry.contains("progress")) found.push_back(entry);
        }
        return found;
    }

    /// Each order is given as soon as it is accepted.
    void play_to(int turn) {
        while (game_->turn() < turn) {
            const Side side = game_->to_act().value();
            const std::vector<std::string> offered = game_->offered();
            const auto offers = [&](const char* verb) {
                return std::ranges::any_of(offered, [&](const std::string& each) { return each.starts_with(verb); });
            };
            if (offers("halt ")) std::erase_if(to_give, [&](const Errand& each) { return gives(side, each); });
            std::set<std::string> firers;
            for (const std::string& each : offered) {
                if (each.starts_with("fire ")) firers.insert(words_of(each).at(1));
            }
            for (const std::string& unit : firers) game_->act(side, "hold-fire " + unit);
            if (firers.empty()) game_->act(side, offers("done") ? "done" : offered[0]);
        }
    }

    std::vector<Errand> to_give;

private:
    bool gives(Side side, const Errand& errand) {
        if (errand.side != side) return false;
        try {
            game_->act(side, errand.text());
            return true;
        } catch (const Refused&) {
            return false;
        }
    }

    std::unique_ptr<Game> game_;
};

struct Troops {
    Json division;
    std::vector<Json> units;

    Troops(const Json& board, const std::string& id) {
        for (const Json& each : board.at("divisions")) {
            if (each.at("id") == id) division = each;
        }
        for (const Json& unit : board.at("units")) {
            if (unit.at("division") == id) units.push_back(unit);
        }
    }

    [[nodiscard]] bool has_infantry() const {
        return std::ranges::any_of(units, [](const Json& unit) { return unit.at("arm") == "infantry"; });
    }
    [[nodiscard]] std::string stands() const {
        std::string text;
        for (const Json& unit : units) {
            text += fmt::format("\n  {} {} {} {}", unit.at("id").dump(), unit.at("at").dump(), unit.at("facing").dump(),
                                unit.at("formation").dump());
        }
        return text;
    }
};

/// How many of so many battalions or regiments are in line.
int lines_in(const std::string& layout, int count) {
    if (layout == "mixed") return count > 2 ? count - 2 : count;
    if (layout == "two-lines") return (count + 1) / 2;
    return layout == "line" ? count : 0;
}

bool is_in_layout(const Troops& troops, const Errand& errand) {
    const bool marching = errand.layout == "march";
    int count = 0;
    int lines = 0;
    int garrisons = 0;
    for (const Json& unit : troops.units) {
        const std::string formation = unit.at("formation");
        const bool guns = unit.at("arm") == "artillery";
        count += guns ? 0 : 1;
        lines += formation == "line" ? 1 : 0;
        garrisons += formation == "garrison" ? 1 : 0;
        if (formation == "garrison") continue;
        if (std::abs(std::remainder(unit.at("facing").get<int>() - errand.facing, 360)) > 2) return false;
        const bool square = errand.layout == "squares" && unit.at("arm") == "infantry";
        const char* unless_in_line = marching ? "route" : (square ? "square" : "column");
        if (guns ? formation != (marching ? "limbered" : "unlimbered")
                 : formation != "line" && formation != unless_in_line)
            return false;
    }
    return lines <= lines_in(errand.layout, count) && lines + garrisons >= lines_in(errand.layout, count) - garrisons;
}

bool has_arrived(const Troops& troops, const Errand& errand) {
    if (errand.stance == "leave") return troops.units.empty();
    // Villages, streams and neighbours push places aside, and a column of march trails behind its head.
    const double leeway = errand.layout == "march" ? 30 : 20;
    const bool there = apart(spot_of(troops.division.at("at")), errand.to) < leeway;
    return there && is_in_layout(troops, errand);
}

/// What the panel says is stopping it, if the log has said so too.
std::string stoppage_of(const Troops& troops, const Json& log) {
    for (const Json& report : troops.division.value("reports", Json::array())) {
        const auto is_the_same = [&](const Json& entry) {
            return entry.value("division", Json()) == troops.division.at("id") &&
                   entry.at("progress") == report.at("progress");
        };
        if (report.at("progress") != "done" && std::ranges::any_of(log, is_the_same)) return report.at("progress");
    }
    return "";
}

/// How the errands ended: "arrived", or what was said to stop them. Any other end is a failure.
using Ends = std::map<std::string, int>;

/// Counts and drops the errands that have ended by that turn, and are the same a turn later. Describes the rest.
std::string inspect(FieldDay& day, int turn, std::vector<Errand>& errands, Ends& ends) {
    std::array<PerSide<Json>, 2> boards;
    for (PerSide<Json>& both : boards) {
        day.play_to(turn++);
        for (const Side side : both_sides) {
            if (std::ranges::count(errands, side, &Errand::side) > 0) both[side] = day.board(side);
        }
    }
    const PerSide<Json> reports{{day.reports(Side::first), day.reports(Side::second)}};
    std::string silent;
    std::erase_if(errands, [&](const Errand& errand) {
        const Json& enemys = reports[enemy_of(errand.side)];
        const auto tells_of_it = [&](const Json& entry) { return entry.at("division") == errand.division; };
        EXPECT_TRUE(std::ranges::none_of(enemys, tells_of_it)) << errand.text();
        const Troops then(boards[0][errand.side], errand.division);
        const Troops now(boards[1][errand.side], errand.division);
        const bool arrived = has_arrived(now, errand) && now.stands() == then.stands();
        const std::string end =
            arrived ? "arrived" : (now.units.empty() ? "drowned" : stoppage_of(now, reports[errand.side]));
        if (end.empty())
            silent += fmt::format("\n{}{}\nand a turn later{}", errand.text(), then.stands(), now.stands());
        if (!end.empty()) ++ends[end];
        return !end.empty();
    });
    return silent;
}

void carry_out(const std::string& battle, std::vector<Errand> errands, int turns, Ends& ends) {
    constexpr int grace = 9;
    FieldDay day(battle);
    day.to_give = errands;
    std::string silent;
    for (int turn = turns; turn <= turns + (2 * grace) && !errands.empty(); turn += grace)
        silent = inspect(day, turn, errands, ends);
    EXPECT_TRUE(day.to_give.empty());
    EXPECT_TRUE(errands.empty()) << "At " << battle << " these have not arrived, and nothing says why:" << silent;
}

/// An order for each division that can take it, to form up where it stands.
std::vector<Errand> on_the_spot(const std::string& battle, const std::string& layout, const std::string& stance) {
    static std::map<std::string, PerSide<Json>> boards;
    if (!boards.contains(battle))
        boards[battle] = {{FieldDay(battle).board(Side::first), FieldDay(battle).board(Side::second)}};
    std::vector<Errand> errands;
    for (const Side side : both_sides) {
        for (const Json& division : boards[battle][side].at("divisions")) {
            if (layout == "squares" && !Troops(boards[battle][side], division.at("id")).has_infantry()) continue;
            errands.push_back(
                {side, division.at("id"), spot_of(division.at("at")), division.at("facing"), layout, stance});
        }
    }
    return errands;
}

double share_of(const Ends& ends, std::initializer_list<std::string> some) {
    double all = 0;
    double those = 0;
    for (const auto& [end, count] : ends) {
        all += count;
        those += std::ranges::count(some, end) > 0 ? count : 0;
    }
    testing::Test::RecordProperty("ends", testing::PrintToString(ends));
    return those / all;
}

class TableOrders : public testing::TestWithParam<const char*> {};

TEST_P(TableOrders, EveryLayoutIsTakenUpBetweenNeighboursWhoStandStill) {
    Ends ends;
    int days = 0;
    for (const char* layout : layouts) {
        for (const char* stance : stances) {
            std::vector<Errand> half;
            int count = ++days;
            for (const Errand& errand : on_the_spot(GetParam(), layout, stance)) {
                if (count++ % 2 == 0) half.push_back(errand);
            }
            carry_out(GetParam(), half, 20, ends);
        }
    }
    EXPECT_GT(share_of(ends, {"arrived"}), 0.9) << testing::PrintToString(ends);
    EXPECT_LT(share_of(ends, {"friend-in-way", "no-way"}), 0.03) << testing::PrintToString(ends);
}

TEST_P(TableOrders, WholeArmiesGoToNewPlacesAndFacings) {
    Ends ends;
    Rng rng(1);
    const auto up_to = [&](int most) { return static_cast<int>(rng.below((2 * most) + 1)) - most; };
    for (const char* layout : layouts) {
        for (const std::string stance : stances) {
            std::vector<Errand> errands = on_the_spot(GetParam(), layout, stance);
            for (Errand& errand : errands) {
                const int back = errand.facing == 0 ? 1 : -1;
                errand.facing = (errand.facing + 360 + up_to(90)) % 360;
                if (stance == "hold") continue;
                errand.to.x += up_to(20);
                errand.to.y = std::min(170.0, errand.to.y + (back * (10 + up_to(14))));
            }
            carry_out(GetParam(), errands, 26, ends);
        }
    }
    EXPECT_GT(share_of(ends, {"arrived"}), 0.9) << testing::PrintToString(ends);
    EXPECT_LT(share_of(ends, {"friend-in-way", "no-way"}), 0.08) << testing::PrintToString(ends);
}

INSTANTIATE_TEST_SUITE_P(Battles, TableOrders, testing::Values("sokolnitz", "austerlitz"));

TEST(TableOrdersAlone, ADivisionOutOfTheEnemysReachAlwaysArrives) {
    for (const auto& [battle, division] :
         {std::pair("austerlitz", "grenadiers"), {"austerlitz", "caffarelli"}, {"sokolnitz", "olsufiev"}}) {
        Ends ends;
        for (const char* layout : layouts) {
            for (const char* stance : {"hurry", "hold"}) {
                std::vector<Errand> errands = on_the_spot(battle, layout, stance);
                std::erase_if(errands, [id = division](const Errand& errand) { return errand.division != id; });
                carry_out(battle, errands, 14, ends);
            }
        }
        EXPECT_EQ(ends, (Ends{{"arrived", 2 * layouts.size()}})) << division;
    }
}

TEST(TableOrdersAlone, TheAlliesLeaveTheTableOrAreToldWhyNot) {
    Ends ends;
    for (const char* layout : layouts) {
        std::vector<Errand> errands = on_the_spot("sokolnitz", layout, "leave");
        std::erase_if(errands, [](const Errand& errand) { return errand.side == Side::first; });
        carry_out("sokolnitz", errands, 26, ends);
    }
    // The French stand across the way, and nobody fights them.
    EXPECT_EQ(share_of(ends, {"arrived", "enemy-in-way"}), 1) << testing::PrintToString(ends);
}

}  // namespace
}  // namespace vedette::table_orders
