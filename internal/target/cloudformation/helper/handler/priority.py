"""Finds the next free priority of a listener, and keeps it for as long as the rule stays on that listener."""

from core import KINDS, Failure, Kind, Request, Result

HIGHEST_PRIORITY = 50000


def apply_priority(request: Request) -> Result:
    listener = request.properties["ListenerArn"]
    had_listener, _, had_priority = request.id.rpartition("#")
    if had_listener == listener:
        return Result(request.id, {"Priority": had_priority})
    # Above stands for the stack's rules that have a priority, and may not be made yet.
    taken = [int(request.properties["Above"])]
    for page in request.client("elbv2").get_paginator("describe_rules").paginate(ListenerArn=listener):
        taken += [int(rule["Priority"]) for rule in page["Rules"] if not rule["IsDefault"]]
    priority = max(taken) + 1
    if priority > HIGHEST_PRIORITY:
        raise Failure(f"the listener has a rule of priority {HIGHEST_PRIORITY}, so there is no next one; set a priority")
    return Result(f"{listener}#{priority}", {"Priority": str(priority)})


KINDS["priority"] = Kind(apply_priority)
