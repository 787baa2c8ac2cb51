"""New files, as any screen offers them. Each opens once it is made."""

from pathlib import Path

from rulewright.source import shipped
from rulewright.starters.new_files import write_starter
from rulewright.web import background, folder, frame, parts


def games(files: list[folder.Entry]) -> dict[str, str]:
    """The user's own, then the shipped ones from the largest down: each name, with its title."""
    own = {each.name: each.title for each in files if each.sort == "ruleset" and not each.shipped}
    largest = sorted(shipped.rulesets(), key=lambda game: -len(shipped.rule_files(game)))
    return own | {game: game for game in largest}


def usual_game(files: list[folder.Entry]) -> str:
    """The one that most of the user's files are for."""
    return max(games(files), key=lambda game: sum(each.game == game for each in files if not each.shipped))


async def new(
    sort: str, heading: str, wish: str, game: str | None = None, original: str | None = None
) -> None:
    """`sort` is as `rulewright new` takes it."""
    if name := await parts.ask_name(heading, wish):
        path = Path(name)
        # A game's main file is known by its name, and a second game needs a folder to tell them apart.
        path = path.with_suffix("") / "ruleset.yaml" if sort == "ruleset" else path
        with parts.waiting("Writing it"):
            starter = await background.call(write_starter, sort, path, game, (), original)
        frame.go("/encounters" if sort == "encounter" else "/rules", starter.paths[0].as_posix())
