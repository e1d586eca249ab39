#include "support/process.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <stdexcept>
#include <utility>

namespace vedette::test {
namespace {

std::vector<char*> null_terminated(std::vector<std::string>& words) {
    std::vector<char*> pointers(words.size() + 1);
    for (std::size_t index = 0; index < words.size(); ++index) pointers[index] = words[index].data();
    return pointers;
}

}  // namespace

Program::Program(std::vector<std::string> arguments, const std::string& input, std::vector<std::string> environment) {
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0) throw std::runtime_error("cannot make a pipe");
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_addchdir_np(&files, folder_.path().c_str());
    posix_spawn_file_actions_addopen(&files, STDIN_FILENO, folder_.write("input", input).c_str(), O_RDONLY, 0);
    posix_spawn_file_actions_adddup2(&files, ends[1], STDOUT_FILENO);
    posix_spawn_file_actions_addopen(&files, STDERR_FILENO, folder_.write("errors", "").c_str(), O_WRONLY, 0);

    arguments.insert(arguments.begin(), VEDETTE_PROGRAM);
    environment.push_back("HOME=" + folder_.path().string());
    const int error = posix_spawn(&id_, arguments[0].c_str(), &files, nullptr, null_terminated(arguments).data(),
                                  null_terminated(environment).data());
    posix_spawn_file_actions_destroy(&files);
    close(ends[1]);
    if (error != 0) throw std::runtime_error("cannot start " + arguments[0]);
    out_ = fdopen(ends[0], "r");
}

Program::~Program() {
    if (id_ != 0) {
        signal(SIGKILL);
        waitpid(id_, nullptr, 0);
    }
    std::fclose(out_);
}

std::string Program::read_line() {
    std::string line;
    while (!line.ends_with('\n')) {
        const int byte = std::fgetc(out_);
        if (byte == EOF) break;
        line += static_cast<char>(byte);
    }
    return line;
}

void Program::signal(int number) const {
    if (id_ != 0) kill(id_, number);
}

Finished Program::wait() {
    Finished finished;
    for (std::string line = read_line(); !line.empty(); line = read_line()) finished.out += line;
    int status = 0;
    waitpid(std::exchange(id_, 0), &status, 0);
    finished.status = WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
    finished.errors = folder_.read("errors");
    return finished;
}

Finished run_vedette(std::vector<std::string> arguments, const std::string& input) {
    return Program(std::move(arguments), input).wait();
}

}  // namespace vedette::test
