#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "formats/json.hpp"
#include "support/process.hpp"

namespace vedette::test {

using testing::HasSubstr;
using Words = std::vector<std::string>;

/// Runs a command that must succeed, with --json.
inline Json json_from(Words arguments, const std::string& input = "") {
    arguments.emplace_back("--json");
    const Finished finished = run_vedette(arguments, input);
    EXPECT_EQ(finished.status, 0) << finished.errors;
    return Json::parse(finished.out);
}

}  // namespace vedette::test
