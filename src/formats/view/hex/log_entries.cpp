#include <fmt/format.h>

#include "core/phrasing.hpp"
#include "formats/hex.hpp"
#include "formats/view/hex/parts.hpp"
#include "formats/view/log_entry.hpp"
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
        case Feat::Kind::objective: {
            const Objective& objective = say.scenario.objectives[event.feat.subject];
            if (event.change < 0) return " for no longer holding " + objective.name;
            return (objective.permanent ? " for taking " : " for holding ") + objective.name;
        }
    }
    return "";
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
        std::string text = fmt::format("{} play {}", say.army(event.side), card_title(event.card));
        if (event.acts_as == Card::none) {
            text += ", which orders nothing";
        } else if (event.acts_as != event.card) {
            text += ", as " + card_title(event.acts_as);
        }
        if (event.single_order) text += ", for one ordinary order";
        return entry("card", event.side, event.rule, text, {{"card", card_names[event.card]}});
    }

    LogEntry operator()(const CardMoved& event) const {
        constexpr Table<CardMove, const char*, 5> wording{{"{} draw {}", "{} throw away {}", "{} swap {}",
                                                           "{} pledge {} to the square",
                                                           "{} take back {} from the square"}};
        const bool known = event.card != Card::none;
        const bool gained = event.how == CardMove::drawn || event.how == CardMove::returned;
        return entry(gained ? "draw" : "discard", event.side, event.rule,
                     fmt::format(fmt::runtime(wording[event.how]), say.army(event.side),
                                 known ? card_title(event.card) : "a card") +
                         swap_reason(say, event),
                     known ? JsonObject{{"card", card_names[event.card]}} : JsonObject());
    }

    LogEntry operator()(const Reshuffled& /*event*/) const {
        return entry("shuffle", std::nullopt, rule::deck, "the discards are shuffled into the deck");
    }

    LogEntry operator()(const Ordered& event) const {
        const bool free =
            event.rule == rule::free_order_joins ||
            (event.leader != LeaderId::none && say.set_up(event.leader).free_order && event.rule != rule::leadership);
        return entry("order", side_of(event.unit, event.leader), event.rule,
                     party(event.unit, event.leader, event.hex) + (free ? " has a free order" : " is ordered"),
                     {{"pieces", piece_ids(event.unit, event.leader)}, {"hex", name_of(event.hex)}});
    }

    LogEntry operator()(const FacesRolled& event) const {
        std::vector<std::string> faces;
        faces.reserve(event.dice.size());
        for (const Face face : event.dice) faces.emplace_back(face_names[face]);
        const bool muster = event.rule == rule::muster;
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
        for (const Face face : event.dice) scored.add(event.hits_on[face]);
        const std::string text = fmt::format(
            "{} with {}{}: {}", attack_words(say, event),
            dice_count(static_cast<int>(event.dice.size()) - event.thrown_again),
            event.thrown_again > 0 ? fmt::format(", and throws {} again", counted(event.thrown_again, "flag")) : "",
            outcome_of(event));
        return entry("attack", side_of(lead.unit), event.rule, text,
                     {{"from", from},
                      {"to", name_of(event.target)},
                      {"dice", faces_json(event.dice)},
                      {"scored", scored},
                      {"working", rollers_json(say, event.rollers)}})
            .with_luck(side_of(lead.unit), static_cast<int>(event.dice.size()),
                       Pool{.hits_on = event.hits_on}.hit_chance(), event.hits + event.cancelled);
    }

    LogEntry operator()(const BlocksChanged& event) const {
        const RuleId why = event.rule;
        const bool cornered = why == rule::blocked_retreat || why == rule::square_stands;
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
        return entry("square", side_of(event.unit), event.square ? rule::form_square : rule::leave_square,
                     say.name(event.unit, event.hex) + (event.square ? " forms square" : " comes out of square"),
                     {{"pieces", piece_ids(event.unit)}, {"hex", name_of(event.hex)}, {"square", event.square}});
    }

    LogEntry operator()(const BannersChanged& event) const {
        const std::string change = event.change == 0
                                       ? "score nothing" + feat_words(say, event)
                                       : fmt::format("{} {}{}: {} of {}", event.change > 0 ? "gain" : "lose",
                                                     counted(std::abs(event.change), "banner"), feat_words(say, event),
                                                     event.banners, say.scenario.armies[event.side].banners_to_win);
        return entry("banner", event.side, event.rule, say.army(event.side) + " " + change,
                     {{"banners", event.banners}});
    }

    LogEntry operator()(const Decided& event) const {
        std::string text = say.army(enemy_of(event.winner)) + " have no unit left on the board";
        if (event.rule == rule::sudden_death) text = "the loss of " + say.name(event.killed) + " decides the battle";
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

    LogEntry operator()(const UnitRaised& event) const {
        return entry("raise", side_of(event.unit), rule::muster, say.name(event.unit, event.hex) + " joins the army",
                     {{"pieces", piece_ids(event.unit)}, {"hex", name_of(event.hex)}});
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
    if (const auto* check = std::get_if<LeaderChecked>(&event)) return say.name(check->leader) + " is in danger";
    return "";
}

LogEntry Format::entry(const Scenario& scenario, const ScenarioInfo& info, const Position& after, const Event& event) {
    const Phrases say{{scenario, after}, info};
    return std::visit(Entries{{say}}, event);
}

}  // namespace vedette::hex
