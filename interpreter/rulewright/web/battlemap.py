"""The map widget: figures on a map, on open ground or on a track, to click and to drag."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import asdict, dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

from nicegui import ui
from nicegui.events import GenericEventArguments

from rulewright.maps.grid import Point
from rulewright.reports import pages
from rulewright.reports.battlemap import Backdrop
from rulewright.reports.map_view import Cell, MapView

Handler = Callable[..., Any] | None


@dataclass
class Marks:
    """What is picked out on the map. Figures go by their ids."""

    acting: str = ""
    #: Those who may be picked, and those whom an area would catch.
    targets: list[str] = field(default_factory=list)
    caught: list[str] = field(default_factory=list)
    #: The figure or the square that is suggested.
    suggested: str | Cell | None = None
    #: The squares that may be picked, and those of an area.
    reach: list[Cell] = field(default_factory=list)
    area: list[Cell] = field(default_factory=list)
    routes: list[list[Point]] = field(default_factory=list)
    #: Whether a click settles something, so that a finger must first point and then tap again.
    aiming: bool = False
    #: What a click would do, in words.
    caption: str = ""


@cache
def _style() -> str:
    sheets = Path(pages.__file__).with_name("templates") / "battlemap.css", Path(__file__).with_suffix(".css")
    return "".join(each.read_text(encoding="utf-8") for each in sheets)


class MapWidget(ui.element, component="battlemap.js"):
    """Positions are in the game's unit, in the middle of a square. A handler may be a coroutine.

    `on_hover` is given a position and the id of whoever is there, or None for either.
    """

    def __init__(
        self,
        on_square: Handler = None,
        on_token: Handler = None,
        on_drag: Handler = None,
        on_hover: Handler = None,
    ) -> None:
        super().__init__()
        ui.add_css(_style())
        self.view: MapView | None = None
        self._drawn: Backdrop | None = None
        # Elements of their own, so that a picture is sent once and not at each move.
        with self:
            self._picture, self._ground = ui.element("image"), ui.element("g")
        self._props.update(draggable=on_drag is not None, box=[0, 0, 1, 1], tokens=[], marks=asdict(Marks()))
        if on_square:
            self.on("square", lambda event: on_square(self._point(event)))
        if on_token:
            self.on("token", lambda event: on_token(event.args["id"]))
        if on_drag:
            self.on("moved", lambda event: on_drag(event.args["id"], self._point(event)))
        if on_hover:
            self.on("hover", lambda event: on_hover(self._point(event), event.args.get("id")), throttle=0.06)

    def _point(self, event: GenericEventArguments) -> Any:
        cell = event.args.get("cell")
        return self.view.point(*map(int, cell)) if self.view and cell else None

    def show(
        self, view: MapView | None, selected: Collection[str] = (), gauges: Mapping[str, float] | None = None
    ) -> None:
        """`gauges` are from 0 to 1, and are drawn as bars under the figures."""
        self.view = view
        self.set_visibility(view is not None)
        if view is None:
            return
        if view.backdrop != self._drawn:
            self._draw(view.backdrop)
        self._props.update(
            box=view.box,
            square=view.square,
            ground="map" if view.backdrop else "track" if view.track else "plain",
            pictured=bool(view.backdrop and view.backdrop.picture),
            tokens=[
                {**each._asdict(), "selected": each.id in selected, "gauge": (gauges or {}).get(each.id)}
                for each in view.tokens
            ],
        )
        self.update()

    def highlight(self, marks: Marks) -> None:
        self._props["marks"] = asdict(marks)
        self.update()

    def _draw(self, scenery: Backdrop | None) -> None:
        before, self._drawn = self._drawn, scenery
        # The template escapes the names of walls, doors and areas.
        markup = pages.render("ground.html", map=scenery._replace(picture=None)) if scenery else ""
        self._ground.props["innerHTML"] = markup
        self._picture.set_visibility(bool(scenery and scenery.picture))
        if scenery and scenery.picture and not (before and before[:2] == scenery[:2]):
            size = {"width": scenery.grid.columns, "height": scenery.grid.rows}
            self._picture.props.update(href=scenery.picture, preserveAspectRatio="none", **size)
