"""Serves the custom resources of one stack. It always answers, and logs nothing."""

import base64
import hashlib
import json
import signal
import time
import urllib.request
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

import boto3
from botocore import xform_name
from botocore.config import Config
from botocore.exceptions import ClientError

Json = dict[str, Any]

ANSWER_BYTES = 4096
ID_BYTES = 1024
REASON_BYTES = 1000
SECONDS_TO_ANSWER = 30
# The id of a resource whose creation failed. There is nothing of it to delete.
NOT_MADE = "not-made"
# A policy that the stack has just made may take some seconds to apply.
DENIALS = {"AccessDenied", "AccessDeniedException", "UnauthorizedOperation", "AuthorizationError", "403"}
SECONDS_BETWEEN_TRIES = (2, 4, 8, 16, 30)


class Failure(Exception):
    """A failure whose text holds no secret, and so can be shown in the stack's events."""


class OutOfTime(BaseException):
    """It is no Exception, as botocore would catch that and try again."""


@dataclass
class Request:
    properties: Json
    # old and id are empty in a creation.
    old: Json
    id: str
    logical_id: str
    # token is the same when the service repeats a request, and differs otherwise.
    token: str
    # A creation sets made to its id once something exists. If it then fails, that is deleted.
    made: str = NOT_MADE

    def only_takes_over(self) -> bool:
        """Reports whether a request just starts or ends an import, whose template has the property Exists."""
        if not self.id:
            return "Exists" in self.properties
        mark = {"Exists": "true"}
        return self.old != self.properties and self.old | mark == self.properties | mark

    def client(self, service: str) -> Any:
        retries = Config(retries={"mode": "standard", "max_attempts": 8})
        return boto3.client(service, region_name=self.properties.get("Region"), config=retries)

    def call(self, service: str, action: str, parameters: Json, ignore: Sequence[str] = ()) -> Json:
        """Calls an action, such as PutObject. An error whose code is in ignore gives an empty answer."""
        client = self.client(service)
        shape = client.meta.service_model.operation_model(action).input_shape
        try:
            answer: Json = getattr(client, xform_name(action))(**typed(parameters, shape))
        except ClientError as error:
            if error_code(error) not in ignore:
                raise
            return {}
        return answer

    def pages(self, service: str, action: str, parameters: Json) -> Iterator[Json]:
        """Gives each page of an action's answer."""
        client = self.client(service)
        if not client.can_paginate(xform_name(action)):
            yield self.call(service, action, parameters)
            return
        shape = client.meta.service_model.operation_model(action).input_shape
        yield from client.get_paginator(xform_name(action)).paginate(**typed(parameters, shape))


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
# OWNERS gives, by a Place, the logical id of the resource that has it in the present template.
OWNERS: dict[str, str] = {}
# Each of these runs before a creation or an update.
PREPARATIONS: list[Callable[[Request], None]] = []


def error_code(error: ClientError) -> str:
    return str(error.response.get("Error", {}).get("Code"))


def digest(value: Any) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()


def typed(value: Any, shape: Any) -> Any:
    """Gives the texts in a value the types of botocore's shape. CloudFormation sends every scalar as text."""
    if shape is None:
        return value
    if shape.type_name == "structure" and isinstance(value, dict):
        return {name: typed(item, shape.members.get(name)) for name, item in value.items()}
    if shape.type_name == "map" and isinstance(value, dict):
        return {name: typed(item, shape.value) for name, item in value.items()}
    if shape.type_name == "list" and isinstance(value, list):
        return [typed(item, shape.member) for item in value]
    if not isinstance(value, str):
        return value
    if shape.type_name == "boolean":
        return {"true": True, "false": False}[value]
    if shape.type_name in ("integer", "long"):
        return int(value)
    if shape.type_name in ("float", "double"):
        return float(value)
    if shape.type_name == "blob":
        return base64.b64decode(value)
    return value


def serve(request_type: str, request: Request) -> Result:
    name = request.properties["Kind"]
    if request_type != "Delete":
        for prepare in PREPARATIONS:
            prepare(request)
        return KINDS[name].apply(request)
    handed_on = OWNERS.get(request.properties.get("Place", ""), request.logical_id) != request.logical_id
    # An update may have taken a kind out of this code, but only one that has nothing to delete.
    if request.id != NOT_MADE and name in KINDS and not handed_on:
        KINDS[name].delete(request)
    return Result(request.id)


def serve_once_allowed(request_type: str, request: Request) -> Result:
    for seconds in SECONDS_BETWEEN_TRIES:
        try:
            return serve(request_type, request)
        except ClientError as error:
            if error_code(error) not in DENIALS:
                raise
        time.sleep(seconds)
    return serve(request_type, request)


def serve_in_time(request_type: str, request: Request, seconds: int) -> Result:
    def out_of_time(*_: object) -> None:
        raise OutOfTime

    signal.signal(signal.SIGALRM, out_of_time)
    signal.alarm(max(1, seconds))
    try:
        return serve_once_allowed(request_type, request)
    finally:
        signal.alarm(0)


def reason_of(error: BaseException) -> str:
    """Says what went wrong. The text of another's error may quote a secret, so it is left out."""
    if isinstance(error, OutOfTime):
        return "the helper ran out of time"
    if isinstance(error, Failure):
        return ascii(str(error))[1:-1][:REASON_BYTES]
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
        except Exception:
            time.sleep(seconds)
    raise Failure("the answer was not taken")  # Lambda then repeats the request


def handler(event: Json, context: Any) -> None:
    names = {key: event[key] for key in ("StackId", "RequestId", "LogicalResourceId")}
    request = Request(
        properties=event.get("ResourceProperties", {}),
        old=event.get("OldResourceProperties", {}),
        id=event.get("PhysicalResourceId", ""),
        logical_id=event["LogicalResourceId"],
        token=digest(names),
    )
    try:
        seconds = context.get_remaining_time_in_millis() // 1000 - SECONDS_TO_ANSWER
        result = serve_in_time(event["RequestType"], request, seconds)
        if not 0 < len(json.dumps(result.id)) - len('""') <= ID_BYTES:
            raise Failure(f"an id must have from 1 to {ID_BYTES} bytes")
        request.made = result.id
        answer = names | {"Status": "SUCCESS", "PhysicalResourceId": result.id, "Data": result.data}
        if len(json.dumps(answer)) > ANSWER_BYTES:
            raise Failure(f"the answer is longer than the {ANSWER_BYTES} bytes that CloudFormation takes")
    except (Exception, OutOfTime) as error:
        answer = names | {"Status": "FAILED", "PhysicalResourceId": request.id or request.made, "Reason": reason_of(error)}
    send(event["ResponseURL"], answer)
