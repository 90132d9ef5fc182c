#include "platform/platform.hpp"

#include <csignal>
#include <cstdlib>
#include <iostream>
#include <pwd.h>
#include <unistd.h>

namespace twentyfour::platform {

std::filesystem::path program_file() {
    return std::filesystem::read_symlink("/proc/self/exe");
}

std::filesystem::path user_data_folder() {
    // The XDG specification says to ignore a relative path.
    if (const char* data_home = std::getenv("XDG_DATA_HOME"); data_home != nullptr && *data_home == '/') {
        return data_home;
    }
    const char* home = std::getenv("HOME");
    if (home == nullptr || *home == '\0') {
        const passwd* user = getpwuid(getuid());
        if (user == nullptr) {
            return ".";
        }
        home = user->pw_dir;
    }
    return std::filesystem::path(home) / ".local" / "share";
}

std::string desktop_locale() {
    return {};
}

std::tm local_time(std::time_t moment) {
    std::tm local{};
    localtime_r(&moment, &local);
    return local;
}

std::vector<std::string> arguments(std::span<char* const> received) {
    return {received.begin() + (received.empty() ? 0 : 1), received.end()};
}

void prepare_streams() {
    std::ios::sync_with_stdio(false);
    // Past a limit on the size of files, a write should fail as on a full disk, and not end the game.
    std::signal(SIGXFSZ, SIG_IGN);
}

void show_error(const std::string& line) {
    std::cerr << line << '\n';
}

} // namespace twentyfour::platform
