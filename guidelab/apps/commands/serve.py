"""`guidelab serve`."""

import secrets
from pathlib import Path

from ..flags import RunFlags
from ..output import say_progress


def command(*, port: int = 8000, flags: RunFlags | None = None) -> None:
    """Take tasks over HTTP from this machine. Their token is GUIDELAB_TOKEN, or else one that is printed.

    Args:
        port: The port on 127.0.0.1; 0 takes any that is free.
    """
    from ...agents.policy import Briefing
    from ...api.run import check_names, default_agent, make_policy
    from ...knowledge.guide import Guide
    from ...models.chat import Model
    from ...models.settings import setting
    from ..server.client import server_token
    from ..server.service import Service
    from ..server.serving import Server

    flags = flags or RunFlags()
    settings = flags.settings()
    agent = flags.agent or default_agent(flags.model, flags.on)
    check_names(agent, flags.knowledge, flags.on, settings.get("max_steps", 1))
    guides = [Guide.load(folder) for folder in flags.guide] if flags.guide else None
    # Made once now, so that a wrong option or a missing key shows before the first task.
    trial = make_policy(agent, Briefing("Check", guides or (), flags.model, "", settings["options"]))
    chat = model if isinstance(model := getattr(trial, "model", None), Model) else None
    device = "remote" if chat and not chat.provider.is_local else setting("OPENVINO_DEVICE") or "AUTO"
    token = server_token() or secrets.token_urlsafe(32)
    about = {"model": Path(chat.name).name if chat else "none", "device": device if chat else "CPU"}
    service = Service(token, about | {"agent": agent}, **settings | {"agent": agent, "guide": guides})
    server = Server(service, port, lambda: chat and chat.load())
    shown = "" if server_token() else f"\nFor its clients: export GUIDELAB_TOKEN={token}"
    say_progress(f"Serving on {server.url}{shown}")
    server.serve_forever()
