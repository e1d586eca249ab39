#include "rules/area/trial.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "rules/area/battle.hpp"

namespace vedette::area::cases {
namespace {

std::vector<int> pips_of(std::string_view dice) {
    std::vector<int> pips;
    for (const std::string& word : parts_of(dice, ' ')) {
        if (word == "/" || word.ends_with("...")) continue;
        pips.insert(pips.end(), word.size() > 2 ? std::stoul(word.substr(2)) : 1, word[0] - '0');
    }
    return pips;
}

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

template <class E>
bool cites(const E& event, std::string_view rule) {
    if constexpr (requires { event.pool; })
        return test::has_term(event.pool.strength, rule) || test::has_term(event.pool.modifier, rule);
    if constexpr (requires { event.morale; }) {
        if (test::has_term(event.morale, rule)) return true;
    }
    if constexpr (requires { event.rule; }) return event.rule.id == rule;
    return false;
}

std::string steps_lost(const Battle& battle, Piece id) {
    const int steps = battle.position.counters[battle.unit_of(id)].step;
    return steps == 0 ? "" : "/" + std::to_string(steps);
}

}  // namespace

Trial::Trial(const Case& set_up, bool begun)
    : loaded_(load(set_up.scenario, set_up.options, set_up.toml)), position_(Rules::set_up(scenario())) {
    if (!begun) {
        Chance chance(Key{});
        Actions offered;
        position_ = Rules::start(scenario(), chance, &events_, offered);
        check();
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
    if (const auto fault = Rules::fault(scenario(), position)) throw std::logic_error(*fault);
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
    if (chance.supplied_left() > 0)
        throw std::logic_error("leaves " + std::to_string(chance.supplied_left()) + " dice unused");
    position_ = position;
    events_.insert(events_.end(), events.begin(), events.end());
    return true;
}

void Trial::run(const Action* answer, std::string_view dice) {
    std::vector<int> pips = pips_of(dice);
    const std::size_t first = events_.size();
    while (!attempt(answer, pips)) {
        if (!dice.ends_with("...")) throw std::logic_error("throws more dice");
        pips.push_back(dice[dice.size() - 4] - '0');
    }
    check_strokes(dice, rolls_in(events_, first));
    check();
}

void Trial::take(std::string_view text, std::string_view dice) {
    const Action answer = action(text);
    if (stopped()) throw std::logic_error("comes when play has stopped before a roll");
    if (const Refusal bar = Rules::refusal(scenario(), position_, answer))
        throw std::logic_error(std::string("is refused: ") + bar.reason + "; the choices are " + choices());
    run(&answer, dice);
}

bool Trial::takes_without_dice(std::string_view text) {
    const Action answer = action(text);
    if (stopped() || Rules::refusal(scenario(), position_, answer) || !attempt(&answer, {})) return false;
    check();
    return true;
}

bool Trial::awaits_go_ahead() const {
    return waits_on<CombineDivisions>() || waits_on<Prepare>() || waits_on<Commit>() || waits_on<Withdraw>() ||
           waits_on<MeetCharge>() || waits_on<LendLeader>();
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
    while (!position_.force.pieces.empty() && !position_.ending) {
        Trial next = *this;
        if (!next.takes_without_dice("done") || next.position_.force.pieces.empty()) return take("done", dice);
        *this = next;
    }
    if (!dice.empty()) throw std::logic_error("leaves its dice unused");
}

void Trial::close_segments_before(std::string_view text) {
    const auto is = [&](std::initializer_list<std::string_view> verbs) {
        return std::ranges::any_of(verbs, [&](std::string_view verb) { return text.starts_with(verb); });
    };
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
        return play_line(waits_on<Withdraw>() || waits_on<MeetCharge>() ? "stand" : "done", dice);
    }
    take(text, dice);
}

Trial& Trial::act(std::string_view script) {
    events_.clear();
    test::each_line(script, [&](const std::string& text, std::string_view dice) { play_line(text, dice); });
    return *this;
}

std::string Trial::refusal(std::string_view action) const {
    Trial game = *this;
    game.close_segments_before(action);
    // With nothing else to do, the activation has ended by itself.
    if (game.stopped()) return rule::turn.id;
    const Refusal bar = Rules::refusal(scenario(), game.position_, game.action(action));
    return bar ? bar.rule.id : "allowed";
}

std::string Trial::choices(std::string_view beginning) const {
    Trial game = *this;
    game.close_segments_before(beginning);
    if (game.stopped()) return "";
    Actions offered;
    Rules::offer(scenario(), game.position_, offered);
    std::vector<std::string> texts;
    for (const Action action : offered) texts.push_back(to_text(scenario(), action));
    return test::endings_of(texts, beginning);
}

std::string Trial::to_act() const {
    if (stopped()) return "dice";
    const auto side = Rules::to_act(scenario(), position_);
    return side ? loaded_->info.sides[*side] : "nobody";
}

std::string Trial::result() const {
    const auto result = Rules::result(scenario(), position_);
    if (!result) return "";
    return (result->winner ? loaded_->info.sides[*result->winner] : "draw") + ": " + result->reason;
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

std::string Trial::rolls() const {
    std::vector<std::string> rolls;
    for (const Attacked& roll : events<Attacked>())
        rolls.push_back(std::to_string(roll.dice.size()) + " on " + std::to_string(roll.pool.hits_on()));
    return joined(rolls, ", ");
}

bool Trial::cited(std::string_view rule) const {
    return std::ranges::any_of(events_, [&](const Told<Event>& told) {
        return std::visit([&](const auto& event) { return cites(event, rule); }, told.event);
    });
}

}  // namespace vedette::area::cases
