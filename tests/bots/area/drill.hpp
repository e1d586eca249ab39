#pragma once

#include "bots/area/bots.hpp"
#include "bots/bot_game.hpp"
#include "rules/area/facing.hpp"

namespace vedette::area::drills {

using test::BotGame;
using test::french;
inline constexpr Side russian = Side::second;

/// A set position on a built-in scenario's map, under its victory conditions, with only the pieces named.
struct Drill : BotGame<Rules> {
    explicit Drill(const std::string& id, const std::string& amendment = "") : BotGame(id, {amendment}) {
        position = Rules::set_up(scenario);
        scenario.series.all_in_command = true;
        for (const Piece each : scenario.pieces.ids()) {
            position.take_off(scenario, each, Status::absent);
            position.counters[each] = {.formation = position.counters[each].formation};
        }
        position.overstacked = {};
    }

    [[nodiscard]] Piece piece(std::string_view name) const {
        const Piece id = scenario.pieces.named(name);
        if (id == Piece::none) throw std::logic_error("no such piece: " + std::string(name));
        return id;
    }
    [[nodiscard]] Area area(std::string_view name) const { return scenario.map.areas.named(name); }
    [[nodiscard]] std::string where(std::string_view name) const {
        return scenario.map.areas[position.counters[piece(name)].area].name;
    }

    void put(std::string_view in, std::initializer_list<std::string_view> pieces) {
        for (const std::string_view name : pieces) position.put(scenario, piece(name), area(in));
    }

    /// Leaves the unit its last step. It must not have been put on the map yet.
    void wear_down(std::string_view unit) {
        position.counters[piece(unit)].step = scenario.pieces[piece(unit)].track.size() - 1;
    }

    /// Activates that formation, with no roll.
    void activate(const std::string& formation) {
        const Battle battle{scenario, position};
        for (const Piece id : battle.longs(position.on_map)) {
            if (position.counters[id].facing == Area::none) position.counters[id].facing = best_facing(battle, id);
        }
        position.turn.active = scenario.formations[scenario.formations.named(formation)].side;
        position.turn.scope = Scope::formation;
        position.turn.activations = 1;
        position.pending.push_back(BeginTurn{});
        position.pending.push_back(EndTurn{});
        position.pending.push_back(ChooseForce{});
        Rules::offer(scenario, position, offered);
        act({"activate " + formation});
    }

    void act_with_dice(std::string_view text, const std::vector<int>& dice) {
        const Chance usual = chance;
        chance.supply(dice);
        act({text});
        chance = usual;
    }

    /// Has the bot make the active side's decisions up to the first with that verb, which is left unmade, or else
    /// to the end of the activation.
    std::vector<std::string> play_until(Verb verb = Verb::activate) {
        std::vector<std::string> actions;
        for (const Pieces force = position.force.pieces; !position.ended && position.force.pieces == force;) {
            const Action action = choice_by(bot);
            if (action.verb == verb) break;
            actions.push_back(text_of(action));
            take(action);
        }
        return actions;
    }
};

}  // namespace vedette::area::drills
