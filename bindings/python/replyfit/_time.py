"""Times as the core and the stores take them. `datetime` is imported at first use."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ._error import ReplyfitError

if TYPE_CHECKING:
    from datetime import datetime, timedelta

_MAX_SECONDS = 100 * 365 * 86400


def utc_time(seconds_ahead: float = 0) -> str:
    """It ends in Z, as this machine's offset says nothing of the person's day."""
    from datetime import datetime, timedelta, timezone

    moment = datetime.now(timezone.utc) + timedelta(seconds=seconds_ahead)
    return moment.isoformat(timespec="milliseconds").replace("+00:00", "Z")


def expiry_text(expires: str | datetime) -> str:
    from datetime import datetime

    if not isinstance(expires, datetime):
        return expires
    if expires.utcoffset() is None:
        raise ReplyfitError("invalid_request", "ask.expires: the datetime has no time zone")
    return expires.isoformat()


def seconds_in(duration: timedelta | float, name: str) -> float:
    from datetime import timedelta

    seconds = duration.total_seconds() if isinstance(duration, timedelta) else duration
    if isinstance(seconds, int | float) and 0 < seconds <= _MAX_SECONDS:
        return seconds
    raise ReplyfitError(
        "invalid_config", f"{name} must be a timedelta or seconds, above 0 and within 100 years"
    )
