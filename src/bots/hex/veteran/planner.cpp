#include "bots/hex/veteran/planner.hpp"

#include <algorithm>
#include <deque>
#include <limits>
#include <map>
#include <unordered_map>
#include <unordered_set>

#include "bots/hex/moves.hpp"
#include "bots/hex/script.hpp"
#include "core/decisions.hpp"
#include "core/stopped.hpp"

namespace vedette::hex::veteran {
namespace {

/// In the evaluator's points. A wide search goes on from a step that loses so little, since it may prepare another.
constexpr double slack = 0.15;
/// Neither side gains by stepping into range first, so each step that its units hang back costs this much, times the
/// square of the turn's number. It is next to nothing in a battle of usual length, and ends any stand-off.
constexpr double impatience = 4e-5;
constexpr double untried = std::numeric_limits<double>::infinity();

constexpr Action nothing{Verb::done};

/// What one piece does: an order, a move, or both.
struct Deed {
    Action order = nothing;
    Action move = nothing;

    /// A hex's unit and its leader are told apart.
    [[nodiscard]] int piece() const {
        const bool rides = move.verb == Verb::ride || order.verb == Verb::order_leader;
        return (2 * static_cast<int>(order == nothing ? move.from : order.from)) + (rides ? 1 : 0);
    }
};

/// What each move of each piece added to the first plan that it was tried in.
using Gains = std::map<int, std::vector<Candidate<Action>>>;

/// A point from which orders are given.
struct Start {
    std::vector<Action> actions;
    Position position;
    Gains* gains;
};

struct Draft {
    const Start* start;
    std::vector<Deed> deeds;
    double value = 0;
    /// Of where the pieces end, and their orders.
    std::uint64_t hash = 0;
};

bool is_order(Action action) {
    return action.verb == Verb::order || action.verb == Verb::order_leader || action.verb == Verb::leave_square;
}

bool is_move(Action action) {
    return action.verb == Verb::move || action.verb == Verb::ride;
}

template <class... Kinds>
bool waits_for(const Position& position) {
    return !position.ending && decisions::is_one_of<Kinds...>(position.pending.back());
}

class Planner {
public:
    Planner(const Situation<Rules>& situation, const Judge& judge, const Width& width)
        : situation_(situation),
          scenario_(situation.scenario),
          judge_(judge),
          width_(width),
          side_(situation.side),
          forecaster_(situation.scenario, judge.network) {
        // The guess is there for the rules to play on. The network is shown none of it.
        Rng rng(0);
        now_ = Rules::guess(scenario_, situation.knowledge(), rng);
    }

    std::vector<TurnPlan> run() {
        if (waits_for<PlayCard>(now_) || situation_.offered.size() == 1) {
            for (const Action action : situation_.offered) begin_with(action);
        } else {
            start_from({}, now_);
            add_the_scripts();
        }
        if (waits_for<PlayCard>(now_) || situation_.offered.size() == 1) add_the_scripts(recruit::choose(situation_));
        rank_by(drafts_, &Draft::value);
        for (std::size_t rank = 0; rank < std::min(width_.polished, drafts_.size()); ++rank) polish(drafts_[rank]);
        for (const Draft& draft : drafts_) keep(plan_of(draft), draft.hash);
        rank_by(plans_, &TurnPlan::value);
        return std::move(plans_);
    }

    std::vector<TurnPlan> vary(const TurnPlan& plan) {
        const Start& start = add_start({}, now_);
        Draft whole{&start};
        for (const Action action : plan.actions) {
            if (is_order(action)) {
                whole.deeds.push_back({.order = action});
                continue;
            }
            if (!is_move(action)) return {};
            // Deeds go in the sequence of their moves.
            Deed deed{.move = action};
            const auto ordered = std::ranges::find_if(whole.deeds, [&](const Deed& other) {
                return other.move == nothing && other.order.verb != Verb::leave_square && other.piece() == deed.piece();
            });
            if (ordered != whole.deeds.end()) {
                deed.order = ordered->order;
                whole.deeds.erase(ordered);
            }
            whole.deeds.push_back(deed);
        }
        const auto own = valued(whole);
        if (!own) return {};
        std::vector<Draft> others;
        const Action next = plan.first_of(situation_.offered);
        // The moves that follow the last order are questioned in their turn.
        if (next == nothing && waits_for<GiveOrders>(now_)) return {};
        if (next != nothing)
            std::erase_if(whole.deeds, [&](const Deed& deed) { return deed.order == next || deed.move == next; });
        if (const auto without = valued(whole)) {
            others.push_back(*without);
            extend(*without, others);
        }
        rank_by(others, &Draft::value);
        keep(plan_of(*own), own->hash);
        add_the_scripts();
        for (const Draft& draft : others) keep(plan_of(draft), draft.hash);
        return std::move(plans_);
    }

private:
    /// Dice are imagined. Says whether any were rolled, or a card drawn.
    bool apply(Position& position, Action action, int roll = 0) {
        Chance chance = Chance::for_rollout(1, Rng(roll).next());
        const Counters before = chance.counters();
        Rules::apply(scenario_, position, action, chance, nullptr, offered_);
        return chance.counters() != before;
    }

    /// Takes the action, and lets the script settle whatever comes before the next order or move. Guerrillas are taken
    /// to do nothing. Says whether all that was sure to happen.
    bool advance(Position& position, Action action, int roll = 0) {
        bool sure = !apply(position, action, roll);
        while (!position.ending && position.turn.step < Step::battles && !is_planned(position)) {
            const bool ambush = waits_for<Ambush>(position);
            sure = sure && ambush;
            apply(position,
                  ambush ? nothing
                         : recruit::choose({scenario_, position, *Rules::to_act(scenario_, position), offered_}));
        }
        return sure;
    }

    void begin_with(Action action) {
        Position position = now_;
        if (advance(position, action) || action.verb != Verb::play)
            return start_from(action == nothing ? std::vector<Action>() : std::vector{action}, position);
        TurnPlan plan{.actions = {action}, .unfinished = true};
        const auto kept = std::exchange(drafts_, {});
        for (int roll = 0; roll < width_.rolls; ++roll) {
            position = now_;
            advance(position, action, roll);
            start_from({action}, position);
            plan.value += std::ranges::max(std::exchange(drafts_, {}), {}, &Draft::value).value / width_.rolls;
        }
        drafts_ = kept;
        plans_.push_back(plan);
    }

    const Start& add_start(const std::vector<Action>& actions, const Position& position) {
        // Cards that give plain orders share what has been learnt of the moves.
        const bool plain = position.turn.single_order || !scenario_.cards[position.turn.acts_as].has_effects;
        return starts_.emplace_back(Start{actions, position, &gains_[plain ? Card::none : position.turn.acts_as]});
    }

    void start_from(const std::vector<Action>& actions, const Position& position) {
        search(add_start(actions, position));
        if (!waits_for<GiveOrders>(position) || (!actions.empty() && actions.back().verb == Verb::single_order)) return;
        Actions ways;
        Rules::offer(scenario_, position, ways);
        for (const Action way : ways) {
            if (way.verb != Verb::section && way.verb != Verb::single_order) continue;
            Position next = position;
            advance(next, way);
            std::vector<Action> longer = actions;
            longer.push_back(way);
            start_from(longer, next);
        }
    }

    /// The script knows some things that no single step leads to, such as how to file over a bridge.
    void add_the_scripts(std::optional<Action> first = {}) {
        TurnPlan plan{.scripted = true};
        Position position = now_;
        Rules::offer(scenario_, position, offered_);
        do {
            const Action action =
                first ? *std::exchange(first, {}) : recruit::choose({scenario_, position, side_, offered_});
            if (action != nothing) plan.actions.push_back(action);
            if (!advance(position, action) && action.verb == Verb::play) return;
        } while (waits_for<GiveOrders, MovePieces>(position));
        const std::uint64_t hash = hash_of(position);
        plan.value = value_of(position, hash);
        keep(std::move(plan), hash);
    }

    void keep(TurnPlan plan, std::uint64_t hash) {
        if (kept_.insert(hash).second) plans_.push_back(std::move(plan));
    }

    static TurnPlan plan_of(const Draft& draft) {
        TurnPlan plan{draft.start->actions, draft.value};
        for (const auto part : {&Deed::order, &Deed::move}) {
            for (const Deed& deed : draft.deeds) {
                if (deed.*part != nothing) plan.actions.push_back(deed.*part);
            }
        }
        return plan;
    }

    [[nodiscard]] std::uint64_t hash_of(const Position& position) const {
        std::uint64_t hash = static_cast<std::uint64_t>(position.turn.played) + (position.turn.single_order ? 256 : 0);
        const auto mix = [&](auto number) { hash = Rng(hash + static_cast<std::uint64_t>(number)).next(); };
        for (const Side side : both_sides) {
            mix(position.banners[side]);
            for (const Hex hex : position.leader_hexes[side])
                mix((static_cast<int>(position.leader_in[hex]) * 128) + static_cast<int>(hex));
            for (const Hex hex : position.unit_hexes[side]) {
                const Unit& unit = position.units[position.unit_in[hex]];
                const int state = static_cast<int>(unit.turn.order) + (unit.square ? 4 : 0) +
                                  (8 * unit.turn.hexes_moved) + (64 * unit.blocks);
                mix((((state * 128) + static_cast<int>(position.unit_in[hex])) * 128) + static_cast<int>(hex));
            }
        }
        return hash;
    }

    double value_of(Position& position, std::uint64_t hash) {
        const auto [known, is_new] = values_.try_emplace(hash);
        if (!is_new) return known->second;
        const double value = judge_.model.sum(forecaster_(position, viewer_for(side_)).features());
        const int turn = position.turn.number;
        const int steps = position.ending ? 0 : forecaster_.inputs().steps_to_close[side_];
        return known->second = (side_ == Side::first ? value : -value) - (impatience * turn * turn * steps);
    }

    /// Gives the draft's orders. False if the rules would not allow one.
    bool give_orders(const Draft& draft, Position& position) {
        position = draft.start->position;
        Rules::offer(scenario_, position, offered_);
        for (const Deed& deed : draft.deeds) {
            if (deed.order == nothing) continue;
            if (!offered_.contains(deed.order)) return false;
            advance(position, deed.order);
        }
        return true;
    }

    /// Ends the orders, and makes the draft's moves. False if the rules would not allow one.
    bool make_moves(const Draft& draft, Position& position) {
        if (waits_for<GiveOrders>(position)) advance(position, nothing);
        for (const Deed& deed : draft.deeds) {
            if (deed.move == nothing) continue;
            if (!offered_.contains(deed.move)) return false;
            advance(position, deed.move);
        }
        return true;
    }

    /// The draft with one more deed, from the position that the rest of it leads to.
    Draft with(Draft draft, const Deed& deed, Position position) {
        if (deed.move != nothing) advance(position, deed.move);
        // A free order passes to the unit that its leader has joined only then.
        if (waits_for<MovePieces>(position) && has_free_orders_) advance(position, nothing);
        if (deed.order != nothing || deed.move != nothing) draft.deeds.push_back(deed);
        draft.hash = hash_of(position);
        draft.value = value_of(position, draft.hash);
        return draft;
    }

    /// The moves of one piece that are on offer: all of them, or the script's best.
    std::vector<Action> moves_of(int piece, Position& position) {
        std::vector<Action> moves;
        if (!waits_for<MovePieces>(position)) return moves;
        std::ranges::copy_if(offered_, std::back_inserter(moves),
                             [&](Action action) { return is_move(action) && Deed{.move = action}.piece() == piece; });
        if (moves.size() <= width_.moves) return moves;
        recruit::Context context(scenario_, position, side_,
                                 {{position.hands[Side::first].held.size(), position.hands[Side::second].held.size()}});
        recruit::Candidates priced = recruit::moves_from(context, moves[0].verb, moves[0].from);
        rank_by(priced, &Candidate<Action>::prior);
        moves.resize(std::min(width_.moves, priced.size()));
        for (std::size_t rank = 0; rank < moves.size(); ++rank) moves[rank] = priced[rank].action;
        return moves;
    }

    /// Tries one piece's best moves, and any that it has not been able to make before.
    void try_piece(const Draft& draft, const Deed& deed, Position position, std::vector<Draft>& drafts) {
        if (deed.order != nothing)
            advance(position, deed.order);
        else
            Rules::offer(scenario_, position, offered_);
        if (!make_moves(draft, position)) return;
        std::vector<Action> moves = moves_of(deed.piece(), position);
        if (deed.order != nothing && deed.order.verb != Verb::order_leader) moves.push_back(nothing);
        std::vector<Candidate<Action>>& gains = (*draft.start->gains)[deed.piece()];
        std::size_t again = 0;
        for (const Candidate<Action>& known : gains) {
            if (std::erase(moves, known.action) > 0 && again++ < width_.places)
                drafts.push_back(with(draft, {deed.order, known.action}, position));
        }
        for (const Action move : moves) {
            drafts.push_back(with(draft, {deed.order, move}, position));
            gains.push_back({move, drafts.back().value - draft.value});
        }
        rank_by(gains, &Candidate<Action>::prior);
    }

    /// Adds the drafts that have one more deed than this.
    void extend(const Draft& draft, std::vector<Draft>& drafts) {
        throw_if_stopped(situation_.stop);
        Position ordered;
        give_orders(draft, ordered);
        std::vector<Candidate<Deed>> open;
        for (const Action action : offered_) {
            if (is_order(action)) open.push_back({{.order = action}});
        }
        Position moved = ordered;
        make_moves(draft, moved);
        for (const Action action : offered_) {
            const Deed deed{.move = action};
            if (is_move(action) &&
                (open.empty() || open.back().action.order != nothing || open.back().action.piece() != deed.piece()))
                open.push_back({deed});
        }
        // The last move may have made room for a neighbour.
        const Hex left = draft.deeds.empty() ? Hex::off : draft.deeds.back().move.from;
        for (auto& [deed, promise, memos] : open) {
            const auto known = draft.start->gains->find(deed.piece());
            const bool freed = left != Hex::off && neighbours[left].has(static_cast<Hex>(deed.piece() / 2));
            if (known == draft.start->gains->end() || deed.order.verb == Verb::leave_square) {
                promise = untried;
            } else {
                promise = known->second.empty() ? -untried : known->second[0].prior;
                if (freed) promise = std::max(promise, 0.0) + slack;
            }
        }
        rank_by(open, &Candidate<Deed>::prior);
        std::size_t again = 0;
        for (const auto& [deed, promise, memos] : open) {
            if (promise == untried || again++ < width_.pieces) try_piece(draft, deed, ordered, drafts);
        }
    }

    std::optional<Draft> valued(const Draft& draft) {
        Position position;
        if (!give_orders(draft, position) || !make_moves(draft, position)) return std::nullopt;
        return with(draft, {}, position);
    }

    void search(const Start& start) {
        std::vector<Draft> beam{*valued({&start})};
        std::unordered_set<std::uint64_t> seen{beam[0].hash};
        std::vector<Draft> found = beam;
        while (!beam.empty()) {
            std::vector<Draft> next;
            for (const Draft& draft : beam) {
                std::vector<Draft> longer;
                extend(draft, longer);
                const double least = draft.value - (width_.beam > 1 ? slack : 0);
                for (Draft& each : longer) {
                    if (each.value > least && each.value != draft.value && seen.insert(each.hash).second)
                        next.push_back(std::move(each));
                }
            }
            rank_by(next, &Draft::value);
            beam.assign(next.begin(), next.begin() + std::min(next.size(), width_.beam));
            std::ranges::move(next, std::back_inserter(found));
        }
        rank_by(found, &Draft::value);
        std::move(found.begin(), found.begin() + std::min(found.size(), width_.beam + 1), std::back_inserter(drafts_));
    }

    /// Each deed was chosen without those after it. This takes each out in turn, and looks for a better one to go last.
    void polish(Draft& draft) {
        std::size_t place = 0;
        for (std::size_t left = draft.deeds.size(); left > 0; --left) {
            Draft fewer = draft;
            fewer.deeds.erase(fewer.deeds.begin() + place);
            std::vector<Draft> others{draft};
            if (const auto without = valued(fewer)) {
                others.push_back(*without);
                extend(*without, others);
            }
            const Draft& best = *std::ranges::max_element(others, {}, &Draft::value);
            if (best.value == draft.value) ++place;
            draft = best;
        }
    }

    const Situation<Rules>& situation_;
    const Scenario& scenario_;
    const Judge& judge_;
    Width width_;
    Side side_;
    bool has_free_orders_ = std::ranges::any_of(scenario_.leaders, &LeaderSetUp::free_order);
    Forecaster forecaster_;
    Position now_;
    /// In the position that was last played on.
    Actions offered_;
    std::map<Card, Gains> gains_;
    std::unordered_map<std::uint64_t, double> values_;
    std::deque<Start> starts_;
    std::vector<Draft> drafts_;
    std::vector<TurnPlan> plans_;
    std::unordered_set<std::uint64_t> kept_;
};

}  // namespace

std::vector<TurnPlan> plans_for(const Situation<Rules>& situation, const Judge& judge, const Width& width) {
    return Planner(situation, judge, width).run();
}

std::vector<TurnPlan> variants_of(const TurnPlan& plan, const Situation<Rules>& situation, const Judge& judge,
                                  const Width& width) {
    return Planner(situation, judge, width).vary(plan);
}

}  // namespace vedette::hex::veteran
