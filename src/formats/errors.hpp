#pragma once

#include <compare>
#include <stdexcept>
#include <string>
#include <vector>

namespace vedette {

/// A fault or a warning about a file. They sort by file and line, which is the order in which an author mends them.
struct Remark {
    /// Empty if the message stands alone.
    std::string file;
    /// 0 where the source has no lines.
    int line = 0;
    std::string message;

    /// `FILE:LINE: message`.
    [[nodiscard]] std::string text() const;
    auto operator<=>(const Remark&) const = default;
};

std::vector<std::string> texts_of(const std::vector<Remark>& remarks);

/// A file that cannot be used. The message has a line for each fault.
struct BadFile : std::runtime_error {
    explicit BadFile(std::vector<Remark> all);
    explicit BadFile(const Remark& fault) : BadFile(std::vector{fault}) {}
    explicit BadFile(const std::string& message) : BadFile(Remark{.message = message}) {}

    std::vector<Remark> faults;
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
