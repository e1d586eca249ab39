#pragma once

#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <utility>

#include "game/attempt.hpp"
#include "game/journal.hpp"
#include "game/scenario_of.hpp"

namespace vedette {

/// Where a game stands, and what may be done there. GameOf changes it, and StateArchive stores it.
template <class Format>
struct GameState {
    using Rules = typename Format::Rules;
    using Position = typename Rules::Position;
    using Action = typename Rules::Action;
    using Actions = typename Rules::Actions;
    using Try = Attempt<Format>;

    /// An earlier position, which is stored again with every action and so is written out only once.
    struct Kept {
        explicit Kept(const Position& earlier) : position(earlier) {}

        Position position;
        mutable std::once_flag written;
        mutable JsonObject json;
    };
    /// The last actions, all by one side, that may still be undone, and the position before them.
    struct Undo {
        std::shared_ptr<const Kept> from;
        std::size_t actions = 0;
    };
    /// An attempt that waits for real dice. It is binding, and its first `told` events are in the log.
    struct Rolling {
        Try attempt;
        Roll roll;
        std::size_t told;
    };

    std::shared_ptr<const ScenarioOf<Format>> scenario;
    Terms terms;
    Counters counters;
    Position position{};
    std::shared_ptr<const Kept> turn_start;
    Undo undo;
    std::shared_ptr<const Rolling> rolling;
    /// The last action changed only what its own side can see.
    bool plotted = false;
    Journal journal;
    std::optional<Side> resigned;

    static std::shared_ptr<const Kept> keep(const Position& earlier) { return std::make_shared<const Kept>(earlier); }

    [[nodiscard]] const ScenarioInfo& info() const { return scenario->info(); }
    [[nodiscard]] std::size_t records() const { return journal.size() - 1; }

    [[nodiscard]] std::optional<Side> to_act() const {
        if (result()) return std::nullopt;
        return rolling ? terms.real_dice.thrower.value_or(rolling->roll.roller) : Rules::to_act(battle(), position);
    }

    [[nodiscard]] std::optional<Result> result() const {
        if (resigned) return resignation(info(), *resigned, Rules::largest_margin(battle()));
        return scenario->result(position, terms.players);
    }

    [[nodiscard]] const typename Rules::Scenario& battle() const { return scenario->battle; }

    [[nodiscard]] Side side_to_act() const {
        if (const auto side = to_act()) return *side;
        throw Refused("The game is over");
    }

    [[nodiscard]] Actions actions() const {
        Actions offered;
        Rules::offer(battle(), position, offered);
        return offered;
    }

    [[nodiscard]] bool can_undo(Side side) const {
        return undo.actions > 0 && journal[journal.size() - 1].side == side && !result();
    }

    [[nodiscard]] DecisionView decision(Viewer viewer) const {
        const std::optional<Side> side = side_of(viewer);
        DecisionView view;
        if (const auto ended = result()) {
            view.prompt = result_sentence(info(), *ended);
        } else if (rolling) {
            view = roll_view(info(), rolling->roll, side_to_act(), viewer);
        } else {
            const auto knowledge = Rules::knows(battle(), position, viewer);
            view.prompt = Format::prompt(battle(), info(), knowledge);
            for (const Action& action : side == to_act() ? actions() : Actions())
                view.offers.push_back(Format::offer(battle(), info(), knowledge, action));
            if constexpr (requires { Format::shortcuts; }) {
                if (side == to_act()) view.shortcuts = Format::shortcuts(battle(), info(), knowledge);
            }
        }
        view.open_ended = Format::open_ended;
        for (std::size_t back = side && can_undo(*side) ? undo.actions : 0; back > 0; --back)
            view.undoable += journal[journal.size() - back].by_order ? 0 : 1;
        return view;
    }

    void require_no_roll() const {
        static_cast<void>(side_to_act());
        if (rolling) throw Refused("The game is waiting for a roll");
    }

    [[nodiscard]] Action checked(const Position& at, std::optional<Side> due, std::optional<Side> side,
                                 std::string_view text) const {
        if (!side || side != due) throw out_of_turn(info());
        const auto action = Format::parse(battle(), text);
        if (!action) throw not_an_action(info());
        if (const Refusal refusal = Rules::refusal(battle(), at, *action)) throw refused(refusal);
        return *action;
    }

    /// Tries an edit on a copy, and gives its words.
    [[nodiscard]] std::string judge(const Edit& change) const {
        require_no_roll();
        Position edited = position;
        std::string deed = Format::edit(battle(), info(), edited, change);
        Chance chance(Key{});
        settle_after_edit(battle(), edited, chance, nullptr);
        if (const auto fault = Rules::fault(battle(), edited))
            throw Refused("That would leave an impossible position: " + *fault);
        return deed;
    }

    [[nodiscard]] std::shared_ptr<const Rolling> rolling_for(Try attempt, const typename Try::Outcome& outcome) const {
        if (!outcome.short_of) return nullptr;
        Roll roll = attempt.next_roll(position, outcome, *outcome.short_of);
        return std::make_shared<const Rolling>(Rolling{std::move(attempt), std::move(roll), outcome.events.size()});
    }

    /// Plays again the actions from `first` to just before `end`. Throws Refused if they are not ones to be undone.
    [[nodiscard]] Position after_actions(Position at, std::size_t first, std::size_t end) const {
        Chance chance(terms.key, counters);
        for (std::size_t number = first; number < end; ++number) {
            Actions offered;
            const Record& record = journal[number];
            const Action action = checked(at, Rules::to_act(battle(), at), record.side, record.action);
            Rules::apply(battle(), at, action, chance, nullptr, offered);
        }
        if (chance.counters() != counters) throw Refused("A roll or a draw has made that final");
        return at;
    }
};

}  // namespace vedette
