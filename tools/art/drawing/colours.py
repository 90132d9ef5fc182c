"""The colours shared by all sprites."""

WHITE = "#ffffff"
IVORY = "#fbf5e6"
INK = "#1c2530"
VERMILION = "#c8352e"
LACQUER = "#8f1f1e"
JADE = "#177563"
DEEP_JADE = "#0d4a40"
PALE_GOLD = "#fbe6a8"
GOLD = "#e9bd5e"
OLD_GOLD = "#c28f32"
BRONZE = "#7d5216"


def mix(first: str, second: str, share: float) -> str:
    """The colour that lies `share` of the way from the first to the second."""
    channels = zip(bytes.fromhex(first[1:]), bytes.fromhex(second[1:]))
    return "#" + bytes(round(start + (end - start) * share) for start, end in channels).hex()
