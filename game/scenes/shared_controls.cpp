#include "scenes/shared_controls.hpp"

#include <fmt/format.h>

namespace twentyfour {

Button return_button(Context& context) {
    return {"return", context.say("button.return"), [&context] { context.stage().pop(); }, {SDLK_ESCAPE}};
}

Button style_button(Context& context, AnswerPad& pad) {
    const AnswerStyle other = pad.style() == AnswerStyle::Formula ? AnswerStyle::Merge : AnswerStyle::Formula;
    const auto change = [&context, &pad, other] {
        context.change_preferences([=](Preferences& preferences) { preferences.answer_style = other; });
        pad.set_style(other);
    };
    return {"style", context.say(other == AnswerStyle::Merge ? "pad.use_merge" : "pad.use_formula"), change, {SDLK_F2}};
}

Choices language_choices(Context& context) {
    Choices choices{.id = "language", .chosen = static_cast<std::size_t>(context.messages().language())};
    for (const std::string_view code : language_codes) {
        choices.labels.push_back(context.say(fmt::format("language.{}", code)));
    }
    choices.choose = [&context](std::size_t index) {
        context.change_settings([=](Settings& settings) { settings.language = language_codes[index]; });
    };
    return choices;
}

} // namespace twentyfour
