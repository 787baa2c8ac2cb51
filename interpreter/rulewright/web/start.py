"""The Start screen: the user's files, the games and their examples."""

from rulewright.web import background, folder, frame, parts


@frame.screen("/")
async def start(_file: str) -> None:
    def href(entry: folder.Entry) -> str:
        routes = {"encounter": "/encounters", "saved game": "/table"}
        return frame.url(routes.get(entry.sort, "/rules"), entry.name)

    with parts.section("Your files"):
        parts.file_list(await background.call(folder.listing), href)
    with parts.section("Examples"):
        parts.file_list(folder.examples(), href)
