// The roll against a guerrilla counter.
#include "companion/hex/questions.hpp"
#include "rules/hex/battle.hpp"

namespace vedette::hex {
namespace {

void answer_guerrillas(const Scenario& scenario, Answer& answer) {
    const double beaten_off = static_cast<double>(std::ranges::count(battle_die, Face::sabre)) / battle_die.size();
    answer.fact("card_lost", 1 - beaten_off);
    answer.headline("1 die: only a sabre saves the card");
    answer.odds("The enemy’s card", {{"Lost", 1 - beaten_off}, {"Played", beaten_off}});
    answer.note("Spend the counter after the card is shown and before any order, and only one in a turn.",
                rule::guerrillas);
    if (!answer.rolling()) return;
    Position position;
    Thrown thrown;
    const Play play(scenario, position, answer.chance(), nullptr);
    answer.roll("Against the guerrillas", 1, 0, [&] { thrown = play.roll(1, Side::first, rule::guerrillas); });
    answer.result(thrown.count[Face::sabre] > 0
                      ? "They are beaten off, and the card is played."
                      : "The card is discarded unused. Its player draws one, and his turn is over.",
                  rule::guerrillas);
}

}  // namespace

companion::Question guerrillas_question(const Scenario& scenario) {
    return {"guerrillas",
            "Guerrillas",
            "Whether a guerrilla counter stops the enemy’s card",
            {},
            [&scenario](const Asked& /*asked*/, Answer& answer) { answer_guerrillas(scenario, answer); },
            battle_die_for_table()};
}

}  // namespace vedette::hex
