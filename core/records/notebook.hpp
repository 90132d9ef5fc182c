#pragma once

#include "records/worker.hpp"

#include <filesystem>
#include <map>
#include <optional>
#include <string>

namespace twentyfour {

/// What the game remembers of duels from one run to the next: addresses, tokens and the last ladder that it saw.
/// Notes that cannot be read or written are done without, and then last for this run only.
class Notebook {
public:
    /// Reads the notes, without making a file. `worker` writes them, and must outlive the notebook.
    Notebook(const std::filesystem::path& data_folder, Worker& worker);

    [[nodiscard]] std::optional<std::string> read(const std::string& subject) const;
    void write(const std::string& subject, const std::string& text);

private:
    std::filesystem::path file_;
    Worker& worker_;
    std::map<std::string, std::string> notes_;
};

} // namespace twentyfour
