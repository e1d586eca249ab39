#include "formats/read/hex/parts.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "formats/read/entries.hpp"

namespace vedette::hex {
namespace {

constexpr int most_dice = 9;
constexpr std::size_t longest_chart = 200;

PerArm<int> read_per_arm(const Field& field, const PerArm<int>& otherwise = {}) {
    if (!field.present()) return otherwise;
    const auto items = field.items();
    if (items.size() != 3) {
        field.fault("give three numbers: the dice lost by infantry, cavalry and artillery");
        return {};
    }
    return {{items[0].number(0, most_dice), items[1].number(0, most_dice), items[2].number(0, most_dice)}};
}

Cover read_cover(const Field& field) {
    const PerArm<int> into = read_per_arm(field["into"]);
    return {.fire_into = read_per_arm(field["fire-into"], into),
            .melee_into = into,
            .out_of = read_per_arm(field["out-of"]),
            .ignores_flags = field["ignores-flags"].number(0, most_dice, 0)};
}

Terrain read_terrain(const Field& field) {
    static const std::vector<std::string> looks{"clear", "forest",   "garden", "orchard", "hill",   "rugged-hill",
                                                "town",  "windmill", "church", "farm",    "castle", "river",
                                                "lake",  "bridge",   "ford",   "ice",     "marsh",  "quarry"};
    constexpr Table<OnEntry, std::string_view, 3> entrants{{"anyone", "light-infantry", "nobody"}};

    return {.name = field.key(),
            .label = label_of(field),
            .look = field["look"].one_of(looks, "look"),
            .cover = read_cover(field),
            .impassable = field["impassable"].flag(),
            .stops = field["stops"].flag(),
            .closed_to_artillery = field["closed-to-artillery"].flag(),
            .battle_on_entry = field["battle-on-entry"].choice_if_given(entrants, "choice").value_or(OnEntry::anyone),
            .blocks_sight = field["blocks-sight"].flag(),
            .allows_square = field["allows-square"].flag(true),
            .hill = field["hill"].flag(),
            .buildings = field["buildings"].flag(),
            .woods = field["woods"].flag()};
}

GunDice read_gun_dice(const Field& field, bool needed) {
    const auto items = field.items();
    GunDice dice{};
    if (items.size() > dice.size() || (needed && items.empty())) {
        field.fault(fmt::format("give the battery's dice at range 1, 2, 3 and so on, up to range {}", max_range));
        return dice;
    }
    std::ranges::transform(items, dice.begin(), [](const Field& item) { return item.number(1, most_dice); });
    return dice;
}

UnitType read_unit_type(const Field& field) {
    UnitType type{.name = field.key(),
                  .label = field["label"].text(),
                  .code = field["code"].text(),
                  .arm = field["arm"].choice(arm_names, "arm"),
                  .blocks = field["blocks"].number(1, max_blocks),
                  .move = field["move"].number(0, max_move)};
    for (const Field& trait : field["traits"].items()) type.traits[trait.choice(trait_names, "trait")] = true;
    type.move_and_battle = field["move-and-battle"].number(0, type.move, type.move);
    type.melee_bonus = field["melee-bonus"].number(0, most_dice, 0);
    type.melee_bonus_against_infantry = field["melee-bonus-against-infantry"].number(0, most_dice, 0);
    if (type.arm == Arm::infantry) {
        type.range = field["range"].number(1, max_range, 2);
        type.fire_bonus = field["fire-bonus"].number(0, most_dice, 0);
        type.moved_fire_rounds_down = field["moved-fire-rounds-down"].flag();
    } else if (type.arm == Arm::artillery) {
        type.gun_dice = read_gun_dice(field["dice"], true);
        type.gun_dice_last_block = read_gun_dice(field["dice-last-block"], true);
        type.gun_dice_moved = read_gun_dice(field["dice-moved"], type.move_and_battle > 0);
        type.range = static_cast<int>(std::ranges::count_if(type.gun_dice, [](int dice) { return dice > 0; }));
    }
    type.sabres_hit = field["sabres-hit"].flag(true);
    type.ignores_flags = field["ignores-flags"].number(0, most_dice, 0);
    type.hexes_per_flag = field["hexes-per-flag"].number(1, max_move, 1);
    type.worth_a_banner = field["worth-a-banner"].flag(true);
    type.musters_on = field["extra-block-on"].choice_if_given(face_names, "face");
    return type;
}

template <class Read>
auto read_chart(const Field& field, Read read) {
    const std::vector<Field> entries = field.entries();
    if (entries.empty() || entries.size() > longest_chart) {
        field.give_up(
            fmt::format("there must be 1 to {} of these; extends = \"hex-base\" gives the usual ones", longest_chart));
    }
    return transformed(entries, read);
}

}  // namespace

Charts read_charts(const Field& root) {
    const Field hills = root["hills"];
    return {.unit_types = read_chart(root["unit-types"], read_unit_type),
            .terrain = read_chart(root["terrain"], read_terrain),
            .hills = {read_per_arm(hills["uphill"]), read_per_arm(hills["downhill"]),
                      read_per_arm(hills["fire-between-hills"])},
            .works = read_cover(root["field-works"])};
}

Cards read_deck(const Field& field) {
    constexpr int most_copies = 50;
    Cards deck;
    for (const Card card : all_cards) deck.count[card] = field[std::string(card_names[card])].number(0, most_copies, 0);
    return deck;
}

}  // namespace vedette::hex
