// Random play with the nations' rules and the special rules all at once, where no single case looks.
#include <gtest/gtest.h>

#include "rules/hex/trial.hpp"

namespace vedette::hex::cases {
namespace {

constexpr auto medley_armies =
    "f:british-heavy-cavalry* e6, f:british-heavy-cavalry g6, f:british-rocket-artillery* h7, f:spanish-line* f6, "
    "f:spanish-light f7, f:prussian-line h6, f:fixed-gun i6, f:british-rifles d6, r:austrian-line* e4, "
    "r:austrian-line f4, r:prussian-lancer g4, r:prussian-line* h4, r:british-heavy-cavalry i4, rGR d4, "
    "stream d5 f5 h5, forest i5, no reserves";

constexpr auto medley_rules = R"(
    first-turn = "lower-card"
    mother-russia = { side = "russian", raises = "russian-cossack" }
    terrain.stream = { look = "ford", stops = ["cavalry"], allows-advance = true, breaks-charge = true }
    unit-types.fixed-gun = { like = "french-foot-artillery", move = 0 }
    unit-types.british-heavy-cavalry.must-advance = true
    cards.cavalry-charge.surprises = ["russian"]
    [army.french]
    iron-will = 3
    guerrillas = 2
    flags = "nearer-edge"
    exits = ["e1", "f1", "g1"]
    leaders.f6 = { name = "The head of the column", leads-column = true }
    [army.russian]
    iron-will = 2
    guerrillas = 1
    flags = "cost-blocks"
    units.j4 = { type = "russian-line", square = true }
    reserves = { foot = { type = "austrian-line", count = 3 }, general = { leader = "A latecomer" } }
    [goals.blood]
    text = "A banner for every six blocks."
    each = { lost = "enemy", count = "blocks" }
    per = 6
    [triggers.despair]
    text = "A card for each banner."
    for = "both"
    when = { score = "enemy" }
    do = { cards = -1 }
    [triggers.help]
    text = "A Scout or Probe brings a card and, on two infantry, help."
    for = "russian"
    when = { played = ["scout", "probe"] }
    do = [{ cards = 1 }, { roll = 3 },
          { arrive = "reserves", at = "f3:h4", if = { rolled = "infantry", at-least = 2 } }]
    [triggers.panic]
    text = "Each loss of cavalry costs the troops in the stream a block, and sends the Spanish home."
    when = { lost = "cavalry" }
    times = 3
    do = [{ weaken = "any", in = "a5:m5" }, { withdraw = "spanish", up-to = 1 }])";

TEST(AMedleyOfRules, KeepsEveryInvariantInTheGameAndInGuessesOfIt) {
    const Trial loaded(medley_armies, medley_rules, "5 flag");
    const Scenario& scenario = loaded.scenario();
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        Chance chance(Key::from_seed(seed));
        Rng rng(seed);
        Actions offered;
        Position position = Rules::start(scenario, chance, nullptr, offered);
        for (int step = 0; step < 1500 && !position.ending; ++step) {
            const Viewer viewer = viewer_for(Rules::to_act(scenario, position).value_or(french));
            const Position guess = Rules::guess(scenario, Rules::knows(scenario, position, viewer), rng);
            ASSERT_EQ(Rules::fault(scenario, guess), std::nullopt) << "in a guess, with seed " << seed;
            const Action action = offered[rng.below(offered.size())];
            ASSERT_FALSE(Rules::refusal(scenario, guess, action)) << seed << " " << to_text(scenario, action);
            Rules::apply(scenario, position, action, chance, nullptr, offered);
            ASSERT_EQ(Rules::fault(scenario, position), std::nullopt) << seed << " " << to_text(scenario, action);
        }
    }
}

}  // namespace
}  // namespace vedette::hex::cases
