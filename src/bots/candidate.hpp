#pragma once

namespace vedette {

/// An action that a script thinks worth a search.
template <class Action>
struct Candidate {
    Action action;
    /// What the script expects of it, in the evaluation's points. Only differences between candidates count.
    double prior = 0;
};

}  // namespace vedette
