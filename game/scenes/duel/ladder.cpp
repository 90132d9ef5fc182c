#include "scenes/duel/ladder.hpp"

#include "common/records_wording.hpp"
#include "scenes/waiting.hpp"
#include "widgets/basics.hpp"
#include "widgets/podium.hpp"

namespace twentyfour {
namespace {

struct RememberedLadder {
    std::string server;
    duel::Ladder ladder;
};

RememberedLadder remembered_ladder(const Store& store) {
    Notes notes = store.notes();
    const auto read = duel::read_server_line(notes["ladder"]);
    const auto* ladder = std::get_if<duel::Ladder>(std::get_if<duel::ServerMessage>(&read));
    return {notes["ladder server"], ladder != nullptr ? *ladder : duel::Ladder{}};
}

class LadderView final : public BoardView {
public:
    explicit LadderView(Context& context) : context_(context) {
        last_.expect(context.records().ask(remembered_ladder));
    }

    void update() override {
        if (last_.update()) {
            shown_at_ = context_.now();
        }
    }

    void lay_out(Page& page, const Rect& selector, const Rect& body, const Rect& /*middle*/) override {
        if (!is_there_to_show(last_, page, context_, body)) {
            return;
        }
        const auto& [server, ladder] = *last_;
        const char* about = ladder.rungs.empty() ? "ladder.about" : server.empty() ? "ladder.own" : "ladder.of";
        add_label(page, context_.say(about, {{"address", server}}),
                  {selector.x, selector.y, body.width, selector.height}, theme::note.sized(20));
        add_ladder(page, context_, body, ladder, context_.now() - shown_at_);
    }

private:
    Context& context_;
    Lookup<RememberedLadder> last_;
    Seconds shown_at_ = 0;
};

} // namespace

std::string name_from_server(const Context& context, const std::string& name) {
    return name.empty() ? display_name(Nickname(), context.messages()) : name;
}

void add_ladder(Page& page, const Context& context, const Rect& area, const duel::Ladder& ladder, Seconds age) {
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
    add_podium(page, context, area, heroes, age);
}

void remember_ladder(Context& context, const std::string& server, const duel::Ladder& ladder) {
    if (!ladder.rungs.empty()) {
        context.records().save_note("ladder server", server);
        context.records().save_note("ladder", to_line(ladder));
    }
}

BoardViewPointer make_ladder_view(Context& context) {
    return std::make_unique<LadderView>(context);
}

} // namespace twentyfour
