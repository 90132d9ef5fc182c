#include "scenes/duel/ladder.hpp"
#include "scenes/hero_board/views.hpp"
#include "scenes/waiting.hpp"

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

    void lay_out(Page& page, const Rect& selector, const Rect& body) override {
        if (!is_there_to_show(last_, page, context_, body)) {
            return;
        }
        const auto& [server, ladder] = *last_;
        const char* about = ladder.rungs.empty() ? "ladder.about" : server.empty() ? "ladder.own" : "ladder.of";
        add_label(page, context_.say(about, {{"address", server}}), selector, theme::note);
        add_ladder(page, context_, position_, body, ladder, context_.now() - shown_at_);
    }

private:
    Context& context_;
    Lookup<RememberedLadder> last_;
    ScrollPosition position_;
    Seconds shown_at_ = 0;
};

} // namespace

BoardViewPointer make_ladder_view(Context& context) {
    return std::make_unique<LadderView>(context);
}

} // namespace twentyfour
