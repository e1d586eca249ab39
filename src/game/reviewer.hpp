#pragma once

#include <algorithm>
#include <memory>
#include <mutex>
#include <vector>

#include "core/words.hpp"
#include "game/review.hpp"
#include "game/scenario_of.hpp"

namespace vedette {

/// Makes one review. Every choice that the search would have made otherwise is played out a few times, and those that
/// seem costliest more and more, until a few are left. Nothing depends on the number of cores.
template <class Format>
class Reviewer {
    using Rules = typename Format::Rules;
    using Action = typename Rules::Action;

public:
    Reviewer(const ScenarioOf<Format>& scenario, double effort, std::function<void(double)> progress,
             std::stop_token stop)
        : scenario_(scenario),
          progress_(std::move(progress)),
          stop_(std::move(stop)),
          analyst_(scenario.analyst(
              effort, [&](double share) { tell(rehearsing * share); }, stop_)),
          begun_(told_) {}

    /// The game comes in so many stretches, of which only a few need be in memory at once.
    Review run(std::size_t stretches, const std::function<Course<Rules>(std::size_t)>& course_of) {
        std::vector<Stretch> all(stretches);
        each(stretches, 0, looking, [&](std::size_t index) {
            all[index] = look_over(course_of(index), analyst_->budget() / static_cast<double>(stretches));
        });
        Review review;
        std::vector<Suspect> suspects;
        for (Stretch& stretch : all) {
            std::ranges::copy(stretch.turns, std::back_inserter(review.turns));
            review.luck += stretch.luck;
            review.whole = review.whole && stretch.whole;
            std::ranges::move(stretch.suspects, std::back_inserter(suspects));
        }
        if (review.turns.empty() || review.turns[0].number > 1) review.whole = false;
        double done = looking;
        for (const std::size_t kept : kept_by_round) {
            keep_costliest(suspects, kept);
            const double next = done + ((1 - looking) / kept_by_round.size());
            const double budget = a_round * analyst_->budget() / static_cast<double>(suspects.size() + 1);
            each(suspects.size(), done, next, [&](std::size_t index) { look_again(suspects[index], budget); });
            done = next;
        }
        // The latest samples had no part in picking these out, so they alone say fairly what each cost.
        for (Suspect& suspect : suspects) suspect.cost = suspect.latest_cost;
        keep_costliest(suspects, suspects.size());
        for (const Suspect& suspect : suspects) {
            if (suspect.cost >= least_cost) add(mistake_of(suspect), review.mistakes);
        }
        tell(1);
        return review;
    }

private:
    // Shares of the time, for its progress.
    static constexpr double rehearsing = 0.4;
    static constexpr double looking = 0.6;
    // Shares of the budget.
    static constexpr double for_luck = 0.2;
    static constexpr double first_look = 0.25;
    static constexpr double a_round = 0.12;
    /// Of each side's choices.
    static constexpr std::array<std::size_t, 3> kept_by_round{20, 10, 5};
    static constexpr std::size_t kept_of_a_stretch = 4;
    static constexpr double most_samples = 200;
    static constexpr double least_cost = 0.0005;

    struct Suspect {
        /// It holds a position, which is too large to shuffle.
        std::unique_ptr<const Doubt<Rules>> doubt;
        std::uint64_t samples = 0;
        std::uint64_t work = 0;
        double cost = 0;
        double latest_cost = 0;
    };

    struct Stretch {
        std::vector<Review::Turn> turns;
        double luck = 0;
        bool whole = true;
        std::vector<Suspect> suspects;
    };

    void tell(double share) {
        const std::scoped_lock lock(mutex_);
        if (share <= told_) return;
        told_ = share;
        if (progress_) progress_(share);
    }

    /// Those jobs take the progress from one share to another, of what was left after any rehearsals.
    void each(std::size_t count, double from, double to, const std::function<void(std::size_t)>& job) {
        std::atomic<int> done = 0;
        for_each_in_parallel(count, [&](std::uint64_t index) {
            throw_if_stopped(stop_);
            job(index);
            tell(begun_ + ((1 - begun_) * (from + ((to - from) * ++done / static_cast<double>(count + 1)))));
        });
    }

    /// Takes as many more samples as that many actions allow, and one at least.
    void look_again(Suspect& suspect, double budget, double most = most_samples) const {
        const double affordable = suspect.samples == 0 ? 1 : budget * suspect.samples / suspect.work;
        const auto samples = static_cast<std::uint64_t>(std::clamp(affordable, 1.0, most));
        const Rollout more = analyst_->cost_of(*suspect.doubt, suspect.samples, samples, stop_);
        suspect.samples += samples;
        suspect.work += more.work;
        suspect.cost += (more.value - suspect.cost) * samples / suspect.samples;
        suspect.latest_cost = more.value;
    }

    /// The turn that it begins, and any that pass at its end with no decision for anybody.
    [[nodiscard]] std::vector<Review::Turn> turns_in(const Course<Rules>& course) const {
        std::vector<Review::Turn> turns;
        const int first = Rules::turn(course[0].position);
        const auto quiet = std::ranges::find_if(course, [&](const Moment<Rules>& moment) {
            return analyst_->is_quiet(moment.position) && Rules::turn(moment.position) == first;
        });
        if (course[0].begins_turn)
            turns.push_back({first, analyst_->chances((quiet == course.end() ? course[0] : *quiet).position)});
        const auto& last = course.back().position;
        const int next = Rules::turn(last) + (Rules::result(scenario_.battle, last) ? 1 : 0);
        for (int turn = first + 1; turn < next; ++turn) turns.push_back({turn, analyst_->chances(last)});
        return turns;
    }

    [[nodiscard]] Stretch look_over(const Course<Rules>& course, double budget) const {
        Stretch stretch;
        if (course.empty()) return stretch;
        stretch.turns = turns_in(course);
        stretch.whole = !course.back().before_gap;
        // The luck is out by about half the result, over the root of this.
        const double replays = std::clamp(for_luck * budget / static_cast<double>(course.size()), 8.0, most_samples);
        stretch.luck = analyst_->luck_in(course, static_cast<int>(replays), stop_);

        for (const Moment<Rules>& moment : course) {
            if (auto doubt = analyst_->doubt_of(moment, stop_))
                stretch.suspects.push_back({std::make_unique<const Doubt<Rules>>(std::move(*doubt))});
        }
        constexpr double most_at_first = 24;
        for (Suspect& suspect : stretch.suspects) {
            look_again(suspect, 0);
            const double left = (first_look * budget / static_cast<double>(stretch.suspects.size())) -
                                static_cast<double>(suspect.work);
            if (left >= static_cast<double>(suspect.work)) look_again(suspect, left, most_at_first);
        }
        keep_costliest(stretch.suspects, kept_of_a_stretch);
        return stretch;
    }

    /// So many of each side's, costliest first.
    static void keep_costliest(std::vector<Suspect>& suspects, std::size_t count) {
        rank_by(suspects, &Suspect::cost);
        PerSide<std::size_t> kept;
        std::erase_if(suspects, [&](const Suspect& suspect) { return ++kept[suspect.doubt->side] > count; });
    }

    /// To miss one good move at several steps of a turn is one mistake.
    static void add(Mistake mistake, std::vector<Mistake>& costlier) {
        const bool again = std::ranges::any_of(costlier, [&](const Mistake& other) {
            return other.side == mistake.side && other.turn == mistake.turn &&
                   other.better.action == mistake.better.action;
        });
        if (!again && std::cmp_less(std::ranges::count(costlier, mistake.side, &Mistake::side), Review::mistakes_shown))
            costlier.push_back(std::move(mistake));
    }

    /// Two lines often begin differently only in their sequence, so the better action is one that is new: if
    /// there is a choice, that which reads most like the one played, since it is then about the same piece.
    [[nodiscard]] Mistake mistake_of(const Suspect& suspect) const {
        constexpr std::size_t longest_line = 8;
        const Doubt<Rules>& doubt = *suspect.doubt;
        const auto& battle = scenario_.battle;
        const auto& position = doubt.moment.position;
        const auto offer = [&](const typename Rules::Position& at, const Action& action) {
            return Format::preview(battle, scenario_.info(), Rules::knows(battle, at, viewer_for(doubt.side)), action);
        };
        Course<Rules> line = analyst_->line_of(doubt, doubt.better);
        const Course<Rules> played = analyst_->line_of(doubt, doubt.played);
        const auto in_both = [&](const Moment<Rules>& step) {
            return std::ranges::count(played, step.action, &Moment<Rules>::action) > 0;
        };
        const std::vector<std::string> words = words_of(Format::text_of(battle, doubt.played.action));
        Best<Action> nearest{doubt.better.action};
        for (const Moment<Rules>& step : line) {
            const std::vector<std::string> its = words_of(Format::text_of(battle, *step.action));
            const auto alike = std::ranges::mismatch(words, its).in1 - words.begin();
            const bool same_decision = step.position.pending.back().index() == position.pending.back().index();
            if ((same_decision || alike > 0) && !in_both(step) && !Rules::refusal(battle, position, *step.action))
                nearest.consider(*step.action, static_cast<float>(alike));
        }
        const Action better = nearest.choice;
        Mistake mistake{.side = doubt.side,
                        .turn = Rules::turn(position),
                        .after = doubt.moment.number,
                        .played = offer(position, doubt.played.action),
                        .better = offer(position, better),
                        .objection = analyst_->objection_to(doubt),
                        .reason = analyst_->reason_for(doubt, better),
                        .cost = suspect.cost};
        for (const Moment<Rules>& step : line) {
            if (step.action != better && !in_both(step) && mistake.then.size() < longest_line)
                mistake.then.push_back(offer(step.position, *step.action));
        }
        return mistake;
    }

    const ScenarioOf<Format>& scenario_;
    std::function<void(double)> progress_;
    std::stop_token stop_;
    std::mutex mutex_;
    double told_ = 0;
    std::shared_ptr<const Analyst<Rules>> analyst_;
    /// The progress once it had its analyst.
    double begun_;
};

}  // namespace vedette
