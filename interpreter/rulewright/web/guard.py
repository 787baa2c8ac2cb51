"""Stands before every page, file and socket, and lets in only the browser that was given the address."""

from secrets import compare_digest

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from rulewright.maps.grid import MOST_MEGABYTES
from rulewright.web.address import HOST, Address

#: The largest thing that is uploaded is a map; the rest is for the form around it.
MOST_BODY_BYTES = (MOST_MEGABYTES + 1) * 1024 * 1024
_NO_KEY = (
    "This needs the workbench's key, which is new at each start.\n"
    "Open the whole address that `rulewright web` printed. Nothing that you saved or typed is lost."
)
_HEADERS = {
    # Vue compiles templates, and NiceGUI writes scripts into the page. Nothing comes from elsewhere.
    "content-security-policy": "default-src 'self' data: blob:; style-src 'self' 'unsafe-inline'; "
    "script-src 'self' 'unsafe-inline' 'unsafe-eval'; base-uri 'none'; form-action 'self'; "
    "frame-ancestors 'self'",
    "referrer-policy": "same-origin",
    "x-content-type-options": "nosniff",
}


class Guard:
    """The key comes in the address once, and after that in a cookie."""

    def __init__(self, app: ASGIApp, address: Address) -> None:
        self._app, self._key = app, address.key
        self._hosts = {f"{host}:{address.port}".removesuffix(":80") for host in (HOST, "localhost")}
        # Cookies do not tell ports apart, so the name must.
        self._cookie = f"rulewright-{address.port}"

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        request = HTTPConnection(scope)
        keyed = self._is_key(request.query_params.get("key", ""))
        if refusal := self._refusal(request, keyed):
            if scope["type"] == "websocket":
                return await send({"type": "websocket.close", "code": 1008})
            return await refusal(scope, receive, send)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(_HEADERS)
                if keyed:
                    cookie = f"{self._cookie}={self._key}; Path=/; HttpOnly; SameSite=Strict"
                    headers.append("set-cookie", cookie)
            await send(message)

        return await self._app(scope, receive, send_with_headers)

    def _is_key(self, offered: str) -> bool:
        return compare_digest(offered.encode(errors="replace"), self._key.encode())

    def _refusal(self, request: HTTPConnection, keyed: bool) -> PlainTextResponse | None:
        headers = request.headers
        host = headers.get("host", "")
        if host not in self._hosts or headers.get("origin", f"http://{host}") != f"http://{host}":
            return PlainTextResponse("The workbench answers only its own pages, on this computer.", 403)
        # A page on another port has our cookie sent for it, and names no origin when it asks for a picture.
        own = headers.get("sec-fetch-site", "none") in ("none", "same-origin")
        if not (keyed or (own and self._is_key(request.cookies.get(self._cookie, "")))):
            return PlainTextResponse(_NO_KEY, 403)
        if "transfer-encoding" in headers:
            return PlainTextResponse("An upload must say how long it is.", 411)
        if int(headers.get("content-length", 0)) > MOST_BODY_BYTES:
            return PlainTextResponse(f"This is past the limit of {MOST_MEGABYTES} MB for an upload.", 413)
        return None
