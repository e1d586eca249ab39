// The figures were worked out from the tables by a separate simulation, of 20,000 runs a row.
// VEDETTE_COMBATS sets the runs a row here, and has the results printed.
#include <gtest/gtest.h>

#include <cmath>
#include <cstdlib>
#include <iostream>

#include "rules/table/trial.hpp"

namespace vedette::table::cases::single_combats_test {
namespace {

const char* asked_runs() {
    return std::getenv("VEDETTE_COMBATS");  // NOLINT(concurrency-mt-unsafe): there is one thread
}

int runs() {
    return asked_runs() == nullptr ? 1000 : std::stoi(asked_runs());
}

/// `spread` is the standard deviation of one run. A short run is allowed its sampling error on top.
void expect_mean(const std::string& row, double sum, double expected, double within, double spread) {
    constexpr int long_run = 10000;
    const double mean = sum / runs();
    if (asked_runs() != nullptr) std::cout << row << ": " << mean << " for " << expected << '\n';
    EXPECT_NEAR(mean, expected, within + (runs() < long_run ? 3 * spread / std::sqrt(runs()) : 0)) << row;
}

void expect_share(const std::string& row, int count, double percent) {
    expect_mean(row, 100.0 * count, percent, 2, std::sqrt(percent * (100 - percent)));
}

/// Plays the same position many times with the default answers, and shows each event to `ends` until it says so.
template <class Ends>
void replay(const Trial& start, const Ends& ends) {
    Position posted = start.position();
    for (const LeaderId id : start.scenario().leaders.ids()) {
        Staff& staff = posted.staffs[start.scenario().leaders[id].side];
        staff.posted.add(id);
        staff.posts[id] = posted.leaders[id].at;
    }
    Chance chance(Key::from_seed(1805));
    Events<Event> events;
    Actions offered;
    for (int run = 0; run < runs(); ++run) {
        Position position = posted;
        offered.clear();
        offered.push_back({Verb::done});
        for (bool over = false; !over;) {
            ASSERT_EQ(position.ending, Ending::none);
            events.clear();
            Rules::apply(start.scenario(), position, Action(offered[0]), chance, &events, offered);
            over = std::ranges::any_of(events, [&](const Told<Event>& told) { return ends(told.event, position); });
        }
    }
}

struct Firefights {
    std::vector<int> turns;
    double all_turns = 0;
    double figures = 0;
    int wins = 0;
    int losses = 0;
};

Firefights firefights(const std::string& unit, int range, const std::string& leader) {
    const Trial start({.pieces = unit + " 60 " + std::to_string(30 + range) + " 0 line, kursk 60 30 180 line" +
                                 (leader.empty() ? "" : ", langeron 60 20, " + leader + " 60 46"),
                       .turn = 1});
    Firefights all;
    PerSide<bool> gone;
    replay(start, [&](const Event& event, const Position& /*position*/) {
        if (const auto* fired = std::get_if<Fired>(&event)) all.figures += fired->losses / 2.0;
        if (const auto* test = std::get_if<MoraleTested>(&event); test != nullptr && test->result > Nerve::halt)
            gone[start.battle().side_of(test->unit)] = true;
        if (const auto* noted = std::get_if<Noted>(&event); noted != nullptr && noted->note == Note::destroyed)
            gone[noted->side] = true;
        const auto* next = std::get_if<TurnBegan>(&event);
        if (next == nullptr || (!gone[french] && !gone[allies])) return false;
        all.turns.push_back(next->number - 1);
        all.all_turns += next->number - 1;
        all.wins += gone[french] ? 0 : 1;
        all.losses += gone[allies] ? 0 : 1;
        gone = {};
        return true;
    });
    std::ranges::sort(all.turns);
    return all;
}

TEST(SingleCombats, Firefights) {
    struct Row {
        int range;
        double turns, leaderless, figures;
        int lower_quartile, upper_quartile;
        double veteran_wins, veteran_loses, elite_wins, elite_loses;
    };
    for (const Row& row :
         {Row{3, 3.1, 2.4, 11.9, 2, 4, 56, 36, 65, 29}, Row{7, 5.1, 3.8, 12.6, 2, 7, 57, 39, 62, 35}}) {
        const std::string at = " at " + std::to_string(row.range) + " inches";
        const Firefights even = firefights("line-45", row.range, "bernadotte");
        expect_mean("turns" + at, even.all_turns, row.turns, 0.2, row.turns * 0.6);
        expect_mean("figures" + at, even.figures, row.figures, 0.2, 6);
        EXPECT_NEAR(even.turns.at(even.turns.size() / 4), row.lower_quartile, 1);
        EXPECT_NEAR(even.turns.at(3 * even.turns.size() / 4), row.upper_quartile, 1);
        expect_mean("turns with no leaders" + at, firefights("line-45", row.range, "").all_turns, row.leaderless, 0.2,
                    row.leaderless * 0.6);
        const Firefights veteran = firefights("line-14", row.range, "soult");
        expect_share("veteran wins" + at, veteran.wins, row.veteran_wins);
        expect_share("veteran loses" + at, veteran.losses, row.veteran_loses);
        const Firefights elite = firefights("oudinot-1", row.range, "oudinot");
        expect_share("elite wins" + at, elite.wins, row.elite_wins);
        expect_share("elite loses" + at, elite.losses, row.elite_loses);
    }
}

/// How often the Allied unit gives way, before contact or in the melee, however many rounds that takes.
int french_wins(const Trial& start) {
    int wins = 0;
    replay(start, [&](const Event& event, const Position& position) {
        const auto* test = std::get_if<MoraleTested>(&event);
        const auto* fought = std::get_if<Fought>(&event);
        const bool won = (test != nullptr && test->trial == table::Trial::charged && test->result > Nerve::halt) ||
                         (fought != nullptr && fought->margin > 0);
        wins += won ? 1 : 0;
        return won || (fought != nullptr && fought->margin < 0) ||
               (std::holds_alternative<TurnBegan>(event) && position.contacts.empty());
    });
    return wins;
}

TEST(SingleCombats, MeleeAlone) {
    for (const auto& [unit, percent] : {std::pair{"line-14", 60}, std::pair{"oudinot-1", 69}}) {
        Trial start({.pieces = std::string(unit) + " 60 30.02 0 line, kursk 60 30 180 line"});
        start.position().contacts.push_back({start.unit(unit), start.unit("kursk")});
        expect_share(std::string("melee of ") + unit, french_wins(start), percent);
    }
}

/// Each charger is an entry of the piece list.
void expect_charge(const std::vector<std::string>& chargers, const std::string& target, const std::string& leaders,
                   double percent, Reaction reaction = Reaction::usual) {
    const auto name = [](const std::string& entry) { return entry.substr(0, entry.find(' ')); };
    std::string pieces = target;
    for (const std::string& charger : chargers) pieces += ", " + charger;
    Trial start({.pieces = pieces + ", " + leaders});
    start.position().staffs[allies].reactions[start.unit(name(target))] = reaction;
    for (const std::string& charger : chargers) start.act("charge " + name(charger) + " " + name(target));
    expect_share(pieces + (reaction == Reaction::stand ? ", standing" : ""), french_wins(start), percent);
}

TEST(SingleCombats, CavalryCharges) {
    struct Row {
        std::string target;
        std::optional<double> dragoons;
        double cuirassiers;
        Reaction reaction = Reaction::usual;
        std::string from = " 60 40 0 line";
    };
    for (const Row& row : std::vector<Row>{
             {"kursk 60 30 180 square", 1, 8},
             {"kursk 60 30 180 square /24", std::nullopt, 17},
             {"kursk 60 30 180 square unformed", 47, 74},
             {"kursk 60 30 180 column", 20, 29},
             {"kursk 60 30 180 line", 32, 42},
             {"kursk 60 30 180 line", 45, 74, Reaction::stand},
             {"kursk 60 30 180 line unformed", 82, 96},
             {"kursk 60 30 180 line", 90, 98, Reaction::usual, " 72 29 270 line"},
             {"olsufiev-guns 60 30 180 unlimbered", 71, 90},
         }) {
        const std::string leaders = "murat 70 42, langeron 52 22";
        if (row.dragoons) expect_charge({"walther-drag" + row.from}, row.target, leaders, *row.dragoons, row.reaction);
        expect_charge({"hautpoul-cuir" + row.from}, row.target, leaders, row.cuirassiers, row.reaction);
    }
}

TEST(SingleCombats, OtherCharges) {
    const std::string column = "line-45 60 36 0 column";
    const std::string leaders = "bernadotte 60 44, oudinot 62 44, murat 66 46, langeron 52 22, liechtenstein 54 22";
    expect_charge({column}, "kursk 60 30 180 line", leaders, 53);
    expect_charge({column}, "kursk 60 30 180 line /24", leaders, 78);
    expect_charge({"oudinot-1 60 36 0 column"}, "kursk 60 30 180 line", leaders, 76);
    expect_charge({"line-45 48 82 0 column"}, "kursk holubitz", "bernadotte 48 90, langeron 48 66", 41);
    expect_charge({"line-45 234 136 0 column"}, "kursk sokolnitz-castle", "bernadotte 234 144, langeron 234 118", 33);
    const std::string at_kobelnitz = "bernadotte 189 120, langeron 189 144";
    expect_charge({"line-45 187 128 180 column"}, "kursk kobelnitz", at_kobelnitz, 14);
    // Counted exactly, 29.8. The simulation's 25 leaves out about as much as the support wins when it alone closes.
    expect_charge({"line-45 187 128 180 column", "line-54 191 128 180 column"}, "kursk kobelnitz", at_kobelnitz, 30);
    expect_charge({column}, "olsufiev-guns 60 30 180 unlimbered", leaders, 65);
    expect_charge({"milhaud-chass 60 40 0 line"}, "elisavetgrad 60 30 180 line", leaders, 51);
    expect_charge({"hautpoul-cuir 60 40 0 line"}, "elisavetgrad 60 30 180 line", leaders, 85);
}

TEST(SingleCombats, FirstTurnOnAPond) {
    const Trial start({.pieces = "line-45 276 90 0 column, bernadotte 276 100"});
    double figures = 0;
    Table<Nerve, int, 4> results;
    replay(start, [&](const Event& event, const Position& /*position*/) {
        if (const auto* lost = std::get_if<FiguresLost>(&event)) figures += lost->lost;
        const auto* test = std::get_if<MoraleTested>(&event);
        if (test != nullptr) ++results[test->result];
        return test != nullptr;
    });
    expect_mean("figures lost on the ice", figures, 3.5, 0.1, 1.7);
    expect_share("steady on the ice", results[Nerve::steady], 50);
    expect_share("halted on the ice", results[Nerve::halt], 44);
    expect_share("retreats from the ice", results[Nerve::retreat], 6);
    EXPECT_EQ(results[Nerve::rout], 0);
}

}  // namespace
}  // namespace vedette::table::cases::single_combats_test
