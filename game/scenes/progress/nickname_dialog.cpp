#include "scenes/progress/nickname_dialog.hpp"

#include "records/records.hpp"
#include "ui/basics.hpp"
#include "ui/button_row.hpp"
#include "ui/dialog.hpp"
#include "ui/text_field.hpp"
#include "words/records_wording.hpp"

namespace twentyfour {

void NicknameDialog::ask_to_rename(const Nickname& player) {
    player_ = player;
    editor_ = engine::LineEditor(player.text());
    refusal_.reset();
    turn_to(State::Typing);
}

void NicknameDialog::ask_to_delete(const Nickname& player) {
    player_ = player;
    turn_to(State::ConfirmingDelete);
}

bool NicknameDialog::handle(const engine::Event& event) {
    if (state_ != State::Typing || !editor_.handle(event)) {
        return false;
    }
    context_.drop_focus();
    refusal_.reset();
    return true;
}

std::optional<Nickname> NicknameDialog::update() {
    if (renamed_.update()) {
        if (*renamed_ == RenameResult::Renamed) {
            return finish(new_name_);
        }
        refusal_ = *renamed_;
        context_.play("fault");
        turn_to(State::Typing);
    }
    if (deleted_.update()) {
        if (*deleted_) {
            return finish({});
        }
        turn_to(State::NotDeleted);
    }
    return std::nullopt;
}

void NicknameDialog::lay_out(Page& page) {
    const Messages& messages = context_.messages();
    const std::string name = display_name(player_, messages);
    const auto rename = [this] {
        renamed_.expect(context_.records().rename_player(player_, new_name_));
        turn_to(State::Saving);
    };
    const auto erase = [this] {
        deleted_.expect(context_.records().delete_player(player_));
        turn_to(State::Saving);
    };
    switch (state_) {
    case State::Closed:
        break;
    case State::Typing:
        add_name_field(page);
        break;
    case State::ConfirmingRename:
        add_dialog(page, context_,
                   {messages("progress.rename_question"),
                    messages("progress.rename_about", {{"from", name}, {"to", display_name(new_name_, messages)}}),
                    {cancel_button(State::Typing),
                     {"confirm", messages("progress.rename"), rename, {SDLK_RETURN, SDLK_y}, Emphasis::Main}}});
        break;
    case State::ConfirmingDelete:
        // Not on Enter, which is pressed without reading.
        add_dialog(page, context_,
                   {messages("progress.delete_question"),
                    messages("progress.delete_about", {{"name", name}}),
                    {cancel_button(State::Closed),
                     {"confirm", messages("progress.delete"), erase, {SDLK_y}, Emphasis::Danger}}});
        break;
    case State::Saving:
        add_dialog(page, context_, {messages("progress.saving"), name});
        break;
    case State::NotDeleted:
        add_dialog(page, context_,
                   {messages("progress.not_deleted"), messages("rename.not_saved"), {cancel_button(State::Closed)}});
        break;
    }
}

void NicknameDialog::add_name_field(Page& page) {
    const Messages& messages = context_.messages();
    const auto [title, field, remark, buttons] = rows(add_dialog_panel(page, {860, 360}), 12, 44, 80, Share{}, 60);
    add_label(page, messages("progress.new_name"), title, theme::title.centered());
    add_text_field(page, context_, field.at_most({680, field.height}), {"nickname", messages("name.anonymous")},
                   editor_);

    const std::variant<Nickname, NicknameFault> typed = Nickname::parse(editor_.text());
    const auto* nickname = std::get_if<Nickname>(&typed);
    if (nickname == nullptr) {
        add_warning(page, describe(std::get<NicknameFault>(typed), messages), remark);
    } else if (refusal_) {
        add_warning(page, describe(*refusal_, new_name_, messages), remark);
    } else {
        add_label(page, messages("name.advice", {{"limit", Nickname::max_length}}), remark, theme::note.centered());
    }

    const auto go_on = [this, typed] {
        new_name_ = std::get<Nickname>(typed);
        turn_to(State::ConfirmingRename);
    };
    const Button next{.id = "continue",
                      .label = messages("progress.continue"),
                      .action = go_on,
                      .keys = {SDLK_RETURN},
                      .emphasis = Emphasis::Main,
                      .enabled = nickname != nullptr && nickname->text() != player_.text()};
    Rect room = buttons;
    ButtonRow(page, room, 0, {cancel_button(State::Closed), next}).add_to(page, context_);
}

void NicknameDialog::turn_to(State state) {
    state_ = state;
    context_.drop_focus();
}

Button NicknameDialog::cancel_button(State back_to) {
    return {"cancel", context_.say("button.cancel"), [this, back_to] { turn_to(back_to); }, {SDLK_ESCAPE}};
}

Nickname NicknameDialog::finish(const Nickname& successor) {
    if (context_.settings().last_nickname == player_) {
        context_.change_settings([&](Settings& settings) { settings.last_nickname = successor; });
    }
    turn_to(State::Closed);
    return successor;
}

} // namespace twentyfour
