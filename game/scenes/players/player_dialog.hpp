#pragma once

#include "scenes/context.hpp"
#include "scenes/pending.hpp"
#include "stage/line_editor.hpp"
#include "ui/button.hpp"

namespace twentyfour {

/// Renames a player, deletes one or brings one back, and keeps the current player in step.
class PlayerDialog {
public:
    explicit PlayerDialog(Context& context) : context_(context) {}

    void ask_to_rename(const Nickname& player);
    void ask_to_delete(const Nickname& player);
    /// One that lists the deleted players, if there are any.
    std::vector<Button> undelete_buttons();

    bool is_open() const { return state_ != State::Closed; }
    bool handle(const engine::Event& event);
    /// Once the records have changed, gives the player to show.
    std::optional<Nickname> update();
    /// Covers the page, if it is open.
    void lay_out(Page& page);

private:
    enum class State { Closed, Renaming, ConfirmingRename, Deleting, Deleted, ListingDeleted, Saving, Refused };

    /// What stands round the field.
    struct Prompt {
        std::string title;
        std::string placeholder;
        std::string remark;
        bool is_warning = false;
        Button action;
    };
    Prompt renaming_prompt();
    Prompt deleting_prompt();
    void add_prompt(Page& page, const Prompt& prompt);
    void add_deleted_list(Page& page);
    void undelete(const DeletedPlayer& player);
    void turn_to(State state);
    void refuse(std::string title, std::string reason);
    Button cancel_button(State back_to);
    /// Gives `successor`, who takes over if it is the current player who has gone or been renamed.
    Nickname finish(const Nickname& successor, State state);

    Context& context_;
    State state_ = State::Closed;
    Nickname player_;
    Nickname new_name_;
    bool was_current_ = false;
    engine::LineEditor editor_;
    engine::ScrollPosition position_;
    std::string refusal_title_;
    std::string refusal_;
    Pending<RenameResult> renamed_;
    Pending<bool> deleted_;
    Pending<RenameResult> undeleted_;
};

} // namespace twentyfour
