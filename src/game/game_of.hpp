#pragma once

#include <algorithm>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "bots/standing_orders.hpp"
#include "formats/read/fields.hpp"
#include "game/game.hpp"
#include "game/game_state.hpp"
#include "game/reviewer.hpp"
#include "game/state_archive.hpp"

namespace vedette {

/// Game, for one ruleset. Beside its Scenario type there must be `settle_after_edit` from the rules, and `bots_for`,
/// `routines_for` and `routines_raised` from the bots.
template <RulesetFormat Format>
class GameOf final : public Game {
    using State = GameState<Format>;
    using Rules = typename Format::Rules;
    using Position = typename Rules::Position;
    using Action = typename Rules::Action;
    using Actions = typename Rules::Actions;
    using Try = Attempt<Format>;
    using Archiver = StateArchive<Format>;
    using Shared = std::shared_ptr<const ScenarioOf<Format>>;

public:
    GameOf(Shared scenario, Terms terms) : game_{std::move(scenario), std::move(terms)} {
        game_.position = Rules::set_up(battle());
        game_.turn_start = State::keep(game_.position);
        carry_out(typename Try::Opening{}, {});
    }

    GameOf(Shared scenario, const Stored& save) : game_(Archiver::read(std::move(scenario), save)) {}
    explicit GameOf(State state) : game_(std::move(state)) {}

    static std::unique_ptr<const Game> at_decision(Shared scenario, const Stored& decision) {
        return std::make_unique<GameOf>(Archiver::read_decision(std::move(scenario), decision));
    }

    [[nodiscard]] const Scenario& scenario() const override { return *game_.scenario; }
    [[nodiscard]] const Terms& terms() const override { return game_.terms; }
    [[nodiscard]] const Journal& journal() const override { return game_.journal; }
    [[nodiscard]] int turn() const override { return game_.scenario->turn(game_.position, game_.terms.players); }
    [[nodiscard]] std::optional<Side> to_act() const override { return game_.to_act(); }
    [[nodiscard]] std::optional<Result> result() const override { return game_.result(); }

    [[nodiscard]] std::vector<std::string> offered() const override {
        std::vector<std::string> texts;
        if (!to_act()) return texts;
        if (game_.rolling) return {dice_action};
        for (const Action& action : game_.actions()) texts.push_back(Format::text_of(battle(), action));
        return texts;
    }

    void act(Side side, std::string_view text) override {
        if (side != game_.side_to_act()) throw out_of_turn(info());
        game_.rolling ? enter_dice(side, text, false)
                      : take(side, game_.checked(game_.position, side, side, text), false);
    }

    void edit(Side side, std::string_view text) override { make_edit(side, text, false); }

    [[nodiscard]] std::string describe_edit(Viewer viewer, std::string_view text) const override {
        const Edit change = edit_from(info(), text);
        if constexpr (Format::hidden == Hidden::units) {
            Position known = Rules::knows(battle(), game_.position, viewer).position;
            game_.require_no_roll();
            return Format::edit(battle(), info(), known, change);
        }
        return game_.judge(change);
    }

    [[nodiscard]] Editable editable(Viewer viewer) const override {
        return Format::editable(battle(), info(), Rules::knows(battle(), game_.position, viewer));
    }

    bool follow(const StandingOrders& orders, Running running) override {
        if (!to_act() || game_.rolling) return false;
        const Side side = game_.side_to_act();
        const Actions offered = game_.actions();
        const Situation<Rules> situation(battle(), game_.position, side, offered);
        Rng rng = rng_for_bot(side);
        const auto action =
            answer_by_orders(situation, routines_raised(situation), orders, game_.scenario->bot("recruit"), rng);
        if (!action) return false;
        if (running == Running::waits && !Format::is_plot(game_.position, *action) && is_running(side)) return false;
        take(side, *action, true);
        return true;
    }

    [[nodiscard]] bool is_running(Side side) const override {
        if constexpr (requires { Format::is_running; })
            return to_act() && !game_.rolling && Format::is_running(battle(), game_.position, side);
        return false;
    }

    void resign(Side side) override {
        static_cast<void>(game_.side_to_act());
        Record record{side, resign_action};
        tell_result(resignation(info(), side, Rules::largest_margin(battle())), record);
        game_.journal.add(std::move(record));
        game_.resigned = side;
        game_.undo = {};
    }

    void undo(Side side) override {
        static_cast<void>(game_.side_to_act());
        if (!game_.can_undo(side)) {
            throw Refused(
                "There is nothing to take back: a roll, a draw, a sighting or an enemy action makes final all that "
                "came before it");
        }
        const std::size_t first = game_.journal.size() - game_.undo.actions;
        const std::size_t undone = std::max(first, game_.journal.last_choice(side));
        game_.position = game_.after_actions(game_.undo.from->position, first, undone);
        game_.plotted = false;
        game_.undo.actions = undone - first;
        if (game_.undo.actions == 0) game_.undo = {};
        while (game_.journal.size() > undone) game_.journal.remove_last();
    }

    void take_back(Side side) override {
        const State then = before_last_choice(side);
        const Position abandoned = std::exchange(game_.position, then.position);
        const bool begun = !game_.rolling || game_.rolling->attempt.number > 0;
        game_.turn_start = then.turn_start;
        game_.rolling = then.rolling;
        game_.undo = {};
        game_.journal.add({.side = side,
                           .action = take_back_action,
                           .log = {{take_back_entry(info(), side), Audience::everyone()}},
                           .takes_back = then.journal.size(),
                           .bookmark = Archiver::bookmark(game_, begun ? &abandoned : nullptr)});
    }

    [[nodiscard]] std::size_t take_back_point(Side side) const override {
        return before_last_choice(side).journal.size();
    }

    [[nodiscard]] Move suggest(std::string_view bot, double effort, const std::stop_token& stop) const override {
        const Bot<Rules>& player = game_.scenario->bot(bot);
        if (game_.rolling && to_act()) return {dice_action};
        const Memory before = game_.journal.memory(game_.side_to_act());
        Memory after = before;
        const Action action = choice_of(player, effort, stop, &after);
        return {Format::text_of(battle(), action), after == before ? nullptr : std::make_shared<const Memory>(after)};
    }

    [[nodiscard]] Offer hint(Side side, double effort, const std::stop_token& stop) const override {
        if (side != game_.side_to_act()) throw out_of_turn(info());
        game_.require_no_roll();
        const Bot<Rules>& adviser = game_.scenario->adviser();
        const Actions offered = game_.actions();
        const Situation<Rules> situation(battle(), game_.position, side, offered);
        Action action = choice_of(adviser, effort, stop, nullptr);
        if (adviser.second_look) action = adviser.second_look(situation, action);
        Offer offer = preview(side, Format::text_of(battle(), action));
        offer.details.add("reason", adviser.reason(situation, action));
        return offer;
    }

    [[nodiscard]] std::optional<JsonObject> decision_in_hand() const override {
        if (game_.rolling || !to_act()) return std::nullopt;
        return Archiver::written_decision(game_);
    }

    [[nodiscard]] Review review(double effort, const std::function<void(double)>& progress,
                                const std::stop_token& stop) const override {
        if (!result())
            throw Refused("A game is reviewed once it is over, since a review gives away both sides' secrets");
        return Reviewer<Format>(*game_.scenario, effort, progress, stop)
            .run(game_.journal.bookmarks().size(), [&](std::size_t stretch) { return course_from(stretch); });
    }

    [[nodiscard]] Offer preview(Side side, std::string_view text) const override {
        if (side != game_.side_to_act()) throw out_of_turn(info());
        if (game_.rolling)
            return dice_offer(dice_action_text(faces_in(text, game_.rolling->roll), game_.rolling->roll));
        const Action action = game_.checked(game_.position, side, side, text);
        return Format::preview(battle(), info(), Rules::knows(battle(), game_.position, viewer_for(side)), action);
    }

    [[nodiscard]] DecisionView decision(Viewer viewer) const override { return game_.decision(viewer); }
    [[nodiscard]] JsonObject board(Viewer viewer) const override {
        return game_.scenario->board(game_.position, viewer);
    }
    [[nodiscard]] JsonObject state() const override { return Archiver::written(game_); }

    [[nodiscard]] bool kept_from(Viewer viewer) const override {
        // With two actions to undo, the one before was this side's too, and neither drew on chance.
        return game_.plotted && game_.undo.actions > 1 && !sees_secrets_of(viewer, *game_.journal[records()].side);
    }

    [[nodiscard]] std::unique_ptr<Game> after(std::size_t actions) const override {
        return std::make_unique<GameOf>(state_after(actions));
    }

    void repeat(const Record& record) override {
        const Side side = record.side.value();
        if (record.action == resign_action) return resign(side);
        if (record.action == take_back_action) return take_back(side);
        if (record.action.starts_with(edit_prefix))
            return make_edit(side, record.action.substr(edit_prefix.size()), record.by_order);
        // Who enters the dice may have changed since.
        if (game_.rolling && to_act()) return enter_dice(side, record.action, record.by_order);
        take(side, game_.checked(game_.position, game_.side_to_act(), side, record.action), record.by_order,
             record.memory);
    }

    [[nodiscard]] std::unique_ptr<Game> with_terms(const Terms& other) const override {
        auto game = std::make_unique<GameOf>(*this);
        game->game_.terms = other;
        if (other.key.bytes != terms().key.bytes) game->game_.undo = {};
        return game;
    }

    [[nodiscard]] std::unique_ptr<Game> guess(Viewer viewer, std::uint64_t seed) const override {
        auto game = std::make_unique<GameOf>(*this);
        Rng rng(seed);
        game->game_.position = Rules::guess(battle(), Rules::knows(battle(), game_.position, viewer), rng);
        if (game_.undo.from)
            game->game_.undo.from =
                State::keep(Rules::guess(battle(), Rules::knows(battle(), game_.undo.from->position, viewer), rng));
        return game;
    }

    [[nodiscard]] std::optional<std::string> fault() const override {
        return game_.rolling && game_.rolling->attempt.number == 0 ? std::nullopt
                                                                   : Rules::fault(battle(), game_.position);
    }

private:
    [[nodiscard]] const typename Rules::Scenario& battle() const { return game_.battle(); }

    [[nodiscard]] Action choice_of(const Bot<Rules>& bot, double effort, const std::stop_token& stop,
                                   Memory* memory) const {
        const Side side = game_.side_to_act();
        Rng rng = rng_for_bot(side);
        return bot.choose({battle(), game_.position, side, game_.actions(), effort, stop, memory}, rng);
    }

    [[nodiscard]] Rng rng_for_bot(Side side) const {
        return BotSeeds(game_.terms.key).for_decision(side, game_.journal.actions_of(side));
    }

    void take(Side side, const Action& action, bool by_order, const std::shared_ptr<const Memory>& memory = {}) {
        carry_out(action,
                  {.side = side, .action = Format::text_of(battle(), action), .by_order = by_order, .memory = memory});
    }

    void make_edit(Side side, std::string_view text, bool by_order) {
        const Edit change = edit_from(info(), text);
        const std::string deed = game_.judge(change);
        carry_out(change, {.side = side,
                           .action = std::string(edit_prefix) + change.text,
                           .by_order = by_order,
                           .log = {{edit_entry(deed), Audience::everyone()}}});
    }

    void carry_out(typename Try::Deed deed, Record record) {
        const std::size_t number = game_.journal.size();
        Try attempt{game_.scenario.get(), std::move(deed), number, game_.terms.key_for(number), game_.counters};
        auto outcome = game_.terms.real_dice.used ? attempt.with(game_.position, {})
                                                  : attempt.with_own_dice(game_.position, &record.dice);
        enter(std::move(attempt), outcome, 0, std::move(record));
    }

    void enter_dice(Side side, std::string_view text, bool by_order) {
        const Roll& roll = game_.rolling->roll;
        std::vector<int> faces = faces_in(text, roll);
        Record record{side, dice_action_text(faces, roll), by_order};
        Chance chance(game_.terms.key_for(game_.journal.size()), game_.counters);
        while (std::cmp_less(faces.size(), roll.dice)) faces.push_back(chance.roll(roll.faces, roll.roller, roll.rule));
        Try attempt = game_.rolling->attempt;
        attempt.dice.insert(attempt.dice.end(), faces.begin(), faces.end());
        auto outcome = attempt.with(game_.position, attempt.dice);
        // Since the attempt began, a take-back may have moved them on.
        outcome.counters = {game_.counters.rolls + faces.size(),
                            std::max(game_.counters.draws, outcome.counters.draws)};
        record.dice = std::move(faces);
        enter(std::move(attempt), outcome, game_.rolling->told, std::move(record));
    }

    /// Makes an outcome, whole or not, part of the game. Its first `told` events are in the log already.
    void enter(Try attempt, const typename Try::Outcome& outcome, std::size_t told, Record record) {
        const Position& next = outcome.position;
        if (logged_)
            write_up(outcome, told, outcome.short_of ? attempt.for_names(game_.position, outcome) : next, record);
        const auto* action = std::get_if<Action>(&attempt.deed);
        const bool new_turn = attempt.number == 0 || Rules::turn(next) != Rules::turn(game_.position);
        const bool is_plot = action != nullptr && Format::is_plot(game_.position, *action);
        // A standing order that was undone would only be followed again, so a plot goes with the choice before it.
        const bool binding = new_turn || outcome.counters != game_.counters || outcome.short_of ||
                             (record.by_order && !is_plot) || action == nullptr;
        game_.plotted = !binding && outcome.events.empty() && is_plot;
        game_.rolling = game_.rolling_for(std::move(attempt), outcome);
        if (binding || game_.journal[game_.journal.size() - 1].side != record.side) game_.undo = {};
        if (!binding && !record.by_order && !game_.undo.from) game_.undo.from = State::keep(game_.position);
        if (game_.undo.from) ++game_.undo.actions;
        if (!game_.rolling) game_.position = next;
        if (!game_.rolling && new_turn) game_.turn_start = State::keep(next);
        game_.counters = outcome.counters;
        if (!game_.rolling && new_turn && logged_) record.bookmark = Archiver::bookmark(game_);
        game_.journal.add(std::move(record));
    }

    void tell_result(const Result& result, Record& record) const {
        record.log.push_back({result_entry(info(), result), Audience::everyone()});
    }

    void write_up(const typename Try::Outcome& outcome, std::size_t told, const Position& after, Record& record) const {
        for (std::size_t number = told; number < outcome.events.size(); ++number) {
            const auto& [event, audience] = outcome.events[number];
            record.log.push_back({Format::entry(battle(), info(), after, event), audience});
        }
        if (outcome.short_of) return;
        if (const auto result = game_.scenario->result(after, game_.terms.players)) tell_result(*result, record);
    }

    [[nodiscard]] State before_last_choice(Side side) const {
        if (!game_.terms.real_dice.used || game_.resigned) static_cast<void>(game_.side_to_act());
        const Journal& journal = game_.journal;
        const std::size_t choice = journal.last_choice(side);
        if (choice == 0) throw Refused("You have done nothing that could be taken back");
        State then = state_after(choice - 1);
        const auto next = std::ranges::lower_bound(journal.bookmarks(), choice);
        const bool in_gap = next != journal.bookmarks().end() && journal[*next].bookmark->after_gap;
        if (then.journal.size() > choice || (then.journal.size() < choice && in_gap))
            throw Refused("That was played before Vedette kept earlier positions, under a rule since corrected");
        return then;
    }

    [[nodiscard]] State state_after(std::size_t actions) const {
        if (actions >= game_.records()) return game_;
        const std::vector<std::size_t>& bookmarks = game_.journal.bookmarks();
        const auto next = std::ranges::upper_bound(bookmarks, actions);
        const bool kept = next != bookmarks.begin();
        GameOf from =
            kept ? GameOf(Archiver::bookmarked(game_, *std::prev(next))) : GameOf(game_.scenario, game_.terms);
        if (kept && from.records() == actions) return from.game_;
        if (auto then = replayed(from, actions, next == bookmarks.end() ? game_.records() : *next)) return *then;
        if (kept) return from.game_;
        return next == bookmarks.end() ? game_ : Archiver::bookmarked(game_, *next);
    }

    /// Plays on from an earlier state as far as `end`, where the position is known, and shows `watch` each state on the
    /// way. Only if it arrives there, which it says, can those be trusted.
    bool replays(const GameOf& from, std::size_t end, const std::function<void(const State&)>& watch) const {
        GameOf again(from.game_);
        again.logged_ = false;
        watch(again.game_);
        for (std::size_t number = again.records() + 1; number <= end; ++number) {
            const Record& record = game_.journal[number];
            if (record.action == take_back_action) {
                if (!record.bookmark) return false;
                break;
            }
            try {
                again.repeat(record);
            } catch (const Refused&) {
                return false;
            }
            if (again.game_.journal[number].dice != record.dice) return false;
            watch(again.game_);
        }
        const Position& reached = again.game_.position;
        return game_.journal[end].bookmark ? Archiver::leads_to(game_, reached, end)
                                           : Archiver::same(game_, reached, game_.position);
    }

    /// The state after `actions`, which lies between that one and `end`.
    [[nodiscard]] std::optional<State> replayed(const GameOf& from, std::size_t actions, std::size_t end) const {
        std::optional<State> then;
        const auto keep = [&](const State& state) {
            if (state.records() == actions) then = state;
        };
        if (!replays(from, end, keep)) return std::nullopt;
        then.value().journal = game_.journal.until(actions);
        return then;
    }

    /// What happened between one kept position and the next, less anything that was taken back. If today's rules do not
    /// lead there, it is only the first.
    [[nodiscard]] Course<Rules> course_from(std::size_t bookmark) const {
        const Journal& journal = game_.journal;
        const std::vector<std::size_t>& marks = journal.bookmarks();
        if (journal.struck(marks[bookmark])) return {};
        const GameOf from(Archiver::bookmarked(game_, marks[bookmark]));
        Course<Rules> course;
        Counters counters = from.game_.counters;
        const auto note = [&](const State& state) {
            const std::size_t number = state.records();
            if (course.empty())
                return course.push_back(
                    {state.position, number, journal[number].action != take_back_action && !state.result()});
            if (journal.struck(number)) return;
            const Record& record = journal[number];
            Moment<Rules>& last = course.back();
            // Real dice follow their action in records of their own.
            if (!is_dice_action(record.action) && !last.action && !record.action.starts_with(edit_prefix)) {
                last.action = Format::parse(battle(), record.action);
                last.chosen = !record.by_order;
                last.memory = state.journal.memory(*record.side);
            }
            if (state.rolling) return;
            last.rolled = std::exchange(counters, state.counters) != state.counters;
            course.push_back({state.position, number});
        };
        if (!replays(from, bookmark + 1 < marks.size() ? marks[bookmark + 1] : records(), note)) {
            course.resize(1);
            course[0].action.reset();
            course[0].before_gap = true;
        }
        return course;
    }

    State game_;
    /// False in a copy that is played only for its positions.
    bool logged_ = true;
};

/// Reads the rest of a scenario file, and finishes the reader.
template <RulesetFormat Format>
std::shared_ptr<const Scenario> open_as(Reader& reader, Resolved resolved) {
    auto battle = Format::read_scenario(reader.root(), resolved.info);
    reader.finish();
    resolved.warnings = reader.warnings();
    resolved.rules = Format::own_rules(battle);
    for (RuleLine& line : resolved.rules) line.ruleset = resolved.info.ruleset;
    return std::make_shared<const ScenarioOf<Format>>(std::move(resolved), std::move(battle));
}

}  // namespace vedette
