"""The colours of a chapter, and the named paints through which mountains, land and water take them."""

from dataclasses import dataclass

from ..colours import mix
from ..svg import radial_gradient, vertical_gradient

SKY, MIST, FAR = "url(#s)", "url(#m)", "url(#f)"
BLUE_PEAK, GREEN_PEAK, PALE_PEAK = "url(#b)", "url(#g)", "url(#p)"
SHADE, CONTOUR, MOSS = "url(#d)", "url(#c)", "url(#o)"
LAND, KNOLL, CLIFF, WATER, CLOUD = "url(#l)", "url(#k)", "url(#e)", "url(#w)", "url(#u)"
ROCK, KEEL, HAZE, BROW, FALL = "url(#t)", "url(#v)", "url(#h)", "url(#r)", "url(#a)"
FOAM = "#f2fbf6"


@dataclass(frozen=True)
class Palette:
    """Each tuple runs from the top of a shape to its foot."""

    sky: tuple[str, ...]
    mist: str
    far: str
    blue: str
    green: str
    ochre: str
    shade: str
    contour: str
    land: tuple[str, ...]
    knoll: str
    water: tuple[str, ...]
    cloud: tuple[str, ...]
    road: str
    kerb: str

    def paints(self) -> str:
        teal, foot = mix(self.blue, self.green, 0.55), mix(self.green, self.ochre, 0.55)
        fading = (1, 1, 1, 1, 1, 0)
        gradients: dict[str, tuple[tuple[str, ...], tuple[float, ...]]] = {
            SKY: (self.sky, ()),
            BROW: ((self.contour,) * 3, (1, 0.15, 0)),
            FALL: (("#8fd4dc", "#e2f6f4", "#f6fffc"), ()),
            FAR: ((self.far, mix(self.far, self.mist, 0.45), self.mist), (1, 0.85, 0)),
            BLUE_PEAK: ((self.blue, mix(self.blue, teal, 0.5), self.green, foot, self.ochre, self.mist), fading),
            GREEN_PEAK: ((teal, self.green, mix(self.green, foot, 0.5), foot, self.ochre, self.mist), fading),
            PALE_PEAK: ((mix(self.blue, self.far, 0.6), mix(teal, self.mist, 0.42), mix(self.green, self.mist, 0.7),
                         self.mist), (1, 1, 1, 0)),
            SHADE: ((self.shade,) * 3, (0.42, 0.26, 0)),
            CONTOUR: ((self.contour,) * 4, (1, 1, 0.8, 0)),
            MOSS: ((mix(self.shade, self.green, 0.2),) * 2, ()),
            ROCK: ((self.blue, teal, self.green), ()),
            KEEL: ((self.green, teal, self.blue), ()),
            HAZE: ((*self.cloud, self.cloud[-1]), (1,) * (len(self.cloud) - 1) + (0.6, 0)),
            LAND: (self.land, ()),
            KNOLL: ((mix(self.knoll, teal, 0.22), self.knoll, self.knoll), (1, 0.8, 0)),
            CLIFF: ((mix(self.ochre, self.kerb, 0.6), mix(self.kerb, self.shade, 0.15)), ()),
            WATER: (self.water, ()),
            CLOUD: (self.cloud, ()),
        }
        return ("".join(vertical_gradient(paint[5:-1], *stops) for paint, stops in gradients.items())
                + radial_gradient(MIST[5:-1], (0, 0), 100, [self.mist] * 3, (0.95, 0.7, 0)))
