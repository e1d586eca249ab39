#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "companion/companion.hpp"
#include "formats/errors.hpp"
#include "game/catalogue.hpp"
#include "support/reading.hpp"

namespace vedette::test {

using companion::Keys;
using testing::HasSubstr;

/// A scenario to ask questions of.
class Desk {
public:
    explicit Desk(const std::string& id, const Options& options = {}) : scenario(open_scenario(id, options)) {}

    Json operator()(const std::string& question, const Keys& keys = {}, std::uint64_t seed = 1) const {
        return parsed(companion::ask(*scenario, question, keys, seed));
    }

    [[nodiscard]] std::string refusal(const std::string& question, const Keys& keys) const {
        try {
            (*this)(question, keys);
        } catch (const BadName& error) {
            return error.what();
        }
        return "it was answered";
    }

    std::shared_ptr<const Scenario> scenario;
};

inline Keys with(Keys keys, const Keys& more) {
    for (const auto& [name, value] : more) keys[name] = value;
    return keys;
}

/// All that an answer says in words.
inline std::string said(const Json& answer) {
    return answer.dump();
}

}  // namespace vedette::test
