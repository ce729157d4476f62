"""Serves the custom resources of one stack. It always answers, and logs nothing."""

import hashlib
import json
import signal
import time
import urllib.request
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

import boto3
from botocore.config import Config
from botocore.exceptions import ClientError

Json = dict[str, Any]

ANSWER_BYTES = 4096
SECONDS_TO_ANSWER = 30
# The id of a resource whose creation failed. There is nothing of it to delete.
NOT_MADE = "not-made"
# A policy that the stack has just made may take some seconds to apply.
DENIALS = {"AccessDenied", "AccessDeniedException", "UnauthorizedOperation", "AuthorizationError", "403"}
SECONDS_BETWEEN_TRIES = (2, 4, 8, 16, 30)


class Failure(Exception):
    """A failure whose text holds no secret, and so can be shown in the stack's events."""


@dataclass
class Request:
    properties: Json
    # old and id are empty in a creation.
    old: Json
    id: str
    # token is the same when the service repeats a request, and differs otherwise.
    token: str

    def client(self, service: str) -> Any:
        retries = Config(retries={"mode": "standard", "max_attempts": 8})
        return boto3.client(service, region_name=self.properties.get("Region"), config=retries)


@dataclass
class Result:
    # An id other than the request's is a replacement: the service then deletes the old one.
    id: str
    data: Json = field(default_factory=dict)


@dataclass
class Kind:
    # apply creates or updates. Both must do no harm when they are repeated.
    apply: Callable[[Request], Result]
    delete: Callable[[Request], None] = lambda request: None


KINDS: dict[str, Kind] = {}


def error_code(error: ClientError) -> str:
    return str(error.response.get("Error", {}).get("Code"))


def serve(event: Json) -> Result:
    names = [event["StackId"], event["LogicalResourceId"], event["RequestId"]]
    request = Request(
        properties=event["ResourceProperties"],
        old=event.get("OldResourceProperties", {}),
        id=event.get("PhysicalResourceId", ""),
        token=hashlib.sha256(json.dumps(names).encode()).hexdigest(),
    )
    if event["RequestType"] != "Delete":
        return KINDS[request.properties["Kind"]].apply(request)
    if request.id != NOT_MADE:
        KINDS[request.properties["Kind"]].delete(request)
    return Result(request.id)


def serve_once_allowed(event: Json) -> Result:
    for seconds in SECONDS_BETWEEN_TRIES:
        try:
            return serve(event)
        except ClientError as error:
            if error_code(error) not in DENIALS:
                raise
        time.sleep(seconds)
    return serve(event)


def reason_of(error: Exception) -> str:
    """Says what went wrong. The text of another's error may quote a secret, so it is left out."""
    if isinstance(error, Failure):
        return str(error)[:1000]
    if isinstance(error, ClientError):
        return f"{error.operation_name} failed with {error_code(error)}"
    return f"the helper failed with {type(error).__name__}"


def send(url: str, answer: Json) -> None:
    # The URL is signed for an empty content type.
    put = urllib.request.Request(url, json.dumps(answer).encode(), {"Content-Type": ""}, method="PUT")
    for seconds in (1, 2, 4, 0):
        try:
            urllib.request.urlopen(put, timeout=5).close()
            return
        except OSError:
            time.sleep(seconds)


def out_of_time(*_: object) -> None:
    raise Failure("the helper ran out of time")


def handler(event: Json, context: Any) -> None:
    answer = {key: event[key] for key in ("StackId", "RequestId", "LogicalResourceId")}
    answer["PhysicalResourceId"] = event.get("PhysicalResourceId", NOT_MADE)
    try:
        signal.signal(signal.SIGALRM, out_of_time)
        signal.alarm(max(1, context.get_remaining_time_in_millis() // 1000 - SECONDS_TO_ANSWER))
        result = serve_once_allowed(event)
        answer["PhysicalResourceId"] = result.id
        success = answer | {"Status": "SUCCESS", "Data": result.data}
        if len(json.dumps(success)) > ANSWER_BYTES:
            raise Failure(f"the answer is longer than the {ANSWER_BYTES} bytes that CloudFormation takes")
        answer = success
    except Exception as error:
        answer |= {"Status": "FAILED", "Reason": reason_of(error)}
    signal.alarm(0)
    send(event["ResponseURL"], answer)
