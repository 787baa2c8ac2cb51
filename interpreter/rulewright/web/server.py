"""Starts the workbench. NiceGUI's own `run` is passed over, since it neither guards nor takes a socket."""

import os
import socket
import threading
import webbrowser
from importlib import import_module
from pathlib import Path

from rulewright.source.confinement import confine
from rulewright.source.files import MOST_BYTES
from rulewright.web import background
from rulewright.web.address import Address

_STATIC = Path(__file__).with_name("static")


def serve(folder: Path, listener: socket.socket, address: Address, open_browser: bool) -> None:
    """Until Ctrl-C. The folder becomes the working one, so names mean what they do in a terminal there."""
    # NiceGUI takes settings from these, such as a Redis server to store things on. We store nothing with it.
    for name in [name for name in os.environ if name.startswith("NICEGUI_")]:
        del os.environ[name]
    os.environ["NICEGUI_STORAGE_PATH"] = os.path.join(os.devnull, "nothing")

    import uvicorn
    from nicegui import app, core
    from nicegui.middlewares import SetCacheControlMiddleware
    from starlette.formparsers import MultiPartParser

    from rulewright.web import frame
    from rulewright.web.guard import MOST_BODY_BYTES, Guard

    for screen in frame.SCREENS:
        import_module(f"rulewright.web.{screen.module}")
    os.chdir(folder)
    confine(Path())
    app.config.add_run_config(
        reload=False,
        title="Rulewright",
        viewport="width=device-width, initial-scale=1",
        favicon=_STATIC / "icon.svg",
        dark=None,
        language="en-US",
        binding_refresh_interval=0.1,
        reconnect_timeout=30,
        message_history_length=1000,
        tailwind=True,
        unocss=None,
        prod_js=True,
        show_welcome_message=False,
        markdown=False,
    )
    app.add_middleware(SetCacheControlMiddleware)
    app.on_startup(lambda: background.workers.warm_up())
    app.on_shutdown(background.stop_all)
    # A whole file may be pasted into the editor; and an upload is never put in a temporary file.
    core.sio.eio.max_http_buffer_size = 8 * MOST_BYTES
    MultiPartParser.spool_max_size = MOST_BODY_BYTES
    if open_browser:
        threading.Thread(target=webbrowser.open, args=(address.url,), daemon=True).start()
    config = uvicorn.Config(
        Guard(app, address),
        log_level="warning",
        ws="wsproto",
        ws_per_message_deflate=False,
        proxy_headers=False,
        timeout_graceful_shutdown=2,
    )
    uvicorn.Server(config).run([listener])
