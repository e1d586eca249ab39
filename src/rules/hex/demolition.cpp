#include "rules/hex/demolition.hpp"

#include "rules/hex/deck.hpp"
#include "rules/hex/movement.hpp"
#include "rules/hex/victory.hpp"

namespace vedette::hex {
namespace {

/// A leader caught on the bridge is not across, and scrambles to the nearest hex of the near bank that has room.
void rescue_leader(Play& play, const Demolition& demolition) {
    const LeaderId id = play.position.leader_in[demolition.bridge];
    if (id == LeaderId::none) return;
    const Side side = play.leader(id).side;
    const HexSet room =
        demolition.map.passable - demolition.far_bank - play.pieces(enemy_of(side)) - play.leaders(side);
    if (room.empty()) {
        remove_leader(play, id, rule::demolition);
        return;
    }
    HexSet near = HexSet::of(demolition.bridge);
    while (!near.meets(room)) near |= around(near);
    const Path path = path_of(demolition.bridge, (near & room).first());
    relocate(play, {UnitId::none, id, path, Going::thrown_back, rule::demolition});
}

}  // namespace

Refusal bar_to_demolition(const Battle& battle, Side side) {
    const auto& demolition = battle.scenario.demolition;
    if (!demolition || demolition->side != side) return {rule::demolition, "you have no bridge to destroy"};
    if (battle.position.bridge_down) return {rule::demolition, "the bridge is gone already"};
    return allowed;
}

Stranded stranded(const Battle& battle) {
    const auto& demolition = battle.scenario.demolition;
    if (!demolition) return {};
    const Side owner = demolition->side;
    Stranded lost{.units = battle.units(owner) - demolition->far_bank};
    if (demolition->stranded_leaders_lost) lost.leaders = battle.leaders(owner) - demolition->far_bank;
    goals::Pieces pieces;
    for (const Hex hex : lost.units) pieces.add(piece_of(battle.position.unit_in[hex]));
    for (const Hex hex : lost.leaders) pieces.add(piece_of(battle.position.leader_in[hex]));
    const Gain gain = gain_from(battle, enemy_of(owner), pieces);
    lost.banners = gain.banners;
    lost.fatal = gain.wins || lost.units == battle.units(owner);
    return lost;
}

void destroy_bridge(Play& play, Side by, RuleId rule) {
    const auto& demolition = play.scenario.demolition;
    if (!demolition) return;
    const Stranded lost = stranded(play);
    play.tell(BridgeDestroyed{by, rule});
    for (const Hex hex : lost.units) remove_unit(play, play.position.unit_in[hex], rule::demolition);
    for (const Hex hex : lost.leaders) remove_leader(play, play.position.leader_in[hex], rule::demolition);
    rescue_leader(play, *demolition);
    review_ground(play);
    // Only now, so that the cards of lost squares are reviewed once, with the rest of the hand.
    play.position.bridge_down = true;
    for (const Side side : {demolition->side, enemy_of(demolition->side)}) {
        play.position.hands[side].fresh = play.position.hands[side].held;
        const Counters before = play.chance.counters();
        review_fresh_cards(play, side);
        const Redraw* redraw = redraw_for(play, side);
        const bool had_no_flank_card = redraw != nullptr && redraw->compulsory && play.chance.counters() == before;
        // The side that destroyed the bridge has learned that much of this hand, and so cannot undo it.
        if (had_no_flank_card && side != by) play.chance.disclose();
    }
}

}  // namespace vedette::hex
