"""Reads the secrets in a custom resource's properties, which CloudFormation does not resolve there."""

import json
from typing import Any

from core import PREPARATIONS, Failure, Json, Request


def read_stored(request: Request, stored: Json) -> str:
    name = stored["Name"]
    if stored["Store"] != "secretsmanager":
        return str(request.call("ssm", "GetParameter", {"Name": name, "WithDecryption": True})["Parameter"]["Value"])
    stage, _, version = stored["Version"].partition(":")
    wanted = {"SecretId": name, "VersionStage": stage, "VersionId": version}
    answer = request.call("secretsmanager", "GetSecretValue", {key: text for key, text in wanted.items() if text})
    text = str(answer["SecretString"])
    if not stored["Member"]:
        return text
    members = json.loads(text)
    if stored["Member"] not in members:
        raise Failure(f"the secret {name} has no key {stored['Member']}")
    member = members[stored["Member"]]
    return member if isinstance(member, str) else json.dumps(member)


def fill_in_secrets(request: Request) -> None:
    """Replaces each mark by its secret. A mark is missing where the user gave the value."""

    def filled(value: Any) -> Any:
        if isinstance(value, dict):
            return {name: filled(item) for name, item in value.items()}
        for mark, stored in request.properties.get("Stored", {}).items():
            if isinstance(value, str) and mark in value:
                value = value.replace(mark, read_stored(request, stored))
        return value

    request.properties = filled(request.properties)


PREPARATIONS.append(fill_in_secrets)
