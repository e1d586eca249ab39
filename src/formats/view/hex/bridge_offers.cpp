#include <fmt/format.h>

#include "core/phrasing.hpp"
#include "formats/view/hex/parts.hpp"
#include "rules/hex/demolition.hpp"
#include "rules/hex/victory.hpp"

namespace vedette::hex {
namespace {

std::string demolition_cost(const Phrases& say, const Stranded& lost) {
    const Side enemy = enemy_of(say.active());
    std::vector<std::string> losses;
    for (const Hex hex : lost.units)
        losses.push_back(fmt::format("the {} at {}", say.type(say.unit_in(hex)).label, name_of(hex)));
    for (const Hex hex : lost.leaders) losses.push_back(say.name(say.position.leader_in[hex]));
    if (losses.empty()) return "Every unit of yours has crossed, so none is lost.";
    return fmt::format("You lose {}. {} gain {}, making {} of {}.", listed(losses), capitalised(say.army(enemy)),
                       counted(lost.banners, "banner"), banners_of(say, enemy) + lost.banners,
                       say.scenario.armies[enemy].banners_to_win);
}

std::vector<std::string> leaders_in(const Phrases& say, HexSet hexes) {
    std::vector<std::string> names;
    for (const Hex hex : hexes) names.push_back(say.name(say.position.leader_in[hex]));
    return names;
}

std::string marooned_words(const Phrases& say, HexSet marooned) {
    if (marooned.empty()) return "";
    std::string text = fmt::format(" {} would be stranded on the enemy's bank, with no unit and no way across.",
                                   listed(leaders_in(say, marooned)));
    for (const Hex hex : marooned) {
        const LeaderId leader = say.position.leader_in[hex];
        if (say.is_vital(leader)) text += fmt::format(" If {} is killed there, you lose the game.", say.name(leader));
    }
    return text;
}

std::string redraw_words(const Phrases& say, const Demolition& demolition, Side side) {
    const auto& redraw = demolition.redraw[side];
    if (!redraw) return "";
    const bool own = side == say.active();
    std::vector<std::string> held;
    for (const Card card : redraw->cards) {
        if (own && say.position.hands[side].held.has(card)) held.push_back(say.title(card));
    }
    return fmt::format(" {} {} {}{}.", own ? "From now on you" : capitalised(say.army(side)),
                       redraw->compulsory ? "must replace every" : "may replace any", flank_card(*redraw),
                       held.empty() ? "" : ", starting with " + listed(held));
}

}  // namespace

void describe_demolition(const Phrases& say, Offer& offer) {
    const Demolition& demolition = *say.scenario.demolition;
    const Stranded lost = stranded(say);
    const HexSet behind = say.leaders(say.active()) - demolition.far_bank;
    std::vector<std::string> left = leaders_in(say, behind);
    if (!lost.units.empty()) left.insert(left.begin(), counted(lost.units.size(), "unit"));
    offer.label = "Destroy the bridge";
    offer.note = lost.fatal ? "Loses the battle." : "Strands " + (left.empty() ? "nobody" : listed(left)) + ".";
    offer.details.add("hexes", names_of(lost.units | behind));
    const std::string sequel =
        lost.fatal ? " You would lose the game at once."
                   : marooned_words(say, behind - lost.leaders) + redraw_words(say, demolition, say.active()) +
                         redraw_words(say, demolition, enemy_of(say.active())) + " This ends your turn.";
    offer.confirm = demolition_cost(say, lost) + sequel;
}

void warn_of_seizure(const Phrases& say, Side side, Hex hex, Offer& offer) {
    if (!say.bridge_to_seize(side).has(hex)) return;
    offer.note = fmt::format("Destroys the bridge, and {} with it.", counted(stranded(say).units.size(), "enemy unit"));
}

}  // namespace vedette::hex
