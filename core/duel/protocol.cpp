#include "duel/protocol.hpp"

#include "duel/protocol_fields.hpp"

#include <nlohmann/json.hpp>

namespace twentyfour::duel {
namespace {

using Json = nlohmann::ordered_json;
using wire::Range;

template <typename Value>
concept List = std::same_as<Value, Hand> || std::same_as<Value, std::vector<Rung>>;

/// Adds declared fields to an object.
struct Writer {
    Json object = Json::object();

    template <typename Value>
    void operator()(const char* name, Value& value, Range /*range*/ = {}) {
        object[name] = write(value);
    }

    template <typename Value>
    void operator()(const char* name, std::optional<Value>& value, Range range = {}) {
        if (value) {
            (*this)(name, *value, range);
        }
    }

    template <typename Value>
    static Json write(Value& value) {
        if constexpr (std::is_enum_v<Value>) {
            return name_of(value);
        } else if constexpr (std::same_as<Value, Time>) {
            return value.count();
        } else if constexpr (std::integral<Value> || std::same_as<Value, std::string>) {
            return value;
        } else if constexpr (List<Value>) {
            Json list = Json::array();
            for (auto& item : value) {
                list.push_back(write(item));
            }
            return list;
        } else {
            Writer writer;
            wire::declare(writer, value);
            return std::move(writer.object);
        }
    }
};

bool is_within(std::integral auto number, Range range) {
    return std::cmp_greater_equal(number, range.lowest) && std::cmp_less_equal(number, range.highest);
}

/// Where the text `json` stands among the names of `Named`.
template <typename Named>
std::optional<std::size_t> place_of(const Json& json) {
    const auto* text = json.get_ptr<const std::string*>();
    return text != nullptr ? place_of_name<Named>(*text) : std::nullopt;
}

const Json& member(const Json& object, const char* name) {
    static const Json absent;
    const auto found = object.find(name);
    return found == object.end() ? absent : *found;
}

/// Takes declared fields from an object. It ignores any others, so that a later version may add some.
struct Reader {
    const Json& object;
    bool good = true;

    template <typename Value>
    void operator()(const char* name, Value& value, Range range = {}) {
        good = good && read(member(object, name), value, range);
    }

    static bool read(const Json& json, bool& flag, Range /*range*/) {
        flag = json == true;
        return json.is_boolean();
    }

    static bool read(const Json& json, int& number, Range range) {
        const bool fits = json.is_number_unsigned()
                              ? is_within(json.get<std::uint64_t>(), range)
                              : json.is_number_integer() && is_within(json.get<std::int64_t>(), range);
        number = fits ? json.get<int>() : 0;
        return fits;
    }

    static bool read(const Json& json, Time& time, Range range) {
        int milliseconds = 0;
        const bool fits = read(json, milliseconds, range);
        time = Time(milliseconds);
        return fits;
    }

    static bool read(const Json& json, std::string& text, Range range) {
        text = json.is_string() ? json.get<std::string>() : "";
        return json.is_string() && is_within(text.size(), range);
    }

    template <typename Value>
    static bool read(const Json& json, std::optional<Value>& value, Range range) {
        return json.is_null() || read(json, value.emplace(), range);
    }

    template <typename Item>
    static bool read(const Json& json, std::vector<Item>& list, Range range) {
        list.resize(is_within(json.size(), range) ? json.size() : 0);
        return is_within(json.size(), range) && read_items(json, list);
    }

    template <typename Value>
    static bool read(const Json& json, Value& value, Range /*range*/) {
        if constexpr (std::is_enum_v<Value>) {
            const auto place = place_of<Value>(json);
            value = static_cast<Value>(place.value_or(0));
            return place.has_value();
        } else {
            Reader reader{json, json.is_object()};
            wire::declare(reader, value);
            return reader.good;
        }
    }

    template <List Items>
    static bool read_items(const Json& json, Items& items) {
        bool fits = json.is_array() && json.size() == items.size();
        for (std::size_t place = 0; fits && place < items.size(); ++place) {
            fits = read(json[place], items[place], {});
        }
        return fits;
    }
};

template <typename Message>
std::string write_line(Message& message) {
    static_assert(names_of<Message>.size() == std::variant_size_v<Message>);
    Writer writer;
    writer.object["type"] = names_of<Message>[message.index()];
    std::visit([&](auto& kind) { wire::declare(writer, kind); }, message);
    return writer.object.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

/// Reads the alternative of Message that is at `index`.
template <typename Message, std::size_t Tried = 0>
std::variant<Message, Reason> read_kind(const Json& json, std::size_t index) {
    if constexpr (Tried < std::variant_size_v<Message>) {
        if (index != Tried) {
            return read_kind<Message, Tried + 1>(json, index);
        }
        if (std::variant_alternative_t<Tried, Message> kind; Reader::read(json, kind, {})) {
            return std::variant<Message, Reason>(std::in_place_index<0>, std::move(kind));
        }
    }
    return Reason::BadMessage;
}

template <typename Message>
std::variant<Message, Reason> read_line(std::string_view line) {
    const Json json = Json::parse(line, nullptr, false);
    const auto index = place_of<Message>(member(json, "type"));
    if (!index) {
        return Reason::BadMessage;
    }
    // The greeting comes first in both lists. Nothing but its version is sure to be the same in another version.
    if (const Json& version = member(json, "version");
        index == 0 && version.is_number() && version != protocol_version) {
        return Reason::OtherVersion;
    }
    return read_kind<Message>(json, *index);
}

/// Whether a screen can rely on the fields that go with the phase.
bool is_coherent(const View& view) {
    const bool needs_cards = view.phase == Phase::Racing || view.ending;
    const bool lacks_scorer = view.ending && view.ending->cause == Ending::Cause::Solved && !view.ending->scorer;
    return !lacks_scorer && (view.cards || !needs_cards) && (view.ending || view.phase != Phase::Shown) &&
           view.winner.has_value() == (view.phase == Phase::Over);
}

} // namespace

std::string to_line(ClientMessage message) {
    return write_line(message);
}

std::string to_line(ServerMessage message) {
    return write_line(message);
}

std::variant<ClientMessage, Reason> read_client_line(std::string_view line) {
    return read_line<ClientMessage>(line);
}

std::variant<ServerMessage, Reason> read_server_line(std::string_view line) {
    auto read = read_line<ServerMessage>(line);
    if (const auto* view = std::get_if<View>(std::get_if<ServerMessage>(&read));
        view != nullptr && !is_coherent(*view)) {
        return Reason::BadMessage;
    }
    return read;
}

} // namespace twentyfour::duel
