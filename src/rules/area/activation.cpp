#include "rules/area/activation.hpp"

#include "rules/area/command.hpp"
#include "rules/area/delegation.hpp"
#include "rules/area/leaders.hpp"
#include "rules/area/reinforcements.hpp"
#include "rules/area/reserves.hpp"
#include "rules/area/victory.hpp"

namespace vedette::area {
namespace {

Pieces in_play(const Battle& battle, Side side) {
    const Pieces pieces = (battle.position.on_map | battle.position.waiting) & battle.scenario.pieces_of[side];
    return battle.but(Trait::fixed, pieces);
}

Pieces yet_to_act(const Battle& battle, Side side) {
    return in_play(battle, side) - battle.position.turn.activated;
}

struct Choices {
    Formations formations;
    Divisions divisions;
    Areas stacks;

    [[nodiscard]] bool empty() const { return formations.empty() && divisions.empty() && stacks.empty(); }
};

[[gnu::flatten]] Choices choices_for(const Battle& battle, Side side, Scope scope) {
    const Formation headquarters = battle.hq_formation(side);
    const Pieces pieces = yet_to_act(battle, side);
    Choices choices;
    if (scope == Scope::stack) {
        for (const Piece id : pieces) choices.stacks.add(battle.whereabouts(id));
        return choices;
    }
    for (const Piece id : pieces) {
        const Formation formation = acts_with(battle, id);
        choices.formations.add(formation);
        if (scope == Scope::division && formation != headquarters) choices.divisions.add(division_of(battle, id));
    }
    if (scope == Scope::division) {
        // A formation with no division left counts as one, so that its leader and guns can still move.
        for (const Piece id : in_play(battle, side)) {
            if (division_of(battle, id) != Division::none && acts_with(battle, id) != headquarters)
                choices.formations.remove(acts_with(battle, id));
        }
    }
    const bool commander_yet_to_act = pieces.has(command_of(battle, side).commander);
    if (commander_yet_to_act || !may_be_replaced(battle, side).empty()) choices.formations.add(headquarters);
    choices.formations -= battle.position.turn.finished;
    return choices;
}

/// Whether choices_for() has any, which the first piece or two mostly show.
bool has_choices(const Battle& battle, Side side, Scope scope) {
    const auto gives_one = [&](Piece id) {
        if (scope == Scope::stack) return false;
        const Formation formation = acts_with(battle, id);
        if (scope == Scope::division)
            return formation != battle.hq_formation(side) && division_of(battle, id) != Division::none;
        return formation != Formation::none && !battle.position.turn.finished.has(formation);
    };
    return yet_to_act(battle, side).any(gives_one) || !choices_for(battle, side, scope).empty();
}

/// The smallest thing that the side's table activates.
Scope finest_scope(const std::array<Go, 6>& table) {
    Scope finest = Scope::formation;
    for (const Go& go : table) finest = std::max(finest, go.count > 0 ? go.scope : finest);
    return finest;
}

Divisions may_stall(const Battle& battle) {
    Divisions divisions;
    const Formation headquarters = battle.hq_formation(battle.active());
    for (const Piece id : yet_to_act(battle, battle.active()) & battle.position.on_map & battle.scenario.combat_units) {
        if (acts_with(battle, id) != headquarters) divisions.add(division_of(battle, id));
    }
    return divisions;
}

/// A roll that gives formations lets a wing bring those of its corps that are within its leader's reach.
Formations with_its_corps(const Battle& battle, Formation formation) {
    const Formations corps = battle.scenario.formations[formation].corps - battle.position.turn.finished;
    if (corps.empty() || battle.position.turn.scope != Scope::formation) return {formation};
    return Formations{formation} | corps.where([&](Formation id) {
        // One that is held keeps its turn, in case it is committed later.
        const Piece leader = battle.position.leader_of[id];
        const bool left_in_reserve = battle.held(leader) && !battle.held(battle.position.leader_of[formation]);
        return !left_in_reserve && wing_at_hand(battle, id) == formation;
    });
}

/// They may act in any one activation of their formation's troops.
Pieces leaders_and_corps_guns(const Battle& battle, Formation formation) {
    return yet_to_act(battle, battle.active()).where([&](Piece id) {
        return division_of(battle, id) == Division::none && acts_with(battle, id) == formation;
    });
}

/// The formation's own cavalry that is stacked with the force's infantry.
Pieces cavalry_at_hand(const Battle& battle) {
    const Force& force = battle.position.force;
    if (!battle.scenario.armies[battle.active()].cavalry_joins || force.divisions.empty()) return {};
    const Pieces infantry = battle.only(Kind::infantry, force.pieces);
    return battle.only(Kind::cavalry, yet_to_act(battle, battle.active()) - force.pieces).where([&](Piece id) {
        return (infantry & battle.pieces_in(battle.area_of(id))).any([&](Piece unit) {
            return formation_of(battle, unit) == formation_of(battle, id);
        });
    });
}

/// Cavalry and infantry that share an area may fight together, whatever their formations.
bool stacked_with_the_other_arm(const Battle& battle, Piece piece) {
    const Pieces beside = battle.troops(battle.pieces_in(battle.area_of(piece)) & battle.position.force.pieces);
    return !battle.troops({piece}).empty() && !(beside - battle.only(battle.piece(piece).kind, beside)).empty();
}

/// The divisions on which the rest of the roll could be spent, to act as one force with this.
Divisions may_combine(const Battle& battle) {
    const Force& force = battle.position.force;
    if (battle.position.turn.activations == 0 || force.divisions.empty()) return {};
    const Formation headquarters = battle.hq_formation(battle.active());
    Divisions others;
    for (const Piece id : yet_to_act(battle, battle.active()) - force.pieces) {
        const Formation formation = acts_with(battle, id);
        if (formation == force.formation || (formation != headquarters && stacked_with_the_other_arm(battle, id)))
            others.add(division_of(battle, id));
    }
    return others;
}

}  // namespace

Piece principal(const Battle& battle, Piece piece) {
    return battle.attached(piece) ? battle.position.counters[piece].attached_to : battle.unit_of(piece);
}

Division division_of(const Battle& battle, Piece piece) {
    return battle.piece(principal(battle, piece)).division;
}

Formation acts_with(const Battle& battle, Piece piece) {
    return formation_of(battle, principal(battle, piece));
}

std::array<Go, 6> activation_table(const Battle& battle, Side side) {
    const ActivationTable& table = command_of(battle, side).table;
    auto row = table.upper_bound(army_initiative(battle, side));
    if (row != table.begin()) --row;
    std::array<Go, 6> faces = row->second;
    for (Go& go : faces) go.stalls = go.stalls && battle.scenario.armies[side].stalls;
    return faces;
}

std::array<Go, 6> for_a_first_activation(const Series& series, std::array<Go, 6> table) {
    const Go least{1, finest_scope(table)};
    for (Go& go : table) go = series.sure_first_activation && go.count == 0 ? least : go;
    return table;
}

[[gnu::flatten]] Pieces force_of(const Battle& battle, const Action& action) {
    const Side side = battle.active();
    const Pieces pieces = yet_to_act(battle, side);
    if (action.division != Division::none)
        return pieces.where([&](Piece id) { return division_of(battle, id) == action.division; });
    if (action.formation == Formation::none) {
        const Pieces here = pieces & battle.pieces_in(action.from);
        return here.empty() ? pieces & waiting_at(battle, side, action.from) : here;
    }
    const bool headquarters = action.formation == battle.hq_formation(side);
    const Formations formations = with_its_corps(battle, action.formation);
    return pieces.where([&](Piece id) {
        return formations.has(acts_with(battle, id)) || (headquarters && id == command_of(battle, side).commander);
    });
}

void RollActivation::run(Play& play) const {
    Turn& turn = play.position.turn;
    if (turn.failures_in_a_row >= 2) return;
    turn.active = owner;
    turn.phase = Phase::activation;
    auto table = activation_table(play, owner);
    if (!turn.activated.meets(play.scenario.pieces_of[owner]))
        table = for_a_first_activation(play.scenario.series, table);
    Go go;
    if (!has_choices(play, owner, finest_scope(table))) {
        play.note(Note::nothing_left, owner, rule::activation);
    } else {
        const int die = play.roll(owner, rule::activation);
        go = table.at(die - 1);
        play.tell(ActivationRolled{owner, die, go});
    }
    turn.failures_in_a_row = go.count == 0 ? turn.failures_in_a_row + 1 : 0;
    turn.activations = go.count;
    turn.scope = go.scope;
    play.then(NextForce{});
    if (go.stalls && !may_stall(play).empty()) play.then(StallDivision{});
}

void StallDivision::offer(const Battle& battle, Actions& actions) const {
    for (const Division division : may_stall(battle)) actions.push_back({.verb = Verb::stall, .division = division});
}

void StallDivision::answer(Play& play, Action action) const {
    const Pieces pieces = force_of(play, action);
    play.position.turn.activated |= pieces;
    play.note(Note::stalled, play.active(), rule::stall, action, pieces);
}

Refusal StallDivision::refuse(const Battle& /*battle*/, Action /*action*/) const {
    return {rule::stall, "you must mark one division that is on the map, and has not acted, as activated"};
}

void NextForce::run(Play& play) {
    Turn& turn = play.position.turn;
    turn.phase = Phase::activation;
    if (turn.activations > 0 && has_choices(play, turn.active, turn.scope)) return play.then(ChooseForce{});
    turn.activations = 0;
    play.then(RollActivation{enemy_of(turn.active)});
}

bool ChooseForce::always_asked(const Battle& battle) {
    return awaits_his_word(battle);
}

void ChooseForce::offer(const Battle& battle, Actions& actions) const {
    const Choices choices = choices_for(battle, battle.active(), battle.position.turn.scope);
    for (const Division id : choices.divisions) actions.push_back({.verb = Verb::activate, .division = id});
    for (const Formation id : choices.formations) actions.push_back({.verb = Verb::activate, .formation = id});
    for (const Area id : choices.stacks) actions.push_back({.verb = Verb::activate, .from = id});
    offer_commitments(battle, actions);
}

void ChooseForce::answer(Play& play, Action action) const {
    if (action.verb == Verb::commit) {
        commit(play, action);
        return play.then(NextForce{});
    }
    if (awaits_his_word(play)) play.position.turn.consulted[play.active()] = true;
    Force& force = play.position.force = {
        .formation = action.formation, .divisions = {action.division}, .pieces = force_of(play, action)};
    --play.position.turn.activations;
    play.position.turn.finished |= with_its_corps(play, action.formation);
    const Piece commander = command_of(play, play.active()).commander;
    const bool commander_is_borrowed = force.pieces.has(commander) && formation_of(play, commander) != action.formation;
    if (action.division != Division::none) {
        force.formation = acts_with(play, force.pieces.first());
        force.optional = leaders_and_corps_guns(play, force.formation);
        force.pieces |= force.optional;
    } else if (action.formation != Formation::none && commander_is_borrowed) {
        force.optional = {commander};
    }
    play.then(CombineDivisions{}, BeginActivation{}, Prepare{}, MovePieces{}, DeclareAssault{}, EndActivation{},
              NextForce{});
}

Refusal ChooseForce::refuse(const Battle& battle, Action action) const {
    if (action.verb == Verb::commit)
        return {rule::reserve, "that is not a reserve of yours that waits to be committed"};
    if (battle.position.turn.scope == Scope::division) {
        return {rule::by_division, "this roll activates a division, or the headquarters, that has not yet acted"};
    }
    return {rule::activation,
            "you must first activate a force, of the kind that your roll allows, that has not yet acted"};
}

void CombineDivisions::offer(const Battle& battle, Actions& actions) const {
    for (const Division id : may_combine(battle)) actions.push_back({.verb = Verb::combine, .division = id});
    for (const Piece id : cavalry_at_hand(battle)) actions.push_back({Verb::combine_cavalry, id});
    actions.push_back({Verb::done});
}

void CombineDivisions::answer(Play& play, Action action) const {
    if (action.verb == Verb::done) return;
    play.then(*this);
    Force& force = play.position.force;
    if (action.verb == Verb::combine_cavalry) return force.pieces.add(action.piece);
    --play.position.turn.activations;
    force.divisions.add(action.division);
    const Pieces joining = force_of(play, action);
    force.optional |= leaders_and_corps_guns(play, acts_with(play, joining.first()));
    force.pieces |= joining | force.optional;
}

Refusal CombineDivisions::refuse(const Battle& /*battle*/, Action /*action*/) const {
    return {
        rule::by_division,
        "first say whether other troops of its formation, or of the other arm in its stack, act with this division"};
}

void BeginActivation::run(Play& play) {
    Force& force = play.position.force;
    const Side side = play.active();
    play.position.turn.phase = Phase::charges;
    play.tell(Activated{side, force.formation, force.divisions, force.pieces});
    if (play.headquarters_acts()) replace_leaders(play);
    check_command(play);
    const Pieces out = (force.pieces & play.scenario.combat_units) - force.in_command;
    if (!out.empty()) play.note(Note::out_of_command, side, rule::out_of_command, {}, out);
    tell_who_is_kept_out(play, force.pieces);
}

void EndActivation::run(Play& play) {
    Turn& turn = play.position.turn;
    const Force& force = play.position.force;
    const Pieces idle = force.optional - turn.moved - turn.spent - turn.assigned;
    turn.activated |= force.pieces - idle;
    play.position.force = {};
    review_reserves(play);
    mark_occasion(play, goals::Moment::any);
}

}  // namespace vedette::area
