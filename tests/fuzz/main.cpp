// vedette_fuzz --target=NAME [--seeds=FOLDER] LIBFUZZER-ARGUMENT…, where libFuzzer ignores those with two hyphens.
#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <filesystem>

#include "formats/files.hpp"
#include "fuzz/targets.hpp"

namespace {

const vedette::fuzz::Target* chosen_target = nullptr;

std::string_view argument_after(std::string_view prefix, std::span<char*> arguments) {
    for (const std::string_view argument : arguments) {
        if (argument.starts_with(prefix)) return argument.substr(prefix.size());
    }
    return {};
}

}  // namespace

extern "C" {

std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t most);

int LLVMFuzzerInitialize(int* count, char*** words) {  // NOLINT(*-non-const-parameter)
    using namespace vedette::fuzz;
    const std::span arguments(*words, *count);
    for (const Target* target : {&scenario_target, &save_target, &action_target, &protocol_target, &vassal_target}) {
        if (target->name == argument_after("--target=", arguments)) chosen_target = target;
    }
    insist(chosen_target != nullptr, "give --target=scenario, save, action, protocol or vassal");
    if (const std::filesystem::path folder = argument_after("--seeds=", arguments); !folder.empty()) {
        int number = 0;
        for (const std::string& seed : chosen_target->seeds())
            vedette::replace_file(folder / fmt::format("seed-{}", ++number), seed);
    }
    return 0;
}

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    chosen_target->run({reinterpret_cast<const char*>(data), size});
    return 0;
}

std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t most, unsigned seed) {
    vedette::Rng rng(seed);
    if (rng.below(4) == 0) return LLVMFuzzerMutate(data, size, most);
    const std::string text = vedette::fuzz::mutated({data, data + size}, rng).substr(0, most);
    std::ranges::copy(text, data);
    return text.size();
}
}
