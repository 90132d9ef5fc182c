#pragma once

#include "scenes/context.hpp"
#include "scenes/pending.hpp"
#include "stage/line_editor.hpp"
#include "ui/button.hpp"

namespace twentyfour {

/// Renames or deletes a nickname, after a confirmation, and keeps the last nickname in the settings in step.
class NicknameDialog {
public:
    explicit NicknameDialog(Context& context) : context_(context) {}

    void ask_to_rename(const Nickname& player);
    void ask_to_delete(const Nickname& player);

    bool handle(const engine::Event& event);
    /// Once the records have changed, gives the player to show.
    std::optional<Nickname> update();
    /// Covers the page, if it is open.
    void lay_out(Page& page);

private:
    enum class State { Closed, Typing, ConfirmingRename, ConfirmingDelete, Saving, NotDeleted };

    void add_name_field(Page& page);
    void turn_to(State state);
    Button cancel_button(State back_to);
    /// Gives `successor`.
    Nickname finish(const Nickname& successor);

    Context& context_;
    State state_ = State::Closed;
    Nickname player_;
    Nickname new_name_;
    engine::LineEditor editor_;
    /// Why the records would not take `new_name_`.
    std::optional<RenameResult> refusal_;
    Pending<RenameResult> renamed_;
    Pending<bool> deleted_;
};

} // namespace twentyfour
