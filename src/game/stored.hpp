#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

#include "formats/json.hpp"

namespace vedette {

/// One value of a save. Each getter throws BadFile, naming the value, if it is absent or of another kind.
class Stored {
public:
    Stored(const Json& json, std::string_view name) : json_(&json), name_(name) {}

    [[nodiscard]] Stored operator[](const char* key) const;
    [[nodiscard]] bool has(const char* key) const;
    [[nodiscard]] bool is_null() const;

    [[nodiscard]] const Json& table() const;
    [[nodiscard]] const Json& list() const;
    [[nodiscard]] const std::string& text() const;
    [[nodiscard]] bool flag() const;
    [[nodiscard]] double number() const;
    /// A whole number from 0 to `most`.
    [[nodiscard]] std::uint64_t count(std::int64_t most) const;

private:
    [[nodiscard]] const Json& provided(bool sound, std::string_view kind) const;

    const Json* json_;
    std::string_view name_;
};

/// The same for a part of a save that is kept as text, which it reads and holds.
class StoredText : public Stored {
public:
    StoredText(std::string_view text, std::string_view name);

private:
    StoredText(std::shared_ptr<const Json> read, std::string_view name) : Stored(*read, name), read_(std::move(read)) {}

    std::shared_ptr<const Json> read_;
};

}  // namespace vedette
