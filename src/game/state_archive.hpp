#pragma once

#include <memory>
#include <mutex>
#include <string>
#include <utility>

#include "formats/archive.hpp"
#include "game/game_state.hpp"

namespace vedette {

/// A game's state, to and from a save.
template <class Format>
class StateArchive {
    using State = GameState<Format>;
    using Rules = typename State::Rules;
    using Position = typename State::Position;
    using Kept = typename State::Kept;
    using Try = typename State::Try;

public:
    /// Throws BadFile.
    static State read(std::shared_ptr<const ScenarioOf<Format>> scenario, const Stored& save) {
        Terms terms = terms_from(scenario->info(), save);
        State game{std::move(scenario), std::move(terms), counters_from(save["counters"])};
        game.journal.add(record_from(game.info(), save["opening"]));
        for (const Json& record : save["history"].list()) {
            game.journal.add(action_record_from(game.info(), record, game.journal.size()));
        }
        const bool opening = save.has("rolling") && save["rolling"]["action"].count(game.records()) == 0;
        game.position = opening ? Rules::set_up(game.battle()) : position_from(game, save["position"]);
        game.turn_start = State::keep(opening ? game.position : position_from(game, save["turn_start"]));
        if (!save["resigned"].is_null()) game.resigned = game.info().side_named(save["resigned"].text());
        if (save.has("rolling")) {
            restore_rolling(game, save["rolling"]);
        } else if (!save["undo"].is_null()) {
            restore_undo(game, save["undo"]);
        }
        return game;
    }

    /// The part of a save that each action replaces.
    static std::string written(const State& game) {
        std::string state = json_line({{"counters", {{"rolls", game.counters.rolls}, {"draws", game.counters.draws}}},
                                       {"resigned", game.resigned ? Json(game.info().sides[*game.resigned]) : Json()}});
        const std::string position = position_text(game, game.position);
        state.reserve(4 * position.size());  // Three positions, and some to spare.
        splice(state, "turn_start", text_of(game, *game.turn_start));
        splice(state, "undo", [&] {
            state += json_line(game.undo.from ? Json{{"actions", game.undo.actions}} : Json());
            if (game.undo.from) splice(state, "from", text_of(game, *game.undo.from));
        });
        splice(state, "position", position);
        if (game.rolling) {
            const Try& attempt = game.rolling->attempt;
            splice(state, "rolling",
                   json_line({{"action", attempt.number}, {"draws", attempt.counters.draws}, {"dice", attempt.dice}}));
        }
        return state;
    }

private:
    static const std::string& text_of(const State& game, const Kept& kept) {
        std::call_once(kept.written, [&] { kept.text = position_text(game, kept.position); });
        return kept.text;
    }

    static std::string position_text(const State& game, Position position) {
        return Archive::written([&](const Archive& archive) { Format::archive(archive, game.battle(), position); });
    }

    static Position position_from(const State& game, const Stored& stored) {
        Position position{};
        Format::archive(Archive::reading(stored.table()), game.battle(), position);
        if (const auto fault = Rules::fault(game.battle(), position)) throw BadFile("in its position, " + *fault);
        return position;
    }

    /// If a rule has since changed the effect of the actions that could be undone, they become final.
    static void restore_undo(State& game, const Stored& undo) {
        const std::size_t count = undo["actions"].count(game.records());
        const Position from = position_from(game, undo["from"]);
        try {
            const Position reached = game.after_actions(from, game.journal.size() - count, game.journal.size());
            if (count > 0 && position_text(game, reached) == position_text(game, game.position))
                game.undo = {State::keep(from), count};
        } catch (const Refused&) {
            game.undo = {};
        }
    }

    /// If a rule has since changed, so that the action is illegal or needs no more dice, it is chosen afresh.
    static void restore_rolling(State& game, const Stored& rolling) {
        const std::size_t number = rolling["action"].count(game.records());
        const Record& record = game.journal[number];
        Try attempt{game.scenario.get(),
                    typename Try::Opening{},
                    number,
                    game.terms.key_for(number),
                    {.draws = rolling["draws"].count(game.counters.draws)},
                    dice_from(rolling)};
        try {
            if (record.action.starts_with(edit_prefix)) {
                const Edit change = edit_from(game.info(), record.action.substr(edit_prefix.size()));
                static_cast<void>(game.judge(change));
                attempt.deed = change;
            } else if (number > 0) {
                attempt.deed = game.checked(game.position, Rules::to_act(game.battle(), game.position), record.side,
                                            record.action);
            }
        } catch (const Refused&) {
            return;
        }
        const auto outcome = attempt.with(game.position, attempt.dice);
        game.rolling = game.rolling_for(std::move(attempt), outcome);
        if (game.rolling || number > 0) return;
        game.position = outcome.position;
        game.turn_start = State::keep(game.position);
    }
};

}  // namespace vedette
