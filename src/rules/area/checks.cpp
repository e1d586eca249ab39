#include "rules/area/checks.hpp"

namespace vedette::area {

bool roll_at_most(const Play& play, Tested test, int most) {
    test.dice[0] = play.roll(test.side, test.rule);
    test.needs = most;
    test.passed = test.dice[0] <= most;
    play.tell(test);
    return test.passed;
}

bool roll_at_least(const Play& play, Tested test, int least, int dice) {
    for (int die = 0; die < dice; ++die) test.dice.at(die) = play.roll(test.side, test.rule);
    test.needs = least;
    test.passed = test.dice[0] + test.dice[1] >= least;
    play.tell(test);
    return test.passed;
}

MoraleCheck check_morale(const Play& play, Tested test, const Tally& morale, int modifier) {
    const int die = test.dice[0] = play.roll(test.side, test.rule);
    test.modifier = modifier;
    test.morale = morale;
    test.needs = morale.total();
    test.passed = die == 1 || (die != 6 && die + modifier <= morale.total());
    play.tell(test);
    return {test.passed, die + modifier - morale.total()};
}

double morale_chance(int morale, int modifier) {
    return std::clamp(morale - modifier, 1, 5) / 6.0;
}

}  // namespace vedette::area
