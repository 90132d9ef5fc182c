#include "terminal/command_line.hpp"
#include "terminal/scores.hpp"

#include "support/catch.hpp"
#include "support/release_1.hpp"
#include "support/sample_games.hpp"
#include "support/scratch_folder.hpp"

#include <sstream>

using namespace twentyfour;
using namespace twentyfour::testing;

TEST_CASE("From release 1's records, scores prints what release 1 printed") {
    const ScratchFolder data;
    copy_release_1_data(data.path());
    const Messages messages(assets(), Language::English);
    const std::vector<std::pair<std::string, std::string>> views{
        {"--view", "history"}, {"--view", "career"}, {"--view", "best"}, {"--mode", "sprint"}, {"--mode", "daily"}};
    for (const auto& [option, name] : views) {
        const std::vector<std::string> arguments{"scores", "--json", option, name};
        const auto options =
            std::get<terminal::ScoresOptions>(terminal::parse_command_line(arguments, data.path(), messages));
        std::ostringstream output;
        std::ostringstream errors;
        CHECK(terminal::run_scores(options, messages, sample_date, output, errors) == 0);
        std::string expected = read_file(release_1_file("scores-" + name + ".json"));
        // Each game has the standard puzzle's fields at its end.
        constexpr std::string_view added = R"(,"cards":4,"target":24,"signs":"+-*/","whole":false,"level":null)";
        for (std::size_t end = 0; name != "career" && (end = expected.find('}', end)) != std::string::npos;) {
            expected.insert(end, added);
            end += added.size() + 1;
        }
        CHECK(output.str() == expected);
        CHECK(errors.str().empty());
    }
}
