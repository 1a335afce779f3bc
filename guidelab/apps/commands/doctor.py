"""`guidelab doctor`."""

import sys

from ...api.doctor import doctor
from ..flags import Json
from ..output import say_result


def command(*, json: Json = False) -> None:
    """Check this machine and name what is missing. It fails only if videos cannot be learned."""
    findings = doctor()
    say_result(findings, *findings, json=json)
    if any(finding.needed and not finding.ok for finding in findings):
        sys.exit(1)
