#include "rules/area/trial.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "rules/area/battle.hpp"

namespace vedette::area::cases {
namespace {

using test::pips_of;

/// The number of dice in each roll from that event on.
std::vector<std::size_t> rolls_in(const Events<Event>& events, std::size_t first) {
    std::vector<std::size_t> rolls;
    for (std::size_t i = first; i < events.size(); ++i) {
        const Event* event = &events[i].event;
        if (const auto* attack = std::get_if<Attacked>(event)) rolls.push_back(attack->dice.size());
        if (const auto* shelling = std::get_if<Shelled>(event)) rolls.push_back(shelling->dice.size());
        if (const auto* test = std::get_if<Tested>(event)) rolls.push_back(test->dice[1] == 0 ? 1 : 2);
        if (std::holds_alternative<ActivationRolled>(*event)) rolls.push_back(1);
        if (std::holds_alternative<FirstPlayerRolled>(*event)) rolls.push_back(2);
    }
    std::erase(rolls, 0);
    return rolls;
}

void check_strokes(std::string_view dice, const std::vector<std::size_t>& rolls) {
    if (dice.find('/') == std::string_view::npos) return;
    const auto given = parts_of(dice, '/');
    for (std::size_t i = 0; i < given.size(); ++i) {
        if (given[i].ends_with("...")) return;
        if (i >= rolls.size() || rolls[i] != pips_of(given[i]).size()) throw std::logic_error("throws other rolls");
    }
}

std::string steps_lost(const Battle& battle, Piece id) {
    const int steps = battle.position.counters[battle.unit_of(id)].step;
    return steps == 0 ? "" : "/" + std::to_string(steps);
}

}  // namespace

Trial::Trial(const Case& set_up, bool begun) : BasicTrial(load(set_up.scenario, set_up.options, set_up.toml)) {
    if (!begun) {
        start();
        return;
    }
    if (!set_up.pieces.empty() && !set_up.keep) {
        for (const Piece id : scenario().pieces.ids()) {
            position_.take_off(scenario(), id, Status::absent);
            position_.counters[id] = {.formation = position_.counters[id].formation};
        }
        position_.overstacked = {};
        for (const Side side : both_sides) position_.control[side] = scenario().armies[side].controls;
    }
    put(set_up.pieces);
    position_.turn.number = set_up.turn;
    position_.pending.push_back(BeginTurn{});
    run(nullptr, "");
}

void Trial::check() const {
    Position position = position_;
    // The engine never rests before a roll, so any decision stands in for it.
    if (stopped()) position.pending.push_back(ChooseForce{});
    check_invariants(position);
}

bool Trial::attempt(const Action* answer, const std::vector<int>& pips) {
    Position position = position_;
    Events<Event> events;
    Chance chance(Key{});
    chance.supply(pips);
    Actions offered;
    try {
        if (answer != nullptr) {
            Rules::apply(scenario(), position, *answer, chance, &events, offered);
        } else {
            Play play(scenario(), position, chance, &events);
            decisions::settle(play, offered);
        }
    } catch (const RollNeeded& roll) {
        // Neither step changes anything that matters before it rolls, so it can be put back.
        const std::string_view why = roll.rule.id;
        if (why != rule::activation.id && why != rule::first_player.id) return false;
        position.pending.push_back(why == rule::activation.id ? Pending{RollActivation{position.turn.active}}
                                                              : Pending{RollFirstPlayer{}});
    }
    check_all_used(chance);
    position_ = position;
    events_.insert(events_.end(), events.begin(), events.end());
    return true;
}

void Trial::run(const Action* answer, std::string_view dice) {
    std::vector<int> pips = pips_of(dice);
    const std::size_t first = events_.size();
    while (!attempt(answer, pips)) {
        if (test::filler_of(dice) == 0) throw std::logic_error("throws more dice");
        pips.push_back(test::filler_of(dice));
    }
    check_strokes(dice, rolls_in(events_, first));
    check();
}

void Trial::take(std::string_view text, std::string_view dice) {
    const Action answer = action(text);
    if (stopped()) throw std::logic_error("comes when play has stopped before a roll");
    check_allowed(answer);
    run(&answer, dice);
}

bool Trial::takes_without_dice(std::string_view text) {
    const Action answer = action(text);
    if (stopped() || Rules::refusal(scenario(), position_, answer) || !attempt(&answer, {})) return false;
    check();
    return true;
}

bool Trial::awaits_go_ahead() const {
    return waits_on<CombineDivisions, Prepare, Commit, Withdraw, MeetCharge, LendLeader>();
}

void Trial::break_off() {
    position_.turn.activated |= position_.force.pieces - position_.force.optional;
    position_.turn.failures_in_a_row = 0;
    position_.force = {};
    position_.combat = {};
    position_.retreat = {};
    while (!waits_on<RallyRouted>()) {
        if (position_.pending.empty()) throw std::logic_error("comes when no turn is under way");
        position_.pending.pop_back();
    }
}

void Trial::go(const std::string& force, std::string_view dice) {
    break_off();
    const Action answer = action("activate " + force);
    Turn& turn = position_.turn;
    turn.phase = Phase::activation;
    turn.activations = 1;
    turn.scope = answer.from != Area::none           ? Scope::stack
                 : answer.division != Division::none ? Scope::division
                                                     : Scope::formation;
    position_.pending.push_back(ChooseForce{});
    turn.active = french;
    if (Rules::refusal(scenario(), position_, answer)) turn.active = russians;
    play_line("activate " + force, dice);
}

void Trial::end_activation(std::string_view dice) {
    // Which answer is the last shows only in that it needs the dice, or uses them.
    while (!position_.force.pieces.empty() && !position_.ended) {
        Trial next = *this;
        if (!next.takes_without_dice("done") || next.position_.force.pieces.empty()) return take("done", dice);
        *this = next;
    }
    if (!dice.empty()) throw std::logic_error("leaves its dice unused");
}

void Trial::close_segments_before(std::string_view text) {
    const auto is = [&](std::initializer_list<std::string_view> verbs) { return test::starts_with_any(text, verbs); };
    const bool moves = is({"move", "face", "search", "burn", "assault"});
    const bool prepares = is(
        {"charge", "attach", "detach", "square", "leave", "extend", "close", "transfer", "rush", "bombard", "shell"});
    if ((moves || prepares) && waits_on<CombineDivisions>()) take("done", "");
    if (moves && waits_on<Prepare>()) take("done", "");
    if (waits_on<Commit>() && is({"stand", "square", "countercharge", "fall-back"})) take("done", "");
    if (is({"assault"}) && waits_on<MovePieces>()) take("done", "");
}

void Trial::play_line(const std::string& text, std::string_view dice) {
    if (text.starts_with("go ")) return go(text.substr(3), dice);
    if (text.starts_with("now ")) return take(text.substr(4), dice);
    if (text == "end") return end_activation(dice);
    if (text == "end-phase" || text.starts_with("roll ")) {
        break_off();
        if (text != "end-phase") position_.pending.push_back(RollActivation{text == "roll french" ? french : russians});
        return run(nullptr, dice);
    }
    if (text == "roll") {
        if (!stopped()) throw std::logic_error("is not due; the choices are " + choices());
        return run(nullptr, dice);
    }
    close_segments_before(text);
    Trial next = *this;
    if (!dice.empty() && next.takes_without_dice(text) && next.awaits_go_ahead()) {
        *this = next;
        return play_line(waits_on<Withdraw, MeetCharge>() ? "stand" : "done", dice);
    }
    take(text, dice);
}

std::string Trial::refusal(std::string_view action) const {
    Trial game = *this;
    game.close_segments_before(action);
    // With nothing else to do, the activation has ended by itself.
    return game.stopped() ? rule::turn.id : game.rule_against(action);
}

std::string Trial::choices(std::string_view beginning) const {
    Trial game = *this;
    game.close_segments_before(beginning);
    return game.stopped() ? "" : test::endings_of(game.offered_texts(), beginning);
}

std::string Trial::at(std::string_view area) const {
    const Battle battle{scenario(), position_};
    std::vector<std::string> pieces;
    for (const Piece id : battle.pieces_in(this->area(area)))
        pieces.push_back(battle.piece(id).name + steps_lost(battle, id));
    std::ranges::sort(pieces);
    return joined(pieces, " ");
}

std::string Trial::where(std::string_view piece) const {
    const Battle battle{scenario(), position_};
    const Piece id = this->piece(piece);
    switch (position_.counters[id].status) {
        case Status::absent: return "absent";
        case Status::waiting: return "waiting";
        case Status::lost: return "lost";
        case Status::withdrawn:
        case Status::left: return "left";
        case Status::on_map: break;
    }
    std::string text = battle.ground(battle.area_of(id)).name + steps_lost(battle, id);
    if (battle.extended(id)) text += "+" + battle.ground(battle.area_of(battle.other_half(id))).name;
    return text + (battle.routed(id) ? " routed" : "") + (battle.in_square(id) ? " square" : "");
}

std::string Trial::facing(std::string_view piece) const {
    return scenario().map.areas[position_.counters[this->piece(piece)].facing].name;
}

bool Trial::in_command(std::string_view piece) const {
    return position_.force.in_command.has(this->piece(piece));
}

bool Trial::sums_cite(const Event& event, std::string_view rule) {
    if (const auto* tested = std::get_if<Tested>(&event)) return test::has_term(tested->morale, rule);
    const auto* attack = std::get_if<Attacked>(&event);
    return attack != nullptr &&
           (test::has_term(attack->pool.strength, rule) || test::has_term(attack->pool.modifier, rule));
}

std::string Trial::rolls() const {
    std::vector<std::string> rolls;
    for (const Attacked& roll : events<Attacked>())
        rolls.push_back(std::to_string(roll.dice.size()) + " on " + std::to_string(roll.pool.hits_on()));
    return joined(rolls, ", ");
}

}  // namespace vedette::area::cases
