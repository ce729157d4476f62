"""Lets a generated value last for as long as its properties do."""

import json
from collections.abc import Callable

from core import Json, Request, digest


def version_of(request: Request) -> str:
    """Follows from the id, which never changes, and the properties. So a rollback brings the earlier value back."""
    wanted = {name: value for name, value in request.properties.items() if not name.startswith("Service")}
    return digest([request.id or request.token, wanted])


def keep_secret(request: Request, make: Callable[[], Json]) -> Json:
    """Returns what the Secret holds for this version. If that is nothing, it makes and stores it."""
    secret = {"SecretId": request.properties["Secret"]}
    version = version_of(request)
    kept = request.call("secretsmanager", "GetSecretValue", secret | {"VersionId": version}, ["ResourceNotFoundException"])
    text = kept.get("SecretString") or json.dumps(make())
    if "AWSCURRENT" not in kept.get("VersionStages", []):
        # An earlier version becomes the current one again as a copy.
        token = request.token if kept else version
        request.call("secretsmanager", "PutSecretValue", secret | {"SecretString": text, "ClientRequestToken": token})
    members: Json = json.loads(text)
    return members
