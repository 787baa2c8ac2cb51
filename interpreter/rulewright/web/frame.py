"""What every screen has around it: its route, the navigation, the theme, and a message for a failure."""

import inspect
import logging
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlencode

from fastapi import Request
from fastapi.responses import PlainTextResponse
from nicegui import app, ui

from rulewright.reports.terminal import safe
from rulewright.web import parts

Build = Callable[[str], Awaitable[None] | None]
_STATIC = Path(__file__).with_name("static")
_THEME = "rulewright-theme"


class Screen(NamedTuple):
    route: str
    title: str
    icon: str
    module: str


SCREENS = (
    Screen("/", "Start", "home", "start"),
    Screen("/rules", "Rules", "edit_note", "rules.screen"),
    Screen("/encounters", "Encounters", "groups", "encounters.screen"),
    Screen("/measure", "Measure", "insights", "measure.screen"),
    Screen("/table", "Table", "casino", "table.screen"),
)

app.add_static_files("/static", _STATIC, max_cache_age=0)
ui.button.default_props("no-caps unelevated")
ui.tab.default_props("no-caps")
ui.toggle.default_props("no-caps unelevated")
for _field in (ui.input, ui.select, ui.number, ui.textarea):
    _field.default_props("outlined dense")
ui.select.default_props("options-dense")


def url(route: str, file: str = "", **query: object) -> str:
    given = {key: value for key, value in {"file": file, **query}.items() if value not in ("", None)}
    return f"{route}?{urlencode(given, safe='/', errors='replace')}" if given else route


def go(route: str, file: str = "", **query: object) -> None:
    ui.navigate.to(url(route, file, **query))


def query(key: str) -> str:
    """From the address that this page was opened at."""
    return ui.context.client.request.query_params.get(key, "")


def carry(file: str, *routes: str) -> None:
    """Has the navigation open this file on those screens."""
    for route in routes:
        ui.context.client.storage["links"][route].props["href"] = url(route, file)


def screen(route: str, *, wide: bool = False, css: Path | None = None) -> Callable[[Build], Build]:
    """Registers `build(file)`, which may be async. A `wide` screen has the whole window."""
    current = next(each for each in SCREENS if each.route == route)
    style = css.read_text(encoding="utf-8") if css else ""

    def register(build: Build) -> Build:
        @ui.page(route, response_timeout=90)
        async def page(request: Request, file: str = "") -> None:
            ui.page_title(" · ".join(filter(None, (Path(file).name, current.title, "Rulewright"))))
            ui.add_head_html(f'<link rel="stylesheet" href="/static/workbench.css"><style>{style}</style>')
            ui.on_exception(parts.complain)
            _header(current, request.cookies.get(_THEME))
            with ui.element("div").classes("rw-screen" + " rw-wide" * wide) as main:
                try:
                    if inspect.isawaitable(built := build(file)):
                        await built
                except Exception as error:
                    logging.getLogger("nicegui").exception(error)
                    main.clear()
                    _failed(error, file if route != "/rules" else "")

        return build

    return register


def _header(current: Screen, theme: str | None) -> None:
    dark = ui.dark_mode({"dark": True, "light": False}.get(theme or ""))

    # Until the scripts have run, the browser's own background stands in, so the dark has no white flash.
    scheme = {True: "dark", False: "light", None: "light dark"}[dark.value]
    ui.add_head_html(f"<style>html {{ color-scheme: {scheme}; }}</style>")

    def switch(to_dark: bool) -> None:
        dark.value = to_dark

    with ui.element("header").classes("rw-header"):
        with ui.link(target="/").classes("rw-brand").props('aria-label="Rulewright"'):
            ui.element("img").props('src=/static/icon.svg alt=""')
            ui.label("Rulewright")
        ui.context.client.storage["links"] = {}
        links = ui.context.client.storage["links"]
        with ui.element("nav").props("aria-label=Screens"):
            for each in SCREENS:
                with ui.link(target=each.route) as links[each.route]:
                    ui.icon(each.icon)
                    ui.label(each.title)
        links[current.route].props("aria-current=page")
        with ui.label().classes("rw-folder"):
            ui.icon("folder_open")
            ui.label(safe(Path.cwd().name))
        ui.button(icon="contrast", color=None).props('flat round aria-label="Light or dark"').on(
            "click",
            lambda event: switch(event.args),
            js_handler=f"""() => {{
                const dark = !Quasar.Dark.isActive;
                document.cookie = `{_THEME}=${{dark ? "dark" : "light"}}; Path=/; Max-Age=31536000`;
                emit(dark);
            }}""",
        )


def _failed(error: Exception, file: str) -> None:
    with parts.card("This cannot be opened").classes("rw-narrow"):
        parts.problems(error)
        with ui.row():
            if file and Path(file).is_file():
                parts.link_button("Open it in the editor", url("/rules", file), "edit_note", primary=True)
            parts.link_button("Back to the start", "/")


@app.exception_handler(404)
def _no_such_page(_request: Request, _error: Exception) -> PlainTextResponse:
    return PlainTextResponse("The workbench has no such page.", 404)
