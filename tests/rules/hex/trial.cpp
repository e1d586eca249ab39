#include "rules/hex/trial.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "rules/hex/notation.hpp"
#include "rules/hex/squares.hpp"
#include "rules/hex/victory.hpp"

namespace vedette::hex::cases {
namespace {

/// The number of dice in each roll from that event on.
std::vector<std::size_t> rolls_in(const Events<Event>& events, std::size_t first) {
    std::vector<std::size_t> rolls;
    for (std::size_t i = first; i < events.size(); ++i) {
        std::visit(
            [&](const auto& event) {
                if constexpr (requires { event.dice; }) {
                    if (!event.dice.empty()) rolls.push_back(event.dice.size());
                }
            },
            events[i].event);
    }
    return rolls;
}

std::string hex_of_piece(std::string_view set_up, std::size_t index) {
    return parts_of(parts_of(set_up, ',').at(index), ' ').at(1);
}

std::string attack_text(const std::string& from, const std::string& to) {
    return (distance(hex_of(from), hex_of(to)) == 1 ? "melee " : "fire ") + from + " " + to;
}

}  // namespace

Trial::Trial(std::string_view set_up, std::string_view toml, std::string_view dice)
    : Trial(load("hex-base", set_up, toml, {}), set_up, dice) {}

Trial Trial::berezina(std::string_view set_up, const Options& options, std::string_view toml) {
    return {load("berezina", set_up, toml, options), set_up, ""};
}

Trial Trial::built_in(const std::string& id, std::string_view dice, const Options& options) {
    return {load(id, "", "", options), "", dice};
}

Trial::Trial(std::shared_ptr<const Loaded> loaded, std::string_view set_up, std::string_view dice)
    : BasicTrial(std::move(loaded)), reserves_(has_reserves(set_up)) {
    start(pips_for(dice));
    for (const Side side : both_sides) position_.deck.gather(position_.hands[side].held);
    hold(russians, "").hold(french, "");
    wear(set_up, position_);
    check_invariants(position_);
}

Trial& Trial::hold(Side side, std::string_view cards) {
    Cards& held = position_.hands[side].held;
    const Battle battle{scenario(), position_};
    const int size = held.empty() ? battle.hand_size(side) - squares_of(battle, side) : held.size();
    position_.deck.gather(held);
    for (const std::string& name : parts_of(cards, ' ')) {
        fetch(card(name));
        held.add(card(name));
    }
    const Card filler = side == french ? card("probe-centre") : card("attack-centre");
    while (held.size() < size) {
        if (position_.deck.has(filler)) {
            position_.deck.remove(filler);
            held.add(filler);
        } else {
            held.add(position_.deck.take(0));
        }
    }
    return *this;
}

Trial& Trial::turn(std::string_view script) {
    const std::string hex = parts_of(parts_of(script, ';').at(0), ' ').at(1);
    position_.deck.gather(position_.discards);
    return act("play forward; order " + hex + "; " + std::string(script) + "; end-turn");
}

Trial& Trial::shift(std::string_view from, std::string_view to) {
    position_.place(position_.unit_in[hex_of(from)], hex_of(to));
    check_invariants(position_);
    return *this;
}

Trial& Trial::stack(std::string_view cards) {
    position_.discards.gather(position_.deck);
    for (const std::string& name : parts_of(cards, ' ')) {
        if (!position_.discards.has(card(name))) throw std::logic_error("no " + name + " is left to stack");
        position_.discards.remove(card(name));
        position_.deck.add(card(name));
    }
    return *this;
}

void Trial::fetch(Card card) {
    for (Cards* pile : {&position_.deck, &position_.discards}) {
        if (!pile->has(card)) continue;
        pile->remove(card);
        return;
    }
    throw std::logic_error("every " + scenario().cards[card].name + " is in a hand");
}

void Trial::slip_in(Card card) {
    Cards& held = position_.hands[Rules::to_act(scenario(), position_).value_or(french)].held;
    if (held.has(card)) return;
    fetch(card);
    position_.deck.add(held.take(0));
    held.add(card);
}

void Trial::close_steps_before(std::string_view text) {
    const auto is = [&](std::initializer_list<std::string_view> verbs) { return test::starts_with_any(text, verbs); };
    const bool battles = is({"fire", "melee", "end-turn", "demolish"});
    if ((battles || is({"move", "ride", "detach"})) && waits_on<GiveOrders>()) take("done", "");
    if (battles && waits_on<MovePieces>()) take("done", "");
}

void Trial::take(std::string_view text, std::string_view dice) {
    const Action answer = action(text);
    if (answer.verb == Verb::play) slip_in(answer.card());
    check_allowed(answer);
    const std::vector<int> pips = pips_for(dice);
    const std::size_t first = events_.size();
    Chance chance(Key{}, counters_);
    chance.supply(pips);
    Actions offered;
    try {
        Rules::apply(scenario(), position_, answer, chance, &events_, offered);
    } catch (const RollNeeded& roll) {
        throw std::logic_error(std::string("throws more dice, for ") + roll.rule.id);
    }
    counters_ = chance.counters();
    std::vector<std::size_t> expected;
    for (const std::string& roll : parts_of(dice, '/')) expected.push_back(pips_for(roll).size());
    check_all_used(chance);
    if (rolls_in(events_, first) != expected) throw std::logic_error("throws other rolls");
    check_invariants(position_);
}

void Trial::play_line(const std::string& text, std::string_view dice) {
    close_steps_before(text);
    take(text, dice);
}

bool Trial::sums_cite(const Event& event, std::string_view rule) {
    if (const auto* ignored = std::get_if<FlagsIgnored>(&event)) return test::has_term(ignored->allowance, rule);
    const auto* attack = std::get_if<Attacked>(&event);
    return attack != nullptr && std::ranges::any_of(attack->rollers, [&](const Contribution& roller) {
               return test::has_term(roller.dice, rule);
           });
}

std::string Trial::refusal(std::string_view action) const {
    Trial game = *this;
    game.close_steps_before(action);
    return game.rule_against(action);
}

std::string Trial::choices(std::string_view beginning) const {
    Trial game = *this;
    game.close_steps_before(beginning);
    return test::endings_of(game.offered_texts(), beginning);
}

int Trial::furthest(std::string_view beginning) const {
    const Hex from = hex_of(parts_of(beginning, ' ').at(1));
    int hexes = 0;
    for (const std::string& to : parts_of(choices(beginning), ',')) hexes = std::max(hexes, distance(from, hex_of(to)));
    return hexes;
}

Roll Trial::roll(std::string_view action, std::uint64_t seed) const {
    Trial game = *this;
    game.close_steps_before(action);
    const Action attack = this->action(action);
    if (Rules::refusal(scenario(), game.position_, attack)) return {};
    Chance chance(Key::from_seed(seed));
    Events<Event> events;
    Actions offered;
    Rules::apply(scenario(), game.position_, attack, chance, &events, offered);
    if (game.waits_on<React>()) Rules::apply(scenario(), game.position_, {Verb::stand}, chance, &events, offered);
    for (const auto& told : events) {
        if (const auto* roll = std::get_if<Attacked>(&told.event)) {
            return {static_cast<int>(roll->dice.size()) - roll->thrown_again, roll->hits, roll->flags};
        }
    }
    throw std::logic_error("\"" + std::string(action) + "\" rolled nothing");
}

std::string Trial::at(std::string_view hex) const {
    const Battle battle{scenario(), position_};
    const Hex place = hex_of(hex);
    if (!battle.all_pieces().has(place)) return "";
    const Unit& unit = battle.unit_in(place);
    std::string text = battle.pieces(french).has(place) ? "f" : "r";
    if (battle.has_unit(place)) text += battle.type(unit).code + std::to_string(unit.blocks);
    if (battle.has_leader(place)) text += "*";
    return unit.square ? text + " square" : text;
}

std::string Trial::board() const {
    std::vector<std::string> pieces;
    for (const Hex hex : Battle{scenario(), position_}.all_pieces()) {
        const std::string name = name_of(hex);
        if (!reserves_ || (name != "m1" && name != "m9")) pieces.push_back(at(name) + " " + name);
    }
    return joined(pieces, ", ");
}

std::string Trial::hand(Side side) const {
    std::vector<std::string> names;
    for (const Card card : scenario().cards.ids()) {
        if (position_.hands[side].held.has(card)) names.emplace_back(scenario().cards[card].name);
    }
    return joined(names, " ");
}

int Trial::banners(Side side) const {
    return banners_of({scenario(), position_}, side);
}

const Unit& Trial::unit(std::string_view hex) const {
    return position_.units[test::known(position_.unit_in[hex_of(hex)], hex)];
}

std::string Trial::seen(Viewer viewer, CardMove how) const {
    std::vector<std::string> names;
    for (const auto& [event, audience] : events_) {
        const auto* moved = std::get_if<CardMoved>(&event);
        if (moved != nullptr && moved->how == how && audience.includes(viewer))
            names.emplace_back(scenario().cards[moved->card].name);
    }
    return joined(names, " ");
}

Trial ordered(std::string_view set_up, const std::string& card) {
    Trial game(set_up);
    game.act("play " + card);
    if (card == "force-march") {
        game.act("section centre");
    } else if (card != "leadership" && card != "give-them-the-cold-steel") {
        game.act("order " + hex_of_piece(set_up, 0));
    }
    return game;
}

Trial melee(std::string_view set_up, const std::string& card) {
    return ordered(set_up, card).act("melee " + hex_of_piece(set_up, 0) + " " + hex_of_piece(set_up, 1));
}

int dice_of(std::string_view set_up, const std::string& card) {
    return ordered(set_up, card).dice(attack_text(hex_of_piece(set_up, 0), hex_of_piece(set_up, 1)));
}

int dice_from(const std::string& hex, std::string_view set_up, const std::string& card) {
    Trial game = ordered(set_up, card);
    return game.act("move " + hex_of_piece(set_up, 0) + " " + hex).dice(attack_text(hex, hex_of_piece(set_up, 1)));
}

}  // namespace vedette::hex::cases
