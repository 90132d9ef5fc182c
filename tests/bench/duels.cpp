// Plays many duels at once against the real server on loopback, and times each verdict as a client sees it.
// Usage: duel_bench [DUELS [SECONDS]]

#include "base/random.hpp"
#include "duel/line_splitter.hpp"
#include "net/protocol/platform.hpp"
#include "support/duel_answers.hpp"
#include "support/scratch_folder.hpp"
#include "support/server_process.hpp"

#include <asio/io_context.hpp>
#include <asio/ip/tcp.hpp>
#include <asio/steady_timer.hpp>
#include <asio/write.hpp>
#include <sched.h>

#include <list>
#include <map>

namespace twentyfour::duel {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

struct Crowd {
    asio::io_context context{1};
    asio::ip::tcp::endpoint server;
    Random random{24};
    std::map<HandValues, std::string> solutions;
    std::vector<double> verdict_milliseconds;
    int playing = 0;
    int ratings = 0;
};

/// Answers every hand in one to five seconds, several times quicker than a person, and is wrong one time in five.
class Bot {
public:
    Bot(Crowd& crowd, Time delay) : crowd_(crowd) {
        after(pinger_, delay, [this] {
            socket_.connect(crowd_.server);
            socket_.set_option(asio::ip::tcp::no_delay(true));
            say(Hello{.name = "Bot"});
            say(QuickMatch{});
            ping();
            read();
        });
    }

private:
    static void after(asio::steady_timer& timer, Time delay, std::function<void()> action) {
        timer.expires_after(delay);
        timer.async_wait([action = std::move(action)](const asio::error_code& cancelled) {
            if (!cancelled) {
                action();
            }
        });
    }

    void say(const ClientMessage& message) { asio::write(socket_, asio::buffer(to_line(message))); }

    void ping() {
        say(Ping{});
        after(pinger_, ping_interval, [this] { ping(); });
    }

    void read() {
        socket_.async_read_some(asio::buffer(buffer_), [this](const asio::error_code& error, std::size_t size) {
            if (error) {
                throw std::runtime_error("The server dropped a bot");
            }
            for (std::string_view bytes(buffer_.data(), size); const auto line = lines_.next(bytes);) {
                hear(std::get<ServerMessage>(read_server_line(*line)));
            }
            read();
        });
    }

    void hear(const ServerMessage& message) {
        crowd_.playing += std::holds_alternative<Matched>(message) ? 1 : 0;
        if (std::holds_alternative<Rated>(message)) {
            ++crowd_.ratings;
            say(Rematch{});
        } else if (const auto* view = std::get_if<View>(&message)) {
            see(*view);
        }
    }

    void see(const View& view) {
        const bool is_verdict = view.phase != Phase::Racing || view.sides[duel::own_seat].locked > 0s;
        if (answered_at_ && is_verdict) {
            const std::chrono::duration<double, std::milli> wait = Clock::now() - *std::exchange(answered_at_, {});
            crowd_.verdict_milliseconds.push_back(wait.count());
        }
        if (view.phase != Phase::Racing) {
            thinker_.cancel();
            return;
        }
        after(thinker_, view.sides[duel::own_seat].locked + 1s + Time(crowd_.random.below(4000)), [this, view] {
            std::string& solution = crowd_.solutions[sorted_values_of(*view.cards, Deck::Standard)];
            if (solution.empty()) {
                solution = testing::right_answer(view).text;
            }
            const Answer answer =
                crowd_.random.below(5) == 0 ? testing::wrong_answer(view) : Answer{view.hand, solution};
            answered_at_ = Clock::now();
            say(answer);
        });
    }

    Crowd& crowd_;
    asio::ip::tcp::socket socket_{crowd_.context};
    asio::steady_timer pinger_{crowd_.context};
    asio::steady_timer thinker_{crowd_.context};
    std::array<char, 2048> buffer_{};
    LineSplitter lines_{longest_server_line};
    std::optional<Clock::time_point> answered_at_;
};

/// Keeps this process, and any that it starts from now on, to one of `cores`: the first, or the last.
void keep_to_core(const cpu_set_t& cores, bool first) {
    std::vector<int> numbers;
    for (int number = 0; number < CPU_SETSIZE; ++number) {
        if (CPU_ISSET(number, &cores)) {
            numbers.push_back(number);
        }
    }
    cpu_set_t one{};
    CPU_SET(first ? numbers.front() : numbers.back(), &one);
    sched_setaffinity(0, sizeof one, &one);
}

double peak_megabytes(pid_t process) {
    std::ifstream status(fmt::format("/proc/{}/status", process));
    for (std::string word; status >> word && word != "VmHWM:";) {
    }
    double kibibytes = 0;
    status >> kibibytes;
    return kibibytes * 1024 / 1e6;
}

double processor_seconds(pid_t process) {
    clockid_t clock{};
    timespec time{};
    clock_getcpuclockid(process, &clock);
    clock_gettime(clock, &time);
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
}

void run(int duels, int seconds) {
    net::platform::allow_many_sockets();
    cpu_set_t cores{};
    sched_getaffinity(0, sizeof cores, &cores);
    keep_to_core(cores, true);
    const testing::ScratchFolder folder;
    const std::string players = std::to_string(2 * duels);
    const testing::ServerProcess server(TWENTYFOUR_PROGRAM, folder.path(),
                                        {"--max-connections", players, "--max-per-address", players});
    keep_to_core(cores, false);

    Crowd crowd;
    crowd.server = {asio::ip::address_v4::loopback(), server.address().port};
    std::list<Bot> bots;
    for (int bot = 0; bot < 2 * duels; ++bot) {
        bots.emplace_back(crowd, Time(3s) * bot / (2 * duels));
    }
    crowd.context.run_for(std::chrono::seconds(seconds));

    auto& waits = crowd.verdict_milliseconds;
    std::ranges::sort(waits);
    fmt::print("{} duels at once for {} s: {} verdicts, {} results saved\n", crowd.playing / 2, seconds, waits.size(),
               crowd.ratings / 2);
    fmt::print("verdict: median {:.2f} ms, 99th percentile {:.2f} ms (target 10), longest {:.2f} ms\n",
               waits.at(waits.size() / 2), waits.at(waits.size() * 99 / 100), waits.back());
    fmt::print("server: {:.1f} MB at most (target 100), {:.1f}% of its one core\n", peak_megabytes(server.id()),
               100 * processor_seconds(server.id()) / seconds);
}

} // namespace
} // namespace twentyfour::duel

int main(int argc, char* argv[]) {
    try {
        twentyfour::duel::run(argc > 1 ? std::stoi(argv[1]) : 1000, argc > 2 ? std::stoi(argv[2]) : 60);
        return 0;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "duel_bench [DUELS [SECONDS]]: %s\n", error.what());
        return 1;
    }
}
