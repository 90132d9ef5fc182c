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
            throw std::runtime_error(describe_loss(records.status(), messages));
        }
    } catch (const engine::NoDisplay&) {
        throw std::runtime_error(messages("window.no_display"));
    }
}

} // namespace twentyfour
