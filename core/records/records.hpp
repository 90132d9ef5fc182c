#pragma once

#include "records/keeper.hpp"
#include "records/worker.hpp"

namespace twentyfour {

/// How long an outcome waits for its hand to be saved, before it is shown with a "not saved yet" notice.
inline constexpr std::chrono::milliseconds save_patience{100};

/// The records as the window and the terminal use them, from one thread. All work is done on the worker, in the order
/// it was asked for, so a query sees every hand saved before it. Nothing here blocks, except `close`, and no fault of
/// the store is thrown: see `status`.
///
///     const GameHeader game = new_game(nickname, setup, now);
///     auto saved = records.save_hand({game, 1, hand, now});
///     const bool safe = is_ready(saved, save_patience) && saved.get();
///     auto top = records.ask(&Store::best_games, game.rules, nickname);
class Records {
public:
    /// Reads the settings, and starts opening the records in the background.
    explicit Records(const std::filesystem::path& data_folder);
    Records(const Records&) = delete;
    Records& operator=(const Records&) = delete;
    ~Records();

    /// Gives true once the hand is on the disk. After false it is kept, and tried again every second and at exit.
    std::future<bool> save_hand(PlayedHand hand);

    /// Runs a query of Store, or any function of a `const Store&`, with copies of `arguments`.
    /// Gives the future of a Reading.
    template <typename Query, typename... Arguments>
    auto ask(Query query, Arguments... arguments) {
        return submit([=](Keeper& keeper) {
            return keeper.read([&](const Store& store) { return std::invoke(query, store, arguments...); });
        });
    }

    /// As `ask`, for a result that later records will be built on. It also fails while anything is unsaved, since it
    /// would be out of date.
    template <typename Query, typename... Arguments>
    auto ask_latest(Query query, Arguments... arguments) {
        return submit([=](Keeper& keeper) {
            const auto bound = [&](const Store& store) { return std::invoke(query, store, arguments...); };
            return keeper.has_unsaved() && !keeper.flush() ? *keeper.status().fault : keeper.read(bound);
        });
    }

    /// As saved when the run began, with the changes made since.
    const Settings& settings() const { return settings_; }
    void save_settings(const Settings& settings);

    /// These wait through a fault as the settings do.
    void save_token(const Nickname& player, const std::string& server, const std::string& token);
    void save_note(const std::string& subject, const std::string& text);

    /// These two are not tried again if they fail. After a success, update `last_nickname` in the settings.
    std::future<RenameResult> rename_player(const Nickname& from, const Nickname& to);
    std::future<bool> delete_player(const Nickname& player);

    /// Cheap enough to call in every frame. It is up to date by the time a future is ready.
    RecordsStatus status() const;

    /// For other work that a frame must not wait for. Saves queue behind it, so keep each job short.
    Worker& worker() { return worker_; }

    /// Waits for all work, and makes a backup. False if some hands could not be kept anywhere.
    /// The destructor does this too, but cannot say so.
    bool close();

private:
    template <std::invocable<Keeper&> Job>
    std::future<std::invoke_result_t<Job, Keeper&>> submit(Job job) {
        return worker_.submit([this, job = std::move(job)] {
            auto result = job(keeper_);
            after_job();
            return result;
        });
    }

    void save_change(std::function<void(Store&)> change);

    /// Publishes the status, and arranges another try at anything unsaved. Runs on the worker.
    void after_job();

    Settings settings_;

    mutable std::mutex status_mutex_;
    RecordsStatus status_;

    // Only the worker touches these two.
    Keeper keeper_;
    bool retry_scheduled_ = false;

    Worker worker_; ///< Last, so that it stops before the members that its jobs use are destroyed.
};

} // namespace twentyfour
