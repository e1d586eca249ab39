#pragma once

#include "formats/read/goals/vocabulary.hpp"

namespace vedette::goals {

/// Reads the counts and conditions of one goal or trigger, as one side's.
class ConditionReader {
public:
    /// `own` is the side for which it is read, if any. `shared` says that it is read for the other too, and so need
    /// not name a piece of this one's.
    ConditionReader(const Vocabulary& vocabulary, const Victory& victory, std::optional<Side> own, bool shared);

    /// Its `if` and its `unless`.
    [[nodiscard]] Condition conditions_of(const Field& field) const;
    [[nodiscard]] Count count(const Field& field) const;
    /// Leaders are left out, unless `with_leaders` or the words name nothing else.
    [[nodiscard]] Pieces pieces(const Field& field, bool with_leaders = false) const;
    /// Narrows a count of pieces by the table's `in`, `within`, `on`, `ahead-of` and `whole`.
    void narrow(const Field& field, Count& count) const;
    /// A side's name, `own` or `enemy`. It is `own` if the field is absent.
    [[nodiscard]] Side side(const Field& field) const;
    [[nodiscard]] std::optional<std::size_t> counter(const Field& field) const;

private:
    [[nodiscard]] Places places(const Field& field) const;
    [[nodiscard]] Condition all_of(const Field& field, Condition::Kind kind, int depth) const;
    [[nodiscard]] Condition condition(const Field& field, int depth) const;
    [[nodiscard]] Condition test(const Field& field) const;
    [[nodiscard]] Count enemys(const Field& field, const Count& count) const;

    const Vocabulary& vocabulary_;
    const Victory& victory_;
    std::optional<Side> own_;
    bool shared_;
    Dictionary words_;
};

/// Which one of those keys the table has. Nothing, after a fault, unless it has just one.
std::optional<std::size_t> one_key_of(const Field& table, const std::vector<std::string>& keys,
                                      std::string_view example);

}  // namespace vedette::goals
