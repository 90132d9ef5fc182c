#include "scenes/scenes.hpp"
#include "scenes/shared_controls.hpp"
#include "table/marks.hpp"
#include "ui/basics.hpp"
#include "ui/button.hpp"

namespace twentyfour {
namespace {

class Trouble final : public engine::Scene {
public:
    Trouble(Context& context, std::string heading, std::string explanation)
        : context_(context), heading_(std::move(heading)), explanation_(std::move(explanation)) {
        context_.play("fault");
    }

    void lay_out(Page& page) override {
        const Rect area = page.area().inset(12).at_most({780, page.is_upright() ? 540.F : 430.F});
        add_box(page, area, theme::framed_panel);
        const auto [mark, heading, words, button] = rows(area.inset(area.width * 0.055F, 34), 12, 76, 48, Share{}, 60);
        page.add(
            [place = mark.square()](const Canvas& canvas) { draw_outcome_mark(canvas, place, Outcome::WrongValue); });
        add_label(page, heading_, heading, theme::banner.centered());
        add_paragraph(page, explanation_, words, theme::body.centered());
        Button back = return_button(context_);
        back.keys = {SDLK_RETURN, SDLK_ESCAPE};
        back.emphasis = Emphasis::Main;
        add_button(page, context_, button.at_most({280, button.height}), back);
    }

private:
    Context& context_;
    std::string heading_;
    std::string explanation_;
};

} // namespace

ScenePointer make_trouble(Context& context, std::string heading, std::string explanation) {
    return std::make_unique<Trouble>(context, std::move(heading), std::move(explanation));
}

} // namespace twentyfour
