#pragma once

#include <sqlite3.h>

#include <csignal>
#include <functional>
#include <stdexcept>
#include <sys/wait.h>
#include <unistd.h>

namespace twentyfour::testing {

/// Runs `action` in a child process, which gets SIGKILL as SQLite is about to make its `step`-th change to a file,
/// counting from 1. False if the action ended first. No other thread may be running.
inline bool is_killed_at_write(int step, const std::function<void()>& action) {
    static int steps_left = 0;
    static constexpr auto count_down = [] {
        if (--steps_left == 0) {
            std::raise(SIGKILL);
        }
    };
    const pid_t child = fork();
    if (child == 0) {
        steps_left = step;
        const auto watch = [](const char* name, auto* call) {
            sqlite3_vfs* files = sqlite3_vfs_find(nullptr);
            if (files->xGetSystemCall(files, name) != nullptr) {
                files->xSetSystemCall(files, name, reinterpret_cast<sqlite3_syscall_ptr>(call));
            }
        };
        // Which of the three writes SQLite uses depends on how it was built.
        const auto write_at = +[](int file, const void* bytes, size_t size, off_t place) {
            count_down();
            return pwrite(file, bytes, size, place);
        };
        watch("pwrite", write_at);
        watch("pwrite64", write_at);
        watch(
            "write", +[](int file, const void* bytes, size_t size) {
                count_down();
                return write(file, bytes, size);
            });
        watch(
            "ftruncate", +[](int file, off_t size) {
                count_down();
                return ftruncate(file, size);
            });
        watch(
            "unlink", +[](const char* file) {
                count_down();
                return unlink(file);
            });
        try {
            action();
        } catch (...) {
            _exit(1);
        }
        _exit(0);
    }
    int status = 0;
    if (child < 0 || waitpid(child, &status, 0) != child || (status != 0 && WTERMSIG(status) != SIGKILL)) {
        throw std::runtime_error("the child process failed");
    }
    return status != 0;
}

} // namespace twentyfour::testing
