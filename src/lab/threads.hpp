#pragma once

#include <cstdint>
#include <functional>

namespace vedette::lab {

inline constexpr int max_threads = 1024;

/// Calls `job`, and lets what it does in parallel use that many threads, or every core for 0.
void on_threads(int threads, const std::function<void()>& job);

/// Calls `job` with each number from 0 to count - 1, in any order, on that many threads, or on every core for 0.
/// If a job throws, the rest are cancelled and the exception is passed on.
void for_each_in_parallel(std::uint64_t count, int threads, const std::function<void(std::uint64_t)>& job);

}  // namespace vedette::lab
