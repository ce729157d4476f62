"""Waits as it is created or deleted."""

import time

from core import KINDS, Kind, Request, Result


def apply_sleep(request: Request) -> Result:
    # As in Terraform, only a change of the triggers makes it wait again.
    if request.id and request.old.get("Triggers") == request.properties.get("Triggers"):
        return Result(request.id)
    time.sleep(float(request.properties.get("CreateSeconds", 0)))
    return Result(request.token)


def delete_sleep(request: Request) -> None:
    time.sleep(float(request.properties.get("DeleteSeconds", 0)))


KINDS["sleep"] = Kind(apply_sleep, delete_sleep)
