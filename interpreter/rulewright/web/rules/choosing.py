"""Rules with no file open: the user's own, and the two ways to start a new one."""

from pathlib import Path

from nicegui import ui

from rulewright.source import saving
from rulewright.starters import cookbook
from rulewright.web import background, creating, folder, frame, parts
from rulewright.web.rules import entries
from rulewright.web.rules.editor import helpers
from rulewright.web.rules.reference import reference

_WAYS = ("From the cookbook", "From an event")


async def choose() -> None:
    files = await background.call(folder.listing)
    with parts.title("Rules", "A house rule says only what is new or different in its game."):
        ui.button(
            "New game", icon="add", on_click=lambda: creating.new("ruleset", "A game of your own", "my game")
        ).props("outline")
    if own := [each for each in files if each.sort not in ("encounter", "saved game")]:
        with parts.section("Yours"):
            parts.file_list(own, lambda entry: frame.url("/rules", entry.name))
    games, recipes = creating.games(files), await background.call(cookbook.recipes)
    asked, work = frame.query("game"), parts.Latest()

    def fill() -> None:
        work.cancel()
        with body.clear():
            if way.value == _WAYS[0]:
                _recipes(recipes, game.value)
            else:
                work.start(_events(body, game.value))

    with parts.section("Start a house rule"):
        with ui.element("div").classes("rw-actions"):
            game = ui.select(
                games, label="For the game", value=asked if asked in games else creating.usual_game(files)
            )
            game.classes("w-56").on_value_change(fill)
            has_recipes = any(each.game == game.value for each in recipes)
            way = ui.toggle(list(_WAYS), value=_WAYS[not has_recipes], on_change=fill)
        body = ui.element("div").classes("rw-section")
    fill()


def _recipes(recipes: list[cookbook.Recipe], game: str) -> None:
    for heading, ours in (("", True), ("From the other games. A copy stays a rule of its own game.", False)):
        parts.text(heading, classes="rw-muted")
        with ui.element("div").classes("rw-cards"):
            for recipe in (each for each in recipes if (each.game == game) == ours):
                with (
                    ui.element("button")
                    .classes("rw-card rw-pick")
                    .on("click", lambda recipe=recipe: _copy(recipe), args=[])
                ):
                    parts.text(recipe.aim, "h3")
                    parts.text(recipe.about, classes="rw-muted rw-clamp")
                    parts.text(f"{recipe.game}/{recipe.stem}", classes="rw-code rw-muted")


async def _copy(recipe: cookbook.Recipe) -> None:
    wish = f"my {recipe.stem.replace('-', ' ')}"
    if not recipe.text:
        await creating.new("house-rule", recipe.aim, wish, original=f"{recipe.game}/{recipe.stem}")
    elif name := await parts.ask_name(recipe.aim, wish):
        saving.create(Path(name), recipe.named(Path(name)))
        frame.go("/rules", name)


async def _events(body: ui.element, game: str) -> None:
    # Stands for the file that is yet to be named.
    unnamed = Path("new rule.yaml").resolve()

    async def create(event: str, stage: str) -> None:
        if name := await parts.ask_name("A new house rule", f"{stage} {event}".replace("_", " ")):
            path = Path(name).resolve()
            text, line = await helpers.call(
                entries.with_trigger, path, entries.blank(path, game), event, stage
            )
            saving.create(path, text)
            frame.go("/rules", name, line=line, tab="Fight")

    with body, parts.card().props("aria-busy=true") as card:
        parts.text(
            "Pick the moment at which your rule steps in, and see what it can name there.", classes="rw-muted"
        )
        try:
            await reference(unnamed, lambda: entries.blank(unnamed, game), create, events_only=True)
        finally:
            card.props("aria-busy=false")
