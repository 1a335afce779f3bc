"""Which provider serves a model's name, at which endpoint."""

from datetime import date
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import Field, NonNegativeFloat

from ..core.choices import check_choice
from ..core.errors import GuidelabError
from ..core.records import Record, read_toml, validating
from ..core.store import home
from .settings import setting

ImageRule = Literal["tiles", "patches", "grid"]  # how pictures are counted as tokens
Role = Annotated[str, Field(pattern="^(annotate|retrieve|agent|ground|local|phone)$")]


class Provider(Record):
    logins: tuple[tuple[str, str], ...] = ()  # the variables of a key and of its endpoint
    url: str = ""  # the endpoint when no variable names one
    protocol: Literal["openai", "azure", "genai", "optimum"] = "openai"
    prefixes: tuple[str, ...] = ()  # names that start so are this provider's
    limit_field: Literal["max_tokens", "max_completion_tokens"] = "max_tokens"
    schemas: Literal["json_schema", "json_object", "prompt"] = "json_schema"  # how a schema is asked for
    takes_reasoning: bool = True  # whether earlier turns may carry `reasoning_content`
    self_hosted: bool = False  # needs no key and costs nothing
    priced_as: str = ""  # its name in `genai-prices`, if that differs; after a colon, the prefix of ids there
    images: ImageRule = "grid"
    raises: dict[Literal["context", "images"], str] = Field(default={})  # the setting that raises each limit
    cuts_prompts: bool = False  # it shortens a prompt that is too long, and does not say so

    @property
    def is_local(self) -> bool:
        return self.protocol in ("genai", "optimum")


class Listing(Record):
    id: str
    provider: str
    price: tuple[NonNegativeFloat, NonNegativeFloat] | None = None
    sampling: Literal["always", "without reasoning", "never"] = "always"  # when it takes a temperature
    images: ImageRule | None = None  # by default, the provider's
    retires: date | None = None  # the day from which its provider no longer serves it
    successor: str = ""

    @property
    def is_retired(self) -> bool:
        return self.retires is not None and self.retires <= date.today()


class Catalog(Record):
    format: Literal[1] = 1
    roles: dict[Role, str]
    providers: dict[str, Provider]
    models: dict[str, Listing]


class Login(Record):
    url: str
    key: str = Field(default="", repr=False, exclude=True)
    key_variable: str = ""


def catalog() -> Catalog:
    """Ours, with the user's `models.toml` laid over it."""
    data, path = read_toml(Path(__file__).with_name("catalog.toml")), home() / "models.toml"
    with validating(f"Cannot read {path}"):
        return Catalog.model_validate(_merged(data, read_toml(path)) if path.is_file() else data)


def _merged(ours: Any, theirs: Any) -> Any:
    if not (isinstance(ours, dict) and isinstance(theirs, dict)):
        return theirs
    return ours | {name: _merged(ours.get(name), value) for name, value in theirs.items()}


def name_for(role: Role) -> str:
    """The model that the user's settings, or else the catalog, give a role. Empty if neither does."""
    variables = [f"GUIDELAB_{role.upper()}_MODEL"]
    if role == "local":
        variables += ["LOCAL_MODEL_PATH", "MODEL_PATH"]
    return next(filter(None, map(setting, variables)), "") or catalog().roles.get(role, "")


def look_up(name: str, has_endpoint: bool = False) -> tuple[Listing, Provider]:
    """A name is an alias, a model's own id, `provider:id`, a folder, or a hub id such as `OpenVINO/...`."""
    known = catalog()
    provider, _, rest = name.partition(":")
    if provider not in known.providers or not rest:
        provider, rest = "", name
    listed = known.models.get(rest) or next((each for each in known.models.values() if each.id == rest), None)
    if listed and provider and provider != listed.provider:
        # The same model elsewhere: an Azure deployment or a vLLM server goes by the name that was typed.
        price = None if known.providers[provider].self_hosted else listed.price
        listed = listed.replace(id=rest, provider=provider, price=price, retires=None)
    listed = listed or Listing(id=rest, provider=provider or _guess_provider(rest, known, has_endpoint))
    if has_endpoint and listed.provider in ("local", "optimum"):
        listed = listed.replace(provider="vllm")
    check_choice("provider", listed.provider, known.providers)
    return listed, known.providers[listed.provider]


def _guess_provider(name: str, known: Catalog, has_endpoint: bool) -> str:
    if "/" in name or (name and Path(name).expanduser().is_dir()):
        return "local"
    for provider, facts in known.providers.items():
        if name.startswith(facts.prefixes):
            return provider
    if name and (has_endpoint or setting("OPENAI_BASE_URL")):
        return "openai"
    living = [alias for alias, listing in known.models.items() if not listing.is_retired]
    raise GuidelabError(
        f"There is no model called {name!r}",
        f"Choose from {', '.join(living)}, give a folder, or write PROVIDER:ID with one of "
        f"{', '.join(known.providers)}.",
    )


def login_for(provider: Provider) -> Login:
    """The first of a provider's keys that is set, with the endpoint that belongs to it."""
    logins = [
        Login(url=_endpoint(url) or provider.url, key=setting(key), key_variable=key)
        for key, url in provider.logins
    ]
    return next((login for login in logins if login.key), logins[0] if logins else Login(url=provider.url))


def _endpoint(variable: str) -> str:
    # DASHSCOPE_BASE_URL names the native API; the compatible one lies beside it.
    url = setting(variable)
    return url.replace("/api/v1", "/compatible-mode/v1") if variable == "DASHSCOPE_BASE_URL" else url
