#include "common/platform.hpp"

#include <cstdlib>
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

} // namespace twentyfour::platform
