"""Keeps an SSM parameter of the type SecureString."""

import time

from core import KINDS, Failure, Json, Kind, Request, Result

PARAMETER_SETTINGS = ("Name", "Type", "Value", "Description", "AllowedPattern", "DataType", "KeyId", "Tier")
# Lambda repeats a request that got no answer within this time.
SECONDS_TO_REPEAT = 1000


def live_parameter(request: Request) -> Json:
    query = {"Name": request.properties["Name"], "WithDecryption": True}
    return dict(request.call("ssm", "GetParameter", query, ["ParameterNotFound"]).get("Parameter", {}))


def put_parameter(request: Request, stays: bool) -> int:
    """Writes the parameter if it must, and returns its version."""
    properties = request.properties
    settings = {name: properties[name] for name in PARAMETER_SETTINGS if name in properties}
    live = live_parameter(request)
    if live and stays:
        if request.old["Value"] == properties["Value"]:  # someone may have put the real value in place of a dummy
            settings["Value"] = live["Value"]
        before = {name: request.old[name] for name in PARAMETER_SETTINGS if name in request.old}
        if settings == before | {"Value": live["Value"]}:
            return int(live["Version"])
        settings = {"Description": "", "AllowedPattern": ""} | settings
    elif live:
        is_repeat = live["Value"] == properties["Value"] and time.time() - live["LastModifiedDate"].timestamp() < SECONDS_TO_REPEAT
        if is_repeat or "Exists" in properties:
            return int(live["Version"])
        if properties.get("Overwrite") != "true":
            raise Failure(f"the parameter {properties['Name']} exists already")
    version = int(request.call("ssm", "PutParameter", settings | {"Overwrite": bool(live)})["Version"])
    if not live:
        request.made = properties["Name"]
    return version


def apply_secure_parameter(request: Request) -> Result:
    name = request.properties["Name"]
    stays = request.id == name
    version = put_parameter(request, stays)
    target = {"ResourceType": "Parameter", "ResourceId": name}
    tags = request.properties.get("Tags", [])
    lost = {tag["Key"] for tag in request.old.get("Tags", [])} - {tag["Key"] for tag in tags}
    if stays and lost:
        request.call("ssm", "RemoveTagsFromResource", target | {"TagKeys": sorted(lost)})
    if tags:
        request.call("ssm", "AddTagsToResource", target | {"Tags": tags})
    return Result(name, {"Version": version})


def delete_secure_parameter(request: Request) -> None:
    request.call("ssm", "DeleteParameter", {"Name": request.id}, ["ParameterNotFound"])


KINDS["secure_parameter"] = Kind(apply_secure_parameter, delete_secure_parameter)
