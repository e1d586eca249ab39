#include <fmt/format.h>

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>

#include "core/phrasing.hpp"
#include "core/words.hpp"
#include "formats/read/entries.hpp"
#include "formats/read/heir.hpp"
#include "formats/read/hex/parts.hpp"
#include "formats/read/rulebook.hpp"
#include "formats/read/scenario_file.hpp"

namespace vedette::hex {
namespace {

constexpr int most_orders = 20;
constexpr int most_card_dice = 5;

/// Unit types as pieces, so that a card names them as a goal names units.
class Kinds {
public:
    explicit Kinds(const Charts& charts) : types_(charts.unit_types) {
        for (const UnitType& type : charts.unit_types) name_by_type(words_, piece_for(type.number), type);
        words_.define("any", words_.all());
    }

    /// Calls `each` with every type that those words take in.
    template <class Each>
    void for_each(const Field& field, std::string_view text, Each each) const {
        const goals::Pieces named = words_.select(field, text).value_or(goals::Pieces());
        for (const UnitType& type : types_) {
            if (named.has(piece_for(type.number))) each(type);
        }
    }

    /// One number for all, or a table of them by kind of unit, of which the greatest that applies counts.
    void read(const Field& field, int least, int most, std::int8_t CardEffect::* part, CardType& card) const {
        std::array<bool, max_unit_types> given{};
        const auto apply = [&](const Field& value, std::string_view kind) {
            const auto number = static_cast<std::int8_t>(value.number(least, most));
            for_each(value, kind, [&](const UnitType& type) {
                std::int8_t& its = card.on.at(type.number).*part;
                its = std::exchange(given.at(type.number), true) ? std::max(its, number) : number;
            });
        };
        if (field.present() && !field.is_table()) return apply(field, "any");
        for (const Field& entry : entries_up_to(field, most_orders, "kinds of unit")) apply(entry, entry.key());
    }

private:
    static goals::Piece piece_for(std::size_t type) { return static_cast<goals::Piece>(type + 1); }

    const std::vector<UnitType>& types_;
    goals::Dictionary words_;
};

int read_order_count(const Field& field) {
    if (!field.is_text()) return field.number(0, most_orders, 0);
    static_cast<void>(field.pick({"hand"}, "number of orders"));
    return by_command;
}

void read_orders(const Heir& field, CardType& card) {
    // By Orders, from `chosen` on.
    static const std::vector<std::string> ways{"hand",  "section",        "all",          "leaders",     "dice",
                                               "rally", "counter-attack", "short-supply", "first-strike"};
    const Field orders = field["orders"];
    if (orders.is_table()) {
        card.orders = Orders::by_section;
        for (const Section section : all_sections)
            card.sections[section] = read_order_count(orders[std::string(section_names[section])]);
        if (card.sections == SectionOrders{}) orders.fault("give orders to the left, centre or right");
    } else if (orders.is_text()) {
        card.orders =
            static_cast<Orders>(static_cast<int>(Orders::chosen) + orders.pick(ways, "way to order").value_or(0));
        card.count = by_command;
    } else {
        card.count = orders.number(0, most_orders);
        card.orders = card.count > 0 ? Orders::chosen : Orders::nobody;
    }
}

void read_whom(const Heir& field, const Kinds& kinds, CardType& card) {
    constexpr Table<Contact, std::string_view, 3> contacts{{"anywhere", "in-contact", "out-of-contact"}};
    const Field units = field["units"];
    for (CardEffect& effect : card.on) effect.orders = !units.present();
    for (const Field& kind : units.items()) {
        kinds.for_each(kind, kind.text(), [&](const UnitType& type) {
            card.on.at(type.number).orders = true;
            card.arm = std::min(type.arm, card.arm.value_or(type.arm));
        });
    }
    card.contact = field["where"].choice_if_given(contacts, "choice").value_or(Contact::either);
    card.orders_squares = field["squares"].flag(true);
    card.choosy = units.present() || card.contact != Contact::either || !card.orders_squares;
    const bool picks = card.is(Orders::by_section) || card.is(Orders::chosen) || card.is(Orders::by_dice);
    card.orders_leaders = card.is(Orders::through_leaders) || (picks && field["leaders"].flag(!units.present()));
    card.or_single_order = field["or-one-order"].flag();
    if (card.or_single_order && !picks && !card.is(Orders::whole_section))
        field["or-one-order"].fault("this is only for a card whose orders are yet to be given when it is played");
}

goals::Words read_face(const Field& own) {
    std::string title = own.key();
    std::ranges::replace(title, '-', ' ');
    goals::Wording words{.id = "card." + own.key(),
                         .name = own["title"].text(capitalised(title)),
                         .text = own["text"].text(),
                         .authored = !own["rule"].present()};
    if (words.authored) return goals::worded(std::move(words));
    words.id = lower_case(own["rule"].text());
    if (std::ranges::count(rulebook(), words.id, &RuleLine::id) == 0)
        own["rule"].fault("the rulebook has no such line; leave this out, and the card's text becomes one");
    return goals::worded(std::move(words));
}

CardType read_card(const Heir& field, const Kinds& kinds, const ScenarioInfo& info) {
    static const std::vector<std::string> looks{"star",   "infantry", "cavalry", "artillery", "chevrons", "sabre",
                                                "leader", "drum",     "wagon",   "wheel",     "bolt",     "flag"};
    constexpr Table<Combat, std::string_view, 4> combats{{"any", "melee", "fire", "none"}};
    CardType card{.name = field.own().key(), .words = read_face(field.own())};
    if (card.name == "none" || card.name.find_first_of(" \t\r\n") != std::string::npos || card.name.empty())
        field.own().fault("a card's id is one word, with hyphens for spaces, and cannot be none");
    card.gist = field.own()["gist"].text(card.words->text);
    card.look = looks[field["look"].pick_or_first(looks, "look")];
    read_orders(field, card);
    read_whom(field, kinds, card);
    kinds.read(field["move"], 0, max_move, &CardEffect::move, card);
    kinds.read(field["move-and-battle"], 0, max_move, &CardEffect::move_and_battle, card);
    kinds.read(field["dice"], -most_card_dice, most_card_dice, &CardEffect::dice, card);
    card.move_and_battle_if_led = field["move-and-battle-if-led"].number(0, max_move, 0);
    card.leader_move = field["leader-move"].number(0, max_move, 0);
    card.combat = field["battle"].choice_if_given(combats, "choice").value_or(Combat::any);
    card.has_effects = card.combat != Combat::any || field["move"].present() || field["move-and-battle"].present() ||
                       field["dice"].present();
    card.dice_only_in_the_open = field["dice-only-in-the-open"].flag();
    card.dice_in_bonus_melee = field["dice-in-bonus-melee"].flag(true);
    for (const Field& side : field["surprises"].items()) card.surprises[side.choice(info.sides, "side")] = true;
    card.scout = field["scout"].flag();
    card.reshuffles = field["reshuffles"].flag();
    return card;
}

Card mirror_of(const Scenario& scenario, Card card) {
    const std::string& name = scenario.cards[card].name;
    const bool left = name.find("left") != std::string::npos;
    const Card other =
        scenario.cards.named(boost::replace_first_copy(name, left ? "left" : "right", left ? "right" : "left"));
    return other != Card::none && scenario.cards[other].is(Orders::by_section) ? other : card;
}

}  // namespace

void read_cards(const Field& root, const ScenarioInfo& info, Scenario& scenario) {
    constexpr int most_copies = 50;
    constexpr int last_place = 999;
    // Files from before cards were data name the standard ones without giving them.
    static const Document standard = read_scenario_file("hex-cards");
    Reader standard_reader(standard);
    Heir::Chart chart = chart_of(root["cards"]);
    chart.merge(chart_of(standard_reader.root()["cards"]));
    if (chart.size() >= max_cards) root["cards"].give_up(fmt::format("the limit is {} cards", max_cards - 1));

    std::vector<std::pair<int, std::string>> order;
    for (const auto& [name, tables] : chart)
        order.emplace_back(tables[0]["place"].number(1, last_place, last_place), name);
    std::ranges::sort(order);
    const Kinds kinds(scenario.charts);
    for (const auto& [place, name] : order) {
        const Card card = scenario.cards.add(read_card(Heir(chart, name, "card"), kinds, info));
        scenario.deck.set(card, root["deck"][name].number(0, most_copies, 0));
        if (scenario.cards[card].words->authored && !root["deck"][name].present())
            chart.at(name)[0].warn(
                fmt::format("this card is never dealt; say how many there are, as in deck.{} = 2", name));
        if (!scenario.cards[card].is(Orders::first_strike) || !scenario.deck.has(card)) continue;
        if (scenario.first_strike != Card::none) root["deck"][name].fault("a deck has only one kind of First Strike");
        scenario.first_strike = card;
    }
    for (const Card card : scenario.cards.ids()) scenario.cards[card].mirror = mirror_of(scenario, card);
}

}  // namespace vedette::hex
