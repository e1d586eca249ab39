#pragma once

#include <cstdint>
#include <functional>

/// The one way to share a computation among cores. If a job throws, the rest are cancelled and the exception is passed
/// on. Only parallel.cpp knows how it is done.
namespace vedette {

inline constexpr int max_threads = 1024;

/// Calls `job` with each number from 0 to count - 1, in any order. It and what it does in parallel have that many
/// threads, or every core for 0; without `threads`, they have those of the caller.
void for_each_in_parallel(std::uint64_t count, const std::function<void(std::uint64_t)>& job);
void for_each_in_parallel(std::uint64_t count, int threads, const std::function<void(std::uint64_t)>& job);

/// Calls `job` with each number from `first` for as long as it is `wanted`, and then what it returns. Those are called
/// one at a time and in order, and the jobs run only a little ahead of them.
void stream_in_parallel(std::uint64_t first, int threads, const std::function<bool(std::uint64_t)>& wanted,
                        const std::function<std::function<void()>(std::uint64_t)>& job);

}  // namespace vedette
