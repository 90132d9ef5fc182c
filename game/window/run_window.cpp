#include "window/run_window.hpp"

#include "common/calendar.hpp"
#include "common/paths.hpp"
#include "common/records_wording.hpp"
#include "window/application.hpp"

#include <random>

namespace twentyfour {

void run_window(const GameOptions& options, const Messages& messages) {
    try {
        Application application(options, {assets_folder(),
                                          current_timestamp,
                                          local_date,
                                          std::random_device()(),
                                          {net::link_to, net::link_to_own_server}});
        engine::run_loop([&](engine::Seconds now) { return application.step(now); });
        if (Records& records = application.context().records(); !records.close()) {
            const RecordsStatus status = records.status();
            throw std::runtime_error(messages(
                "records.lost", {{"count", status.unsaved_hands},
                                 {"cause", describe(status.fault.value_or(StoreFault::InputOutput), messages)}}));
        }
    } catch (const engine::NoDisplay&) {
        throw std::runtime_error(messages("window.no_display"));
    }
}

} // namespace twentyfour
