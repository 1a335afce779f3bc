"""What a model's tokens cost: from `models.toml` or our catalog, else from the `genai-prices` library."""

from contextlib import suppress
from functools import cache
from typing import Any
from urllib.parse import urlsplit

from .catalog import Listing, Login, Provider
from .messages import Usage

# A model that nobody lists is billed as the dearest in ordinary use, so that the cap still protects.
ASSUMED_PRICE = (10.0, 50.0)


class Tariff:
    def __init__(self, listing: Listing, provider: Provider, login: Login) -> None:
        on_this_machine = urlsplit(login.url).hostname in ("localhost", "127.0.0.1", "::1")
        self._listing, self._provider = listing, provider
        self._fallback = (0.0, 0.0) if on_this_machine and not login.key else ASSUMED_PRICE
        self._given = listing.price or ((0.0, 0.0) if provider.self_hosted else None)

    @property
    def is_assumed(self) -> bool:
        return not (self._given or self._listed()) and self._fallback == ASSUMED_PRICE

    def dollars(self, usage: Usage) -> float:
        """The price of calls of equal size. The library has rates for cached input and long prompts."""
        if self._given or not (listed := self._listed()):
            price = self._given or self._fallback
            return (usage.input_tokens * price[0] + usage.output_tokens * price[1]) / 1e6
        import genai_prices

        calls = max(usage.calls, 1)
        each = genai_prices.Usage(
            input_tokens=usage.input_tokens // calls,
            cache_read_tokens=min(usage.cached_tokens, usage.input_tokens) // calls,
            output_tokens=usage.output_tokens // calls,
        )
        return calls * float(listed.model.calc_price(each, listed.provider).total_price)

    def _listed(self) -> Any:
        seller, _, prefix = self._provider.priced_as.partition(":")
        name = self._listing.id
        return _look_up(prefix + name, seller or self._listing.provider) or _look_up(name, None)


@cache
def _look_up(name: str, seller: str | None) -> Any:
    import genai_prices

    with suppress(LookupError):
        found = genai_prices.calc_price(genai_prices.Usage(input_tokens=1000), name, provider_id=seller)
        return found if found.total_price else None
    return None
