#pragma once

#include <stdexcept>

namespace vedette {

/// A file that cannot be used. For a scenario the message is one `FILE:LINE: cause` line per fault.
struct BadFile : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// A name that does not exist, such as an option, a side or a bot. The message lists those that do.
struct BadName : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// An action or undo that the rules forbid. The message names the rule. Nothing has changed.
struct Refused : std::runtime_error {
    using std::runtime_error::runtime_error;
};

}  // namespace vedette
