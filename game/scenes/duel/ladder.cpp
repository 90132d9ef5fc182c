#include "scenes/duel/ladder.hpp"

#include "common/records_wording.hpp"
#include "records/notebook.hpp"
#include "widgets/basics.hpp"
#include "widgets/podium.hpp"

namespace twentyfour {
namespace {

duel::Ladder remembered_ladder(Context& context) {
    const auto read = duel::read_server_line(context.notebook().read("ladder").value_or(""));
    const auto* ladder = std::get_if<duel::Ladder>(std::get_if<duel::ServerMessage>(&read));
    return ladder != nullptr ? *ladder : duel::Ladder{};
}

class LadderView final : public BoardView {
public:
    explicit LadderView(Context& context)
        : context_(context), server_(context.notebook().read("ladder server").value_or("")),
          ladder_(remembered_ladder(context)) {}

    void update() override {}

    void lay_out(Page& page, const Rect& selector, const Rect& body, const Rect& /*middle*/) override {
        const char* about = ladder_.rungs.empty() ? "ladder.about" : server_.empty() ? "ladder.own" : "ladder.of";
        add_label(page, context_.say(about, {{"address", server_}}),
                  {selector.x, selector.y, body.width, selector.height}, theme::note.sized(20));
        add_ladder(page, context_, body, ladder_, context_.now() - shown_at_);
    }

private:
    Context& context_;
    std::string server_;
    duel::Ladder ladder_;
    Seconds shown_at_ = context_.now();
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
        context.notebook().write("ladder server", server);
        context.notebook().write("ladder", to_line(ladder));
    }
}

BoardViewPointer make_ladder_view(Context& context) {
    return std::make_unique<LadderView>(context);
}

} // namespace twentyfour
