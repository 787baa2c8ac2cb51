"""The Start screen: the user's files, the games and their examples, and something to try at once."""

from collections.abc import Callable
from functools import partial

from nicegui import ui

from rulewright.web import background, creating, folder, frame, parts, reading

_SORTS: dict[folder.Sort, str] = {
    "saved game": "Saved game",
    "encounter": "Encounter",
    "house rule": "House rule",
    "ruleset": "Your own game",
    "catalog": "Catalog",
    "part": "Part of another file",
    "unreadable": "To be mended",
}
_OPENS_AT = {"encounter": "/encounters", "saved game": "/table"}


@frame.screen("/")
async def start(_file: str) -> None:
    files, examples = await background.call(folder.listing), await background.call(folder.examples)
    games = list(creating.games([]))
    usual = creating.usual_game(files)

    def welcome(game: str) -> None:
        fights = [each for each in examples if each.game == game and each.sort == "encounter"]
        with top.clear():
            _welcome(max(fights, key=lambda each: each.has_map))

    with ui.element("div").classes("contents") as top:
        if files:
            _own(files, usual)
        else:
            welcome(usual)
    with parts.section(
        "Games and examples", "These come with Rulewright. Try them as they are, or start from a copy."
    ):
        with ui.tabs().props("dense align=left").classes("rw-tabs") as tabs:
            for game in games:
                ui.tab(game)
        with ui.tab_panels(tabs, value=usual if usual in games else games[0], animated=False):
            for game in games:
                with ui.tab_panel(game).classes("rw-section items-stretch p-0 pb-2"):
                    _game(*(each for each in examples if each.game == game))
    if not files:
        tabs.on_value_change(lambda event: welcome(str(event.value)))


def _welcome(example: folder.Entry) -> None:
    with ui.element("div").classes("rw-welcome"):
        parts.text("Try your rules before your players do", "h1")
        parts.text(
            "Write a house rule, build an encounter, see who is likely to win, and run the fight. "
            "All that you make is saved in this folder, which is empty so far.",
            classes="rw-lead rw-muted",
        )
    with ui.element("div").classes("rw-cards rw-offers"):
        for icon, heading, about, href in (
            ("casino", "Play a fight", f"{example.title}: {example.text}", frame.url("/table", example.name)),
            (
                "groups",
                "Build an encounter",
                "Add figures, and watch the chance to win move.",
                frame.url("/encounters", example.name),
            ),
            (
                "edit_note",
                "Write a house rule",
                "Start from the cookbook, and see it fire in a fight.",
                frame.url("/rules", game=example.game),
            ),
        ):
            with ui.link(target=href).classes("rw-card rw-pick"):
                ui.icon(icon)
                parts.text(heading, "h2")
                parts.text(about, classes="rw-muted rw-clamp")


def _own(files: list[folder.Entry], game: str) -> None:
    with parts.title("Your files"):
        parts.link_button("New house rule", frame.url("/rules", game=game), "add")
        parts.link_button("New encounter", frame.url("/encounters", new=game), "add", primary=True)
    if len(files) >= folder.MOST_LISTED:
        parts.message(
            f"Only the first {folder.MOST_LISTED} are listed. Start the workbench in a smaller folder."
        )
    _cards(sorted(files, key=lambda each: list(_SORTS).index(each.sort)))


def _game(game: folder.Entry, *examples: folder.Entry) -> None:
    parts.prose(game.text, "rw-muted max-w-4xl")
    with ui.element("div").classes("rw-actions"):
        parts.link_button("New encounter", frame.url("/encounters", new=game.name), "add")
        parts.link_button("New house rule", frame.url("/rules", game=game.name), "add")
        ui.button(
            "Read the rulebook", icon="menu_book", on_click=lambda: _show(reading.rulebook, game)
        ).props("flat")
        ui.button("See how it is written", icon="code", on_click=lambda: frame.go("/rules", game.name)).props(
            "flat"
        )
    for sort in ("encounter", "house rule"):
        parts.text(f"{_SORTS[sort]}s", "h3", "rw-eyebrow mt-2")
        _cards([each for each in examples if each.sort == sort])


def _cards(entries: list[folder.Entry]) -> None:
    with ui.element("div").classes("rw-cards"):
        for entry in entries:
            with parts.card().classes("rw-pick rw-file"):
                if not entry.shipped:
                    parts.text(_SORTS[entry.sort], classes="rw-eyebrow")
                with ui.link(target=frame.url(_OPENS_AT.get(entry.sort, "/rules"), entry.name)):
                    parts.text(entry.title, "h3")
                parts.text(entry.text.replace("`", ""), classes="rw-muted rw-clamp")
                parts.text(entry.name, classes="rw-code rw-muted")
                if entry.sort == "encounter":
                    with ui.element("div").classes("rw-actions"):
                        ui.link("Play", frame.url("/table", entry.name))
                        ui.link("Measure", frame.url("/measure", entry.name))
                        parts.action_link("Watch", partial(_show, reading.replay, entry))
                        ui.link("Text", frame.url("/rules", entry.name))


async def _show(page: Callable[[str], str], entry: folder.Entry) -> None:
    with parts.waiting("One moment"):
        html = await background.call(page, entry.name)
    parts.page_dialog(html, entry.title)
