#include <fmt/format.h>

#include "core/phrasing.hpp"
#include "formats/hex.hpp"
#include "formats/view/hex/parts.hpp"
#include "formats/view/log_entry.hpp"
#include "formats/view/special_rules.hpp"
#include "formats/view/working.hpp"
#include "rules/hex/deck.hpp"

namespace vedette::hex {
namespace {

JsonList piece_ids(UnitId unit, LeaderId leader = LeaderId::none) {
    JsonList ids;
    if (unit != UnitId::none) ids.add(id_of(unit));
    if (leader != LeaderId::none) ids.add(id_of(leader));
    return ids;
}

JsonList faces_json(const std::vector<Face>& dice) {
    return list_of(dice, [](Face face) { return face_names[face]; });
}

std::string outcome_of(const Attacked& attack) {
    if (attack.unit == UnitId::none) return attack.hits > 0 ? "a sabre finds him" : "he is unhurt";
    std::vector<std::string> effects;
    if (attack.hits > 0) effects.push_back(counted(attack.hits, "hit"));
    if (attack.flags > 0) effects.push_back(counted(attack.flags, "flag"));
    return (effects.empty() ? "no effect" : listed(effects)) +
           (attack.cancelled > 0 ? "; the cuirasses turn one hit" : "");
}

std::string attack_words(const Phrases& say, const Attacked& attack) {
    constexpr Table<Role, const char*, 6> verbs{
        {"fires at", "attacks", "charges on into", "battles back at", "strikes first at", "in square rolls first at"}};
    const Contribution& lead = attack.rollers.front();
    const int guns = static_cast<int>(attack.rollers.size()) - 1;
    return fmt::format("{}{} {} {}", say.name(lead.unit, lead.hex),
                       guns > 0 ? fmt::format(", backed by {},", counted(guns, "battery", "batteries")) : "",
                       verbs[attack.role],
                       attack.unit == UnitId::none ? say.name(attack.leader) : say.name(attack.unit, attack.target));
}

std::string feat_words(const Phrases& say, const BannersChanged& event) {
    const auto unit = [&] { return say.name(static_cast<UnitId>(event.feat.subject)); };
    switch (event.feat.kind) {
        case Feat::Kind::none: break;
        case Feat::Kind::unit: return " for destroying " + unit();
        case Feat::Kind::cut_off: return " for " + unit() + ", cut off by the bridge";
        case Feat::Kind::leader: return " for the loss of " + say.name(static_cast<LeaderId>(event.feat.subject));
        case Feat::Kind::exit: return " for marching " + unit() + " off the board";
        case Feat::Kind::goal: {
            const goals::Goal& goal = say.scenario.victory.goals[event.feat.subject];
            if (goal.words->authored) break;
            if (event.change < 0) return " for no longer holding " + goal.words->name;
            return (goal.permanent ? " for taking " : " for holding ") + goal.words->name;
        }
    }
    return "";
}

/// The author's sentence for a goal. A trigger's has just been given.
std::string goal_words(const Phrases& say, Feat feat) {
    if (feat.kind != Feat::Kind::goal) return "";
    const goals::Goal& goal = say.scenario.victory.goals[feat.subject];
    return goal.words->authored && goal.gained != goals::Moment::triggered ? ". " + goals::by_rule(*goal.words) : "";
}

std::string swap_reason(const Phrases& say, const CardMoved& event) {
    const Redraw* redraw = event.how == CardMove::swapped ? redraw_for(say, event.side) : nullptr;
    if (redraw == nullptr) return "";
    return fmt::format(": with the bridge down, they {} replace {} {}", redraw->compulsory ? "must" : "may",
                       redraw->compulsory ? "every" : "any", flank_card(*redraw));
}

/// Makes one entry from each kind of event. Only what never changes about a piece is taken from the position.
struct Entries : EntryMaker<Phrases> {
    [[nodiscard]] Side side_of(UnitId unit, LeaderId leader = LeaderId::none) const {
        return unit != UnitId::none ? say.unit(unit).side : say.leader(leader).side;
    }
    [[nodiscard]] std::string party(UnitId unit, LeaderId leader, Hex hex) const {
        if (unit == UnitId::none) return say.name(leader);
        return say.name(unit, hex) + (leader == LeaderId::none ? "" : ", with " + say.name(leader) + ",");
    }

    LogEntry operator()(const TurnBegan& event) const {
        return entry("turn", event.side, rule::turn, fmt::format("Turn {}: {}", event.number, say.army(event.side)));
    }

    LogEntry operator()(const CardPlayed& event) const {
        std::string text = fmt::format("{} play {}", say.army(event.side), say.title(event.card));
        if (event.acts_as == Card::none) {
            text += ", which orders nothing";
        } else if (event.acts_as != event.card) {
            text += ", as " + say.title(event.acts_as);
        }
        if (event.single_order) text += ", for one ordinary order";
        return entry("card", event.side, event.rule, text, {{"card", say.card(event.card).name}});
    }

    LogEntry operator()(const CardMoved& event) const {
        constexpr Table<CardMove, const char*, 6> wording{{"{} draw {}", "{} throw away {}", "{} swap {}",
                                                           "{} pledge {} to the square",
                                                           "{} take back {} from the square", "{} lose {} for good"}};
        const bool known = event.card != Card::none;
        const bool gained = event.how == CardMove::drawn || event.how == CardMove::returned;
        return entry(gained ? "draw" : "discard", event.side, event.rule,
                     fmt::format(fmt::runtime(wording[event.how]), say.army(event.side),
                                 known ? say.title(event.card) : "a card") +
                         swap_reason(say, event),
                     known ? JsonObject{{"card", say.card(event.card).name}} : JsonObject());
    }

    LogEntry operator()(const Reshuffled& /*event*/) const {
        return entry("shuffle", std::nullopt, rule::deck, "the discards are shuffled into the deck");
    }

    LogEntry operator()(const Ordered& event) const {
        const bool free =
            event.rule == rule::free_order_joins ||
            (event.leader != LeaderId::none && say.set_up(event.leader).free_order &&
             event.rule == rule::free_order_starts_with) ||
            event.rule == rule::free_order ||
            (event.unit == UnitId::none && event.rule == rule::leader_move && say.set_up(event.leader).free_order);
        return entry("order", side_of(event.unit, event.leader), event.rule,
                     party(event.unit, event.leader, event.hex) + (free ? " has a free order" : " is ordered"),
                     {{"pieces", piece_ids(event.unit, event.leader)}, {"hex", name_of(event.hex)}});
    }

    LogEntry operator()(const FacesRolled& event) const {
        std::vector<std::string> faces;
        faces.reserve(event.dice.size());
        for (const Face face : event.dice) faces.emplace_back(face_names[face]);
        const bool muster = event.rule == rule::muster || event.rule == rule::opening;
        return entry(
            "roll", event.side, event.rule,
            fmt::format("{}{} roll {}", muster ? "before the battle, " : "", say.army(event.side), listed(faces)),
            {{"dice", faces}});
    }

    LogEntry operator()(const Moved& event) const {
        constexpr Table<Going, const char*, 6> verbs{
            {"moves", "advances", "retreats", "retires", "is sent back", "is thrown back"}};
        constexpr Table<Going, const char*, 6> kinds{{"move", "advance", "retreat", "retreat", "placed", "retreat"}};
        JsonList path;
        for (const Hex hex : event.path) path.add(name_of(hex));
        const Hex to = event.path.back();
        std::string deed = fmt::format("{} to {}", verbs[event.how], say.place(to));
        if (to == Hex::off) deed = "leaves the board";
        if (to == event.path[0]) deed = "stays where it is";
        return entry("move", side_of(event.unit, event.leader), event.rule,
                     party(event.unit, event.leader, event.path[0]) + " " + deed,
                     {{"pieces", piece_ids(event.unit, event.leader)}, {"path", path}, {"how", kinds[event.how]}});
    }

    LogEntry operator()(const Attacked& event) const {
        const Contribution& lead = event.rollers.front();
        JsonList from;
        for (const Contribution& roller : event.rollers) from.add(name_of(roller.hex));
        JsonList scored;
        for (const Face face : event.dice) scored.add(event.hits_on[face] && (!event.rockets || event.hits > 0));
        const std::string text = fmt::format(
            "{} with {}{}: {}", attack_words(say, event),
            dice_count(static_cast<int>(event.dice.size()) - event.thrown_again),
            event.thrown_again > 0 ? fmt::format(", and throws {} again", counted(event.thrown_again, "flag")) : "",
            outcome_of(event));
        const double chance = Pool{.hits_on = event.hits_on}.hit_chance();
        const int tries = static_cast<int>(event.dice.size()) / (event.rockets ? 2 : 1);
        return entry("attack", side_of(lead.unit), event.rule, text,
                     {{"from", from},
                      {"to", name_of(event.target)},
                      {"dice", faces_json(event.dice)},
                      {"scored", scored},
                      {"working", rollers_json(say, event.rollers)}})
            .with_luck(side_of(lead.unit), tries, event.rockets ? chance * chance : chance,
                       event.hits + event.cancelled);
    }

    LogEntry operator()(const BlocksChanged& event) const {
        const RuleId why = event.rule;
        const bool cornered = why == rule::blocked_retreat || why == rule::square_stands || why == rule::immobile ||
                              why == rule::no_retreat;
        return entry("blocks", side_of(event.unit), event.rule,
                     fmt::format("{} {}{} {}", say.name(event.unit, event.hex), cornered ? "cannot retreat, and " : "",
                                 event.change > 0 ? "gains" : "loses", counted(std::abs(event.change), "block")),
                     {{"pieces", piece_ids(event.unit)}, {"hex", name_of(event.hex)}, {"blocks", event.blocks}});
    }

    LogEntry operator()(const UnitLost& event) const {
        const bool cut_off = event.rule == rule::demolition;
        return entry("lost", side_of(event.unit), event.rule,
                     say.name(event.unit, event.hex) + (cut_off ? " is cut off and lost" : " is destroyed"),
                     {{"pieces", piece_ids(event.unit)}, {"hex", name_of(event.hex)}});
    }

    LogEntry operator()(const LeaderChecked& event) const {
        JsonList scored;
        for (const Face face : event.dice) scored.add(event.killed && face == Face::sabre);
        const Side enemy = enemy_of(say.leader(event.leader).side);
        return entry(
            "roll", enemy, event.rule,
            fmt::format("{} roll {} at {}: he is {}", say.army(enemy), dice_count(static_cast<int>(event.dice.size())),
                        say.name(event.leader), event.killed ? "hit" : "unhurt"),
            {{"dice", faces_json(event.dice)}, {"scored", scored}, {"hex", name_of(event.hex)}});
    }

    LogEntry operator()(const LeaderLost& event) const {
        const RuleId why = event.rule;
        const bool cut_off = why == rule::demolition || why == rule::leader_retreat;
        return entry("lost", say.leader(event.leader).side, event.rule,
                     say.name(event.leader) + (cut_off ? " has no way out, and is lost" : " is killed"),
                     {{"pieces", piece_ids(UnitId::none, event.leader)}, {"hex", name_of(event.hex)}});
    }

    LogEntry operator()(const FlagsIgnored& event) const {
        return entry("flags", side_of(event.unit), rule::flags,
                     fmt::format("{} ignores {}", say.name(event.unit, event.hex), counted(event.ignored, "flag")),
                     {{"pieces", piece_ids(event.unit)},
                      {"hex", name_of(event.hex)},
                      {"working", JsonList{Working("Flags that it may ignore", event.allowance)}}});
    }

    LogEntry operator()(const SquareChanged& event) const {
        return entry(
            "square", side_of(event.unit), event.rule,
            say.name(event.unit, event.hex) +
                (event.square ? (event.rule == rule::battalion_mass ? " forms Battalion Mass" : " forms square")
                              : " comes out of square"),
            {{"pieces", piece_ids(event.unit)}, {"hex", name_of(event.hex)}, {"square", event.square}});
    }

    LogEntry operator()(const BannersChanged& event) const {
        const std::string change = event.change == 0
                                       ? "score nothing" + feat_words(say, event)
                                       : fmt::format("{} {}{}: {} of {}", event.change > 0 ? "gain" : "lose",
                                                     counted(std::abs(event.change), "banner"), feat_words(say, event),
                                                     event.banners, say.scenario.armies[event.side].banners_to_win);
        return entry("banner", event.side, event.rule,
                     say.army(event.side) + " " + change + goal_words(say, event.feat), {{"banners", event.banners}});
    }

    LogEntry operator()(const Decided& event) const {
        std::string text = say.army(enemy_of(event.winner)) + " have no unit left on the board";
        if (event.feat.kind == Feat::Kind::goal) {
            const goals::Wording& words = *say.scenario.victory.goals[event.feat.subject].words;
            text = words.authored ? say.army(event.winner) + " win at once" + goal_words(say, event.feat)
                                  : "the loss of " + words.name + " decides the battle";
        }
        if (event.rule == rule::both_win)
            text = fmt::format("both armies have their banners at once, so {} win, whose turn it is",
                               say.army(event.winner));
        return entry("banner", event.winner, event.rule, text);
    }

    LogEntry operator()(const BattleBackDeclined& event) const {
        return entry("flags", side_of(event.unit), rule::battle_back,
                     say.name(event.unit, event.hex) + " declines to battle back",
                     {{"pieces", piece_ids(event.unit)}, {"hex", name_of(event.hex)}});
    }

    LogEntry operator()(const BridgeDestroyed& event) const {
        const bool seized = event.rule == rule::bridge_seized;
        const Hex bridge = say.scenario.demolition ? say.scenario.demolition->bridge : Hex::off;
        return entry("bridge", event.side, event.rule,
                     say.army(event.side) + (seized ? " reach the bridge, and it is destroyed" : " destroy the bridge"),
                     {{"hex", name_of(bridge)}});
    }

    LogEntry operator()(const Arrived& event) const {
        return entry("raise", side_of(event.unit, event.leader), event.rule,
                     party(event.unit, event.leader, event.hex) + " joins the army",
                     {{"pieces", piece_ids(event.unit, event.leader)}, {"hex", name_of(event.hex)}});
    }

    LogEntry operator()(const FirstTurnWon& event) const {
        std::string text = say.army(event.side) + " have the first turn";
        if (event.cards[event.side] != Card::none)
            text += fmt::format(", with {} against {}", say.title(event.cards[event.side]),
                                say.title(event.cards[enemy_of(event.side)]));
        return entry("special", event.side, event.rule, text);
    }

    LogEntry operator()(const GuerrillasActed& event) const {
        const std::string army = say.army(event.side);
        if (event.dice.empty())
            return entry("special", event.side, event.rule,
                         fmt::format("{} take a guerrilla counter, and have {}", army, event.counters));
        const std::string enemy = say.army(enemy_of(event.side));
        return entry(
            "roll", event.side, event.rule,
            fmt::format(
                "{} send in their guerrillas, and {} roll {}: {}", army, enemy, face_names[event.dice[0]],
                event.dice[0] == Face::sabre ? "they are beaten off" : "the card is lost, and the turn with it"),
            {{"dice", faces_json(event.dice)}});
    }

    LogEntry operator()(const IronWillSpent& event) const {
        return entry("special", event.side, event.rule,
                     fmt::format("{} spend {}, and have {} left", say.army(event.side),
                                 counted(event.spent, "Iron Will counter"), event.counters));
    }

    LogEntry operator()(const goals::Announced& event) const {
        return goals::entry_for({say.info,
                                 say.scenario.victory,
                                 {{say.army(Side::first), say.army(Side::second)}},
                                 [&](goals::Place place) { return say.place(hex_of(place)); },
                                 Format::faces()},
                                event);
    }

    LogEntry operator()(const WorksBuilt& event) const {
        return entry("works", event.side, rule::muster,
                     fmt::format("{} build field works at {}", say.army(event.side), say.place(event.hex)),
                     {{"hex", name_of(event.hex)}});
    }
};

}  // namespace

std::vector<std::string> Format::faces() {
    std::vector<std::string> names(battle_die.size());
    std::ranges::transform(battle_die, names.begin(), [](Face face) { return std::string(face_names[face]); });
    return names;
}

std::string Format::purpose(const Scenario& scenario, const ScenarioInfo& info, const Position& position, RuleId rule,
                            const Event& event) {
    const Phrases say{{scenario, position}, info};
    if (rule == rule::lance) return "the lancers throw their flags again";
    if (const auto* attack = std::get_if<Attacked>(&event))
        return attack_words(say, *attack) + (attack->rollers.size() > 1 ? ", its own dice before the guns'" : "");
    if (const auto* special = std::get_if<goals::Announced>(&event)) return special->words->name;
    if (std::holds_alternative<GuerrillasActed>(event)) return "a sabre beats off the guerrillas";
    if (const auto* check = std::get_if<LeaderChecked>(&event)) return say.name(check->leader) + " is in danger";
    return "";
}

LogEntry Format::entry(const Scenario& scenario, const ScenarioInfo& info, const Position& after, const Event& event) {
    const Phrases say{{scenario, after}, info};
    return std::visit(Entries{{say}}, event);
}

}  // namespace vedette::hex
