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
        const Rect area = page.area().centered({780, 430});
        add_box(page, area, theme::framed_panel);
        Rect rest = area.inset(44, 34);
        page.add([mark = rest.cut_top(76, 16).centered({76, 76})](const Canvas& canvas) {
            draw_outcome_mark(canvas, mark, Outcome::WrongValue);
        });
        add_label(page, heading_, rest.cut_top(48), theme::heading.sized(38).centered());
        Button back = return_button(context_);
        back.keys = {SDLK_RETURN, SDLK_ESCAPE};
        back.emphasis = Emphasis::Main;
        add_button(page, context_, rest.cut_bottom(60, 10).centered({280, 60}), back);
        add_paragraph(page, explanation_, rest, theme::body.sized(23).centered());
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
