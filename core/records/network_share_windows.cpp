#include "records/network_share.hpp"

#include <windows.h>

#include <array>

namespace twentyfour {

bool is_network_share(const std::filesystem::path& folder) {
    std::array<wchar_t, MAX_PATH + 1> volume{};
    return GetVolumePathNameW(folder.c_str(), volume.data(), MAX_PATH + 1) != 0 &&
           GetDriveTypeW(volume.data()) == DRIVE_REMOTE;
}

} // namespace twentyfour
