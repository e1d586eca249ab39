// The unit cards of every nation but the French and Russian, typed in apart from scenarios/hex-nations.toml and checked
// by playing each figure.
#include <fmt/format.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <set>
#include <sstream>

#include "rules/hex/notation.hpp"
#include "rules/hex/trial.hpp"

namespace vedette::hex::cases {
namespace {

// Dice are b for its blocks, up or down for half of them, or a battery's chart. Move is the hexes after which it may
// battle, and the most. Retreat is for one flag, and for two.
constexpr auto national_cards = R"(
type                        blocks move fire   moved  melee  moved  back   ignores retreat other
british-line                4      1/1  b+1    up     b      b      b      0       1/2
british-light               5      1/2  b+1    up+1   b      b      b      0       1/2     light
british-rifles              3      1/2  b+1    up+1   b      b      b      0       1/2     light range-3 sabres-miss
british-grenadier           4      1/1  b+1    up+1   b+1    b+1    b+1    1       1/2     grenadier
british-guard-grenadier     5      1/1  b+1    up+1   b+1    b+1    b+1    2       1/2     grenadier guard
british-light-cavalry       3      3/3  none   none   b      b      b      0       1/2     light
british-heavy-cavalry       3      2/2  none   none   b+1    b+1    b+1    0       1/2     heavy
british-guard-heavy-cavalry 3      2/2  none   none   b+1    b+1    b+1    2       1/2     heavy guard
british-foot-artillery      3      0/1  foot   none   foot   none   foot   0       1/2
british-horse-artillery     3      1/2  horse  gallop horse  gallop horse  0       1/2     horse
british-rocket-artillery    3      0/2  rocket none   rocket none   rocket 0       1/2     horse rocket
portuguese-line             4      1/1  b      down   b      b      b      0       1/2
portuguese-light            3      1/2  b+1    down+1 b      b      b      0       1/2     light
portuguese-militia          4      1/1  b      down   b      b      b      0       3/6     sabres-miss
portuguese-light-cavalry    3      3/3  none   none   b      b      b      0       1/2     light
portuguese-heavy-cavalry    3      2/2  none   none   b+1    b+1    b+1    0       1/2     heavy
portuguese-foot-artillery   3      0/1  foot   none   foot   none   foot   0       1/2
hanoverian-line             4      1/1  b      down   b      b      b      0       2/4
hanoverian-light            4      1/2  b+1    down+1 b      b      b      0       1/2     light
spanish-line                4      1/1  b      down-1 b      b-1    b      0       2/4
spanish-light               5      1/2  b      down   b      b-1    b      0       2/4     light
spanish-grenadier           4      1/1  b      down   b+1    b+1    b+1    1       2/4     grenadier
spanish-militia             4      1/1  b      down-1 b      b-1    b      0       3/6     sabres-miss
spanish-light-cavalry       3      3/3  none   none   b      b      b      0       2/4     light
spanish-heavy-cavalry       3      2/2  none   none   b+1    b+1    b+1    0       2/4     heavy
spanish-cuirassier          3      2/2  none   none   b+1    b+1    b+1    1       2/4     heavy cuirass
spanish-foot-artillery      3      0/1  foot   none   foot   none   foot   0       1/2
spanish-swiss               5      1/1  b      down   b      b      b      0       1/2
french-swiss                5      1/1  b      up     b      b      b      0       1/2
austrian-line               5      1/1  b      down   b      b      b      0       2/4     slow mass
austrian-light              4      1/2  b+1    down+1 b      b      b      0       1/2     light
austrian-grenzer            4      1/2  b+1    down+1 b      b      b      0       2/4     light sabres-miss
austrian-grenadier          4      1/1  b+1    down+1 b+1    b+1    b+1    1       1/2     grenadier
austrian-militia            4      1/1  b      down   b      b      b      0       3/6     slow sabres-miss
austrian-light-cavalry      4      3/3  none   none   b      b      b      0       1/2     light
austrian-lancer             4      3/3  none   none   b      b      b      0       1/2     light lance
austrian-heavy-cavalry      4      2/2  none   none   b+1    b+1    b+1    0       1/2     heavy
austrian-cuirassier         4      2/2  none   none   b+1    b+1    b+1    1       1/2     heavy cuirass
austrian-foot-artillery     3      0/1  foot   none   foot   none   foot   0       1/2
austrian-horse-artillery    3      1/2  horse  gallop horse  gallop horse  0       1/2     horse
prussian-line               4      1/1  b      down   b+1    b      b+1    0       1/3
prussian-light              4      1/2  b+1    down+1 b      b      b      0       1/2     light
prussian-grenadier          4      1/1  b      down   b+1    b+1    b+1    1       1/2     grenadier
prussian-guard-grenadier    4      1/1  b+1    down+1 b+1    b+1    b+1    2       1/2     grenadier guard
prussian-reserve            4      1/1  b      down   b      b      b      0       2/4
prussian-militia            4      1/1  b      down   b      b      b      0       3/6     sabres-miss
prussian-light-cavalry      3      3/3  none   none   b      b      b      0       1/2     light
prussian-lancer             3      3/3  none   none   b      b      b      0       1/2     light lance
prussian-militia-lancer     3      3/3  none   none   b      b      b      0       3/6     light lance sabres-miss
prussian-heavy-cavalry      3      2/2  none   none   b+1    b+1    b+1    0       1/2     heavy
prussian-cuirassier         3      2/2  none   none   b+1    b+1    b+1    1       1/2     heavy cuirass
prussian-foot-artillery     3      0/1  foot   none   foot   none   foot   0       1/2
prussian-horse-artillery    3      1/2  horse  gallop horse  gallop horse  0       1/2     horse
)";

struct NationalCard {
    std::string type;
    int blocks = 0;
    int move_and_battle = 0;
    int move = 0;
    std::string fire, fire_moved, melee, melee_moved, battle_back;
    int ignores = 0;
    std::array<int, 2> retreat{};
    std::set<std::string> other;
    /// The unit at a3, and Russian grenadiers at g3.
    Trial field;

    explicit NationalCard(const std::string& row) : field("f:" + parts_of(row, ' ').at(0) + " a3, rGR4 g3") {
        std::istringstream in(row);
        char stroke = 0;
        in >> type >> blocks >> move_and_battle >> stroke >> move >> fire >> fire_moved >> melee >> melee_moved >>
            battle_back >> ignores >> retreat[0] >> stroke >> retreat[1];
        for (std::string word; in >> word;) other.insert(word);
    }

    /// With so many blocks left, in that hex.
    [[nodiscard]] Trial at(const std::string& hex, int left) const {
        Trial game = Trial(field).shift("a3", hex);
        game.position().units[game.position().unit_in[hex_of(hex)]].blocks = left;
        return game;
    }
    [[nodiscard]] Trial ordered_at(const std::string& hex, int left) const {
        return at(hex, left).act("play forward; order " + hex);
    }
    /// The grenadiers have their order.
    [[nodiscard]] Trial attacked_at(const std::string& hex, int left) const {
        return at(hex, left).pass().act("play forward; order g3");
    }

    [[nodiscard]] int dice(const std::string& formula, int left, int range) const {
        // At range 1 to 6, and then the same for a last block.
        static const std::map<std::string, std::string> charts{{"foot", "432110321100"},
                                                               {"horse", "321100211000"},
                                                               {"gallop", "321000000000"},
                                                               {"rocket", "222220222220"},
                                                               {"none", "000000000000"}};
        if (charts.contains(formula)) return charts.at(formula).at(range - 1 + (left == 1 ? 6 : 0)) - '0';
        if (range > (other.contains("range-3") ? 3 : 2)) return 0;
        const std::map<std::string, int> bases{{"b", left}, {"up", (left + 1) / 2}, {"down", left / 2}};
        const std::size_t sign = formula.find_first_of("+-");
        const int bonus = sign == std::string::npos ? 0 : std::stoi(formula.substr(sign));
        return std::max(0, bases.at(formula.substr(0, sign)) + bonus);
    }
};

const std::vector<NationalCard>& all_national_cards() {
    static const std::vector<NationalCard> cards = [] {
        const auto rows = parts_of(national_cards, '\n');
        return std::vector<NationalCard>(rows.begin() + 1, rows.end());
    }();
    return cards;
}

/// The hex at that range from g3, in its row or the one below.
std::string at_range(int range, char row = '3') {
    return {static_cast<char>('g' - range), row};
}

TEST(Nations, HaveNoTypeThatIsNotListedHere) {
    for (const UnitType& type : all_national_cards()[0].field.scenario().charts.unit_types) {
        if (type.nation.name == "french" || type.nation.name == "russian") continue;
        EXPECT_EQ(std::ranges::count(all_national_cards(), type.name, &NationalCard::type), 1) << type.name;
        EXPECT_TRUE(type.name.starts_with(type.nation.name + "-")) << type.name;
    }
}

TEST(Nations, HaveTheirBlocksTraitsAndMoves) {
    for (const NationalCard& card : all_national_cards()) {
        SCOPED_TRACE(card.type);
        EXPECT_EQ(card.field.unit("a3").blocks, card.blocks);
        const UnitType& type = card.field.scenario().charts.unit_types[card.field.unit("a3").type];
        for (std::size_t trait = 0; trait < trait_names.values.size(); ++trait) {
            const std::string name(trait_names.values.at(trait));
            EXPECT_EQ(type.traits.values.at(trait), card.other.contains(name)) << name;
        }
        EXPECT_EQ(type.battalion_mass, card.other.contains("mass"));
        EXPECT_EQ(card.ordered_at("c3", card.blocks).furthest("move c3"), card.move);
        for (int hexes = 1; hexes <= card.move; ++hexes) {
            const std::string from = at_range(hexes + 1);
            EXPECT_EQ(card.ordered_at(from, card.blocks).act("move " + from + " f3").refusal("melee f3 g3"),
                      hexes <= card.move_and_battle ? "allowed" : "hex.move.and-battle");
        }
    }
}

void expect_dice_of(const NationalCard& card, int left) {
    SCOPED_TRACE(fmt::format("{} with {} blocks", card.type, left));
    for (int range = 1; range <= 6; ++range) {
        const std::string hex = at_range(range);
        const std::string below = at_range(range, '4');
        const std::string attack = (range == 1 ? "melee " : "fire ") + hex + " g3";
        EXPECT_EQ(card.ordered_at(hex, left).dice(attack), card.dice(range == 1 ? card.melee : card.fire, left, range))
            << "still, at range " << range;
        EXPECT_EQ(card.ordered_at(below, left).act(fmt::format("move {} {}", below, hex)).dice(attack),
                  card.dice(range == 1 ? card.melee_moved : card.fire_moved, left, range))
            << "moved, at range " << range;
    }
    const char* miss = card.type.ends_with("artillery") ? "cavalry" : "artillery";
    const int back = card.dice(card.battle_back, left, 1);
    const Trial game =
        card.attacked_at("f3", left).act(fmt::format("melee g3 f3; stand: 5 {} / {} cavalry", miss, back));
    EXPECT_EQ(game.events<Attacked>().at(1).role, Role::battle_back);
}

TEST(Nations, RollTheirDiceStillAfterMovingAndBattlingBack) {
    for (const NationalCard& card : all_national_cards()) {
        for (const int left : {card.blocks, card.blocks - 1, 1}) expect_dice_of(card, left);
    }
}

TEST(Nations, HitWithSabresUnlessTheCardSaysNot) {
    for (const NationalCard& card : all_national_cards()) {
        const bool miss = card.other.contains("sabres-miss");
        const int dice = card.dice(card.melee, card.blocks, 1);
        const char* face = card.type.ends_with("artillery") ? "cavalry" : "artillery";
        const Trial game =
            card.ordered_at("f3", card.blocks)
                .act(fmt::format("melee f3 g3; stand: sabre {} cavalry / {} {}", dice - 1, miss ? 5 : 4, face));
        EXPECT_EQ(game.at("g3"), miss ? "rGR4" : "rGR3") << card.type;
    }
}

TEST(Nations, IgnoreTheirFlagsAndRetreatTheirDistance) {
    const std::vector<std::string> allowances{"", "0, 1", "0, 1, 2"};
    for (const NationalCard& card : all_national_cards()) {
        SCOPED_TRACE(card.type);
        const Trial game = card.attacked_at("e3", card.blocks);
        EXPECT_EQ(game.after("fire g3 e3: 3 flag sabre").choices("ignore"), allowances[card.ignores]);
        for (const int flags : {1, 2}) {
            Trial flagged = game.after(fmt::format("fire g3 e3: {} flag {} sabre", flags, 4 - flags));
            if (card.ignores > 0) flagged.act("ignore 0");
            EXPECT_EQ(flagged.choices("retreat").at(1) - '3', card.retreat.at(flags - 1));
        }
    }
}

TEST(Nations, GoTwoHexesUnderForceMarchAndBayonetChargeUnlessSlow) {
    for (const NationalCard& card : all_national_cards()) {
        if (!card.fire.starts_with('b')) continue;
        SCOPED_TRACE(card.type);
        const int hexes = card.other.contains("slow") ? 1 : 2;
        EXPECT_EQ(card.at("g6", 1).act("play force-march; section centre").furthest("move g6"), hexes);
        EXPECT_EQ(card.at("g6", 1).act("play bayonet-charge; order g6").furthest("move g6"), hexes);
    }
    EXPECT_EQ(ordered("f:austrian-line* g6", "force-march").furthest("move g6"), 1);
    EXPECT_EQ(ordered("f:austrian-line g6", "la-grande-manoeuvre").furthest("move g6"), 4);
    EXPECT_EQ(dice_from("g5", "f:austrian-line g6, rLN g4", "bayonet-charge"), 5);
}

TEST(Nations, ACardsDieMakesUpForASpanishPenalty) {
    EXPECT_EQ(dice_from("e5", "f:spanish-line2* d5, rLN g5"), 0);
    EXPECT_EQ(dice_from("e5", "f:spanish-line2* d5, rLN g5", "leadership"), 1);
    EXPECT_EQ(dice_from("f5", "f:spanish-line1* e5, rLN g5", "leadership"), 1);
}

TEST(Nations, PrussianLineIsStillWhenItStrikesFirstOrBattlesBackAfterItsOwnMove) {
    Trial game = ordered("f:prussian-line g6, rLT1 g4").act("move g6 g5; end-turn").hold(french, "first-strike");
    game.act("play forward; order g4; melee g4 g5");
    EXPECT_EQ(game.after("first-strike: 5 infantry").at("g4"), "");
    EXPECT_EQ(game.after("stand: cavalry / 5 infantry").at("g4"), "");
}

TEST(Conscripts, LackTheLinesDieAgainstInfantry) {
    EXPECT_EQ(dice_of("fLN g5, rLN g4"), 5);
    EXPECT_EQ(dice_of("fCON g5, rLN g4"), 4);
    EXPECT_EQ(dice_of("fCON g5, rLC g4"), dice_of("fLN g5, rLC g4"));
}

}  // namespace
}  // namespace vedette::hex::cases
