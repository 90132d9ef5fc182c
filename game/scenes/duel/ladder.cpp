#include "scenes/duel/ladder.hpp"

#include "records/records.hpp"
#include "table/podium.hpp"
#include "ui/basics.hpp"
#include "words/records_wording.hpp"

namespace twentyfour {

std::string name_from_server(const Context& context, const std::string& name) {
    return name.empty() ? display_name(Nickname(), context.messages()) : name;
}

void add_ladder(Page& page, const Context& context, ScrollPosition& position, const Rect& area,
                const duel::Ladder& ladder, Seconds age) {
    if (ladder.rungs.empty()) {
        add_empty_state(page, area, "globe", context.say("ladder.empty"));
        return;
    }
    std::vector<Hero> heroes;
    for (const duel::Rung& rung : ladder.rungs) {
        // The podium is indexed by rank, so a server's word is taken only for the rung below the top.
        const int rank = heroes.size() < duel::ladder_top ? static_cast<int>(heroes.size()) + 1 : rung.rank;
        heroes.push_back({rank, name_from_server(context, rung.name),
                          context.say("ladder.record", {{"wins", rung.wins}, {"losses", rung.losses}}), rung.rating,
                          rung.you});
    }
    add_podium(page, context, position, area, heroes, age);
}

void remember_ladder(Context& context, const std::string& server, const duel::Ladder& ladder) {
    if (!ladder.rungs.empty()) {
        context.records().save_note("ladder server", server);
        context.records().save_note("ladder", to_line(ladder));
    }
}

} // namespace twentyfour
