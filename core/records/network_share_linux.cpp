#include "records/network_share.hpp"

#include <linux/magic.h>
#include <sys/vfs.h>

#include <algorithm>
#include <array>
#include <cstdint>

namespace twentyfour {

bool is_network_share(const std::filesystem::path& folder) {
    // FUSE is how sshfs, GVfs and most cloud drives are mounted. A local disk behind it loses only a little speed.
    constexpr std::array<std::uint32_t, 9> shared{NFS_SUPER_MAGIC,  SMB_SUPER_MAGIC, CIFS_SUPER_MAGIC,
                                                  SMB2_SUPER_MAGIC, AFS_SUPER_MAGIC, AFS_FS_MAGIC,
                                                  CEPH_SUPER_MAGIC, V9FS_MAGIC,      FUSE_SUPER_MAGIC};
    struct statfs volume {};
    return statfs(folder.c_str(), &volume) == 0 &&
           std::ranges::count(shared, static_cast<std::uint32_t>(volume.f_type)) > 0;
}

} // namespace twentyfour
