#include "bots/hex/veteran/stakes_in_words.hpp"

#include <cmath>

#include "core/phrasing.hpp"
#include "rules/hex/victory.hpp"

namespace vedette::hex::veteran {
namespace {

using recruit::Context;

std::string banners_in_words(int banners) {
    return banners == 1 ? "a banner" : counted(banners, "banner");
}

/// To the enemy of the unit or lone leader there.
Gain gain_by_loss(const Context& context, Hex hex) {
    const Side owner = context.pieces(context.side).has(hex) ? context.side : context.enemy;
    const Position& position = context.position;
    return gain_from(context, enemy_of(owner),
                     {context.has_unit(hex) ? piece_of(position.unit_in[hex]) : piece_of(position.leader_in[hex])});
}

}  // namespace

std::string piece_at(const Context& context, Hex hex) {
    const std::string where = " at " + name_of(hex);
    if (!context.has_unit(hex)) return context.set_up(context.position.leader_in[hex]).name + where;
    const Unit& unit = context.unit_in(hex);
    return (unit.side == context.side ? "your " : "the enemy ") + context.type(unit).label + where;
}

std::string towards_victory(const Context& context, Side side, int banners) {
    return banners_in_words(banners) + ", of the " + std::to_string(context.needs[side]) +
           (side == context.side ? " that you still need" : " that he still needs");
}

std::string if_lost(const Context& context, Hex hex, const std::string& link) {
    const bool own = context.pieces(context.side).has(hex);
    const Gain gain = gain_by_loss(context, hex);
    const std::string loss = link + (context.has_unit(hex) ? "its loss would " : "his death would ");
    if (gain.wins) return loss + (own ? "lose" : "win") + " the game";
    if (gain.banners <= 0) return "";
    return loss + (own ? "give the enemy " : "give you ") +
           towards_victory(context, own ? context.enemy : context.side, gain.banners);
}

std::string target_words(const Context& context, Hex hex) {
    const Gain gain = gain_by_loss(context, hex);
    const std::string prize = gain.wins ? "the game" : banners_in_words(gain.banners);
    const bool scores = gain.wins || (gain.banners > 0 && context.unit_in(hex).blocks <= 3);
    if (!context.has_unit(hex)) return piece_at(context, hex) + (scores ? ", whose death is worth " + prize : "");
    return piece_at(context, hex) + ", which has " + counted(context.unit_in(hex).blocks, "block") +
           (scores ? " and is worth " + prize : "");
}

bool is_at_stake(const Battle& battle, const Objective& objective) {
    return std::ranges::any_of(
        both_sides, [&](Side side) { return objective.scores(side) && !is_settled(battle, objective, side); });
}

std::string ground_words(const Context& context, const Objective& objective) {
    const goals::Wording& words = *objective.words;
    if (words.authored) return "ground that counts under the rule “" + words.name + "”";
    return words.name + ", worth " + banners_in_words(static_cast<int>(std::lround(objective.banners))) +
           (objective.scores(context.side) ? "" : " to the enemy");
}

}  // namespace vedette::hex::veteran
