#include "rules/table/melee.hpp"

#include "rules/table/charges.hpp"
#include "rules/table/contact.hpp"
#include "rules/table/flight.hpp"
#include "rules/table/losses.hpp"
#include "rules/table/morale.hpp"

namespace vedette::table {
namespace {

bool struck_on_flank(const Battle& battle, UnitId unit) {
    return std::ranges::any_of(battle.position.contacts,
                               [&](const Clash& contact) { return contact.target == unit && contact.on_flank; });
}

int ground_bonus(const Battle& battle, UnitId lead, UnitId enemy) {
    if (battle.is(lead, Formation::garrison)) return battle.ground().areas[battle.stand(lead).area].melee_bonus;
    if (battle.position.levels[lead] <= battle.position.levels[enemy]) return 0;
    return battle.ground().on_steep(battle.patch(lead)) ? battle.charts().melee.steep_hill
                                                        : battle.charts().melee.higher_ground;
}

void pursue(Play& play, UnitId winner, UnitId loser) {
    const Side side = play.side_of(winner);
    const bool runs = play.position.on_table.has(loser);
    const Point direction = heading(runs ? bearing(play.centre(winner), play.centre(loser)) : play.pose(winner).facing);
    const PursuitChart& chart = play.charts().pursuit;
    const int inches = play.roll(side, rule::pursuit, chart.inches);
    play.halt(winner);
    if (ride_on(play, winner, direction, inches, loser, rule::pursuit) &&
        lose_figures(play, loser, play.roll(side, rule::pursuit, chart.losses), Wound::combat, rule::pursuit)) {
        run(play, loser, winner);
    }
}

void give_way(Play& play, UnitId unit, Nerve result, UnitId enemy) {
    if (!play.position.on_table.has(unit)) return;
    if (play.is(unit, Arm::artillery)) return destroy(play, unit, Note::destroyed, rule::melee_result);
    suffer(play, unit, result, enemy);
}

void draw(Play& play, const Clash& leads, const Units& melee) {
    for (const UnitId lead : {leads.unit, leads.target})
        lose_figures(play, lead, play.charts().melee.tie_losses, Wound::combat, rule::melee_result);
    if (play.is(leads.unit, Arm::cavalry) == play.is(leads.target, Arm::cavalry)) return;
    const auto [horse, foot] =
        play.is(leads.unit, Arm::cavalry) ? std::pair(leads.unit, leads.target) : std::pair(leads.target, leads.unit);
    for (const UnitId unit : melee& play.friends(play.side_of(horse)) & play.scenario.of_arm[Arm::cavalry]) {
        suffer(play, unit, Nerve::retreat, foot);
    }
}

void decide(Play& play, UnitId winner, UnitId loser, int margin, const Units& melee) {
    const Stand ground = play.stand(loser);
    const Units supports = (melee & play.friends(play.side_of(loser))) - Units{loser};
    const bool by_horse = play.is(winner, Arm::cavalry);
    const CombatCharts& charts = play.charts();
    const MeleeResult result = charts.melee.result(play.type(winner).arm, play.type(loser).arm, margin);
    lose_figures(play, loser, result.loser_loses, Wound::combat, rule::melee_result);
    lose_figures(play, winner, result.winner_loses, Wound::combat, rule::melee_result);
    give_way(play, loser, result.loser_does, winner);
    for (const UnitId unit : supports) {
        lose_figures(play, unit, charts.melee.support_losses, Wound::combat, rule::melee_result);
        give_way(play, unit, Nerve::retreat, winner);
    }
    if (!play.position.on_table.has(winner) || play.in_melee(winner)) return;
    const bool may_take_ground = play.is(winner, Arm::infantry) && !play.is(winner, Formation::garrison);
    if (may_take_ground) return play.then(FollowUp{winner, loser, ground});
    const bool loser_is_broken = !play.position.on_table.has(loser) || play.routing(loser);
    if (!by_horse || !loser_is_broken) return;
    const int die = play.roll(play.side_of(winner), rule::pursuit);
    const bool in_hand = die + charts.morale.by_class[play.set_up(winner).quality] >= charts.pursuit.in_hand_on;
    play.note(in_hand ? Note::may_pursue : Note::must_pursue, winner, rule::pursuit, UnitId::none, die);
    in_hand ? play.then(FollowUp{winner, loser, ground}) : pursue(play, winner, loser);
}

}  // namespace

Units melee_of(const Battle& battle, UnitId unit) {
    Units melee{unit};
    for (Units before; before != melee;) {
        before = melee;
        for (const Clash& contact : battle.position.contacts) {
            if (melee.has(contact.unit) || melee.has(contact.target)) melee |= {contact.unit, contact.target};
        }
    }
    return melee;
}

Tally melee_factors(const Battle& battle, UnitId lead, UnitId enemy, const Units& melee) {
    const Units enemies = melee & battle.scenario.units_of[battle.side_of(enemy)];
    const MeleeFacts facts{.charged = battle.position.turn.charged.has(lead),
                           .supports = (melee - enemies).size() - 1,
                           .ground = ground_bonus(battle, lead, enemy),
                           .flanked = struck_on_flank(battle, lead),
                           .enemy_flanked = struck_on_flank(battle, enemy),
                           .only_cavalry = (enemies - battle.scenario.of_arm[Arm::cavalry]).empty(),
                           .any_infantry = enemies.meets(battle.scenario.of_arm[Arm::infantry])};
    return melee_total<Tally>(fighter_of(battle, lead), fighter_of(battle, enemy), facts);
}

void fight(Play& play, const Clash leads) {
    const Units melee = melee_of(play, leads.unit);
    play.pick_up_dice(leads.target, Throw::melee);
    Fought fought{{leads.unit, leads.target}};
    for (const std::size_t i : {0U, 1U}) {
        const auto dice = fought.dice.at(i) = play.roll_three(play.side_of(fought.leads.at(i)), rule::melee);
        fought.factors.at(i) = melee_factors(play, fought.leads.at(i), fought.leads.at(1 - i), melee);
        fought.margin += (i == 0 ? 1 : -1) * (dice[0] + dice[1] + dice[2] + fought.factors.at(i).total());
    }
    play.tell(fought);
    const UnitId winner = fought.margin == 0 ? UnitId::none : fought.leads.at(fought.margin > 0 ? 0 : 1);
    play.position.turn.fought |= melee;
    play.position.turn.stirred |= melee;
    for (const UnitId unit : melee) {
        const bool keeps_order = winner != UnitId::none && play.side_of(unit) == play.side_of(winner) &&
                                 (play.is(unit, Formation::square) || play.is(unit, Formation::garrison));
        if (!keeps_order) play.unform(unit);
    }
    if (winner == UnitId::none) {
        draw(play, leads, melee);
    } else {
        decide(play, winner, winner == leads.unit ? leads.target : leads.unit, std::abs(fought.margin), melee);
    }
    for (const UnitId unit : melee) play.position.units[unit].fresh = 0;
}

void ChooseMelee::offer(const Battle& battle, Actions& actions) const {
    Units listed = battle.position.turn.fought;
    for (const Clash& contact : battle.position.contacts) {
        if (listed.has(contact.unit) || listed.has(contact.target)) continue;
        actions.push_back({Verb::fight, contact.unit});
        if (!chooses(battle, side(battle))) return;
        listed |= melee_of(battle, contact.unit);
    }
    if (actions.empty()) actions.push_back({Verb::done});
}

void ChooseMelee::answer(Play& play, Action action) const {
    if (action.verb == Verb::done) return;
    play.then(*this);
    fight(play, *std::ranges::find(play.position.contacts, action.unit, &Clash::unit));
}

Refusal ChooseMelee::refuse(const Battle& /*battle*/, Action /*action*/) const {
    return {rule::melee, "pick the melee that is fought next, by the unit that began it"};
}

void FollowUp::offer(const Battle& battle, Actions& actions) const {
    // Unasked, infantry takes a village that it has won, and otherwise everyone stands.
    const bool takes = ground.area != AreaId::none;
    actions.push_back({takes ? Verb::pursue : Verb::done});
    if (chooses(battle, side(battle))) actions.push_back({takes ? Verb::done : Verb::pursue});
}

void FollowUp::answer(Play& play, Action action) const {
    play.chance.disclose();
    if (action.verb == Verb::done) return;
    if (play.is(winner, Arm::cavalry)) return pursue(play, winner, loser);
    if (take_area(play, winner, ground.area, rule::melee_result) || ground.area != AreaId::none) return;
    const double depth = size_of(play.scenario, loser, ground.formation).depth;
    ride_on(play, winner, heading(play.pose(winner).facing), depth, UnitId::none, rule::melee_result);
}

Refusal FollowUp::refuse(const Battle& /*battle*/, Action /*action*/) const {
    return {rule::pursuit, "the winner may now follow up, or stand"};
}

}  // namespace vedette::table
