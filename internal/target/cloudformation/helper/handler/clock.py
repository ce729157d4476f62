"""Remembers when it was created, and gives that time, with any offsets, in the forms that Terraform has."""

import time
from datetime import UTC, datetime, timedelta

from core import KINDS, Json, Kind, Request, Result


def rfc3339(moment: datetime) -> str:
    return moment.isoformat(timespec="seconds").replace("+00:00", "Z")


def months_later(moment: datetime, months: int) -> datetime:
    """As in Go, a day that the month lacks runs into the next."""
    year, month = divmod(moment.year * 12 + moment.month - 1 + months, 12)
    return moment.replace(year=year, month=month + 1, day=1) + timedelta(days=moment.day - 1)


def with_offsets(moment: datetime, offsets: Json) -> datetime:
    """Adds them in the provider's order."""

    def offset(unit: str) -> int:
        return int(offsets.get(unit, 0))

    moment += timedelta(days=offset("Days"), hours=offset("Hours"), minutes=offset("Minutes"))
    moment = months_later(moment, offset("Months"))
    moment += timedelta(seconds=offset("Seconds"))
    return months_later(moment, 12 * offset("Years"))


def apply_clock(request: Request) -> Result:
    wanted = request.properties
    if "Base" in wanted:
        base = rfc3339(datetime.fromisoformat(wanted["Base"]))
    elif request.id and request.old.get("Triggers") == wanted.get("Triggers"):
        base = request.id
    else:
        base = rfc3339(datetime.fromtimestamp(time.time(), UTC))
    moment = with_offsets(datetime.fromisoformat(base), wanted.get("Offsets", {}))
    data = {unit: str(getattr(moment, unit.lower())) for unit in ("Year", "Month", "Day", "Hour", "Minute", "Second")}
    return Result(base, data | {"Rfc3339": rfc3339(moment), "Unix": str(int(moment.timestamp()))})


KINDS["clock"] = Kind(apply_clock)
