"""Fixtures that keep tests away from real providers, and give them stand-ins."""

import re
from contextlib import ExitStack

import pytest

from guidelab.models import budget, chat
from guidelab.models.catalog import catalog
from tests.support.chat_server import ChatServer
from tests.support.site import Site

_OTHERS = ["YOUTUBE_API_KEY", "OMNIPARSER_URL", "GUIDELAB_LEDGER"]
_OTHERS += ["GUIDELAB_TIMEOUT", "GUIDELAB_MAX_DOLLARS"]
_OTHERS += [*(f"GUIDELAB_{role}_MODEL" for role in ("ANNOTATE", "RETRIEVE", "AGENT"))]


@pytest.fixture(scope="session")
def _service_variables():
    logins = [login for provider in catalog().providers.values() for login in provider.logins]
    return {name for login in logins for name in login if name} | set(_OTHERS)


@pytest.fixture(autouse=True)
def no_real_keys(_service_variables, monkeypatch):
    """An empty variable also hides the developer's `.env`."""
    for name in _service_variables:
        monkeypatch.setenv(name, "")
    monkeypatch.setattr(budget, "_of_this_process", budget.Budget())
    monkeypatch.setattr(chat, "FIRST_PAUSE", 0.001)


@pytest.fixture
def serve_chat(monkeypatch):
    """`serve_chat(script, provider="openai")` starts a stand-in and points the provider's variables at it."""
    with ExitStack() as servers:

        def start(*arguments, **options):
            server = servers.enter_context(ChatServer(*arguments, **options))
            for name, value in server.environment.items():
                monkeypatch.setenv(name, value)
            return server

        yield start


@pytest.fixture
def site(monkeypatch):
    """A site on this machine. Whatever yt-dlp asks of any other host goes to it too, and never leaves."""
    from yt_dlp import YoutubeDL
    from yt_dlp.networking import Request

    from guidelab.retrieve import download

    with Site() as server:

        def urlopen(downloader, request, real=YoutubeDL.urlopen):
            request = Request(request) if isinstance(request, str) else request
            request.url = re.sub(r"^\w+://[^/]+", server.origin, request.url)
            return real(downloader, request)

        monkeypatch.setattr(YoutubeDL, "urlopen", urlopen)
        monkeypatch.setattr(download, "PAUSES", (0, 0))
        yield server


def price_of(name):
    """Dollars per million tokens in and out, for a prompt of ordinary length."""
    model = chat.Model(name)
    return tuple(round(model.priced(*tokens).dollars * 1000, 6) for tokens in ((1000, 0), (0, 1000)))
