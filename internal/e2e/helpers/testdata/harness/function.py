"""Runs a template's function as Lambda would, under the policies of its role."""

import contextlib
import functools
import http.server
import io
import json
import queue
import sys
import threading
import types
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any
from unittest import mock

import permissions
from botocore.client import BaseClient
from botocore.exceptions import ClientError
from cloud import Json

ANSWER_BYTES = 4096


class Inbox(http.server.BaseHTTPRequestHandler):
    """Stands for the bucket that a ResponseURL leads to."""

    answers: queue.SimpleQueue[bytes] = queue.SimpleQueue()
    # refusals is how many of the next uploads fail.
    refusals = 0

    def do_PUT(self) -> None:
        body = self.rfile.read(int(self.headers["Content-Length"]))
        if Inbox.refusals:
            Inbox.refusals -= 1
            self.send_response(503)
        else:
            self.answers.put(body)
            self.send_response(200)
        self.end_headers()

    def log_message(self, *_: Any) -> None:
        pass


@functools.cache
def response_url() -> str:
    server = http.server.HTTPServer(("127.0.0.1", 0), Inbox)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    return f"http://127.0.0.1:{server.server_port}/answer"


@functools.cache
def load(code: str) -> types.ModuleType:
    module = types.ModuleType("index")
    sys.modules["index"] = module  # dataclasses look their module up
    exec(compile(code, "index.py", "exec"), module.__dict__)
    return module


def aws_error(code: str, operation: str = "", message: str = "") -> ClientError:
    return ClientError({"Error": {"Code": code, "Message": message}}, operation)


@dataclass
class Function:
    # calls lists what the function has asked of AWS, as ("s3:PutObject", parameters).
    calls: list[tuple[str, Json]] = field(default_factory=list)
    # slept lists its waits, which take no time.
    slept: list[float] = field(default_factory=list)
    # before runs ahead of each call. It may raise an error, or return an answer in place of moto's.
    before: Callable[[str, Json], Json | None] = lambda call, params: None
    # secrets are texts that no answer may hold.
    secrets: list[str] = field(default_factory=list)
    # crash is the last exception that the function turned into a reason.
    crash: BaseException | None = None

    def invoke(self, code: str, statements: list[Json], event: Json) -> Json:
        """Sends an event, checks what holds for every answer, and returns the answer."""
        denied: list[tuple[str, str]] = []
        real_call = BaseClient._make_api_call

        def checked_call(client: Any, operation: str, params: Json) -> Any:
            service = client.meta.service_model.service_name
            self.calls.append((f"{service}:{operation}", params))
            for need in permissions.needs(service, operation, client.meta.region_name, params):
                if not permissions.allows(statements, *need):
                    denied.append(need)
                    raise aws_error("AccessDenied", operation)
            answer = self.before(f"{service}:{operation}", params)
            return real_call(client, operation, params) if answer is None else answer

        module = load(code)
        real_reason = module.reason_of

        def noted_reason(error: BaseException) -> Any:
            self.crash = error
            return real_reason(error)

        log = io.StringIO()
        context = types.SimpleNamespace(get_remaining_time_in_millis=lambda: 900_000)
        with (
            mock.patch.object(BaseClient, "_make_api_call", checked_call),
            mock.patch.object(module, "reason_of", noted_reason),
            mock.patch("time.sleep", self.slept.append),
            contextlib.redirect_stdout(log),
            contextlib.redirect_stderr(log),
        ):
            module.handler(json.loads(json.dumps(event | {"ResponseURL": response_url()})), context)

        assert Inbox.answers.qsize() == 1, f"the function answered {Inbox.answers.qsize()} times"
        body = Inbox.answers.get()
        assert not denied, f"the role is not allowed {denied[0]}; it has {statements}"
        assert not log.getvalue(), f"the function logged {log.getvalue()}"
        assert len(body) <= ANSWER_BYTES, f"the answer has {len(body)} bytes"
        for secret in self.secrets:
            assert json.dumps(secret)[1:-1] not in body.decode(), f"the answer holds a secret: {body!r}"
        answer: Json = json.loads(body)
        assert 0 < len(answer["PhysicalResourceId"].encode()) <= 1024, answer
        assert all(answer[key] == event[key] for key in ("StackId", "RequestId", "LogicalResourceId")), answer
        return answer
