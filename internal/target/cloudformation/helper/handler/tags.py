"""Tags a resource whose type has no property for that. It touches no tag but those that it is given."""

from typing import Any

from botocore.exceptions import ClientError

from core import KINDS, Json, Kind, Request, Result, digest, error_code


def tag_parameters(client: Any, operation: str) -> Json:
    name = client.meta.method_to_api_mapping[operation]
    return dict(client.meta.service_model.operation_model(name).input_shape.members)


def add_tags(request: Request, tags: Json) -> None:
    client = request.client(request.properties["Service"])
    operation = request.properties["Add"]
    # Services take a map or a list, under one of these names.
    parameters = tag_parameters(client, operation)
    name = next(name for name in ("Tags", "TagsToAdd", "tags") if name in parameters)
    pairs = [{"Key": key, "Value": text} for key, text in tags.items()]
    given = {name: tags if parameters[name].type_name == "map" else pairs}
    getattr(client, operation)(**request.properties["Target"], **given)


def remove_tags(request: Request, keys: list[str]) -> None:
    client = request.client(request.properties["Service"])
    operation = request.properties["Remove"]
    parameters = tag_parameters(client, operation)
    name = next(name for name in ("TagKeys", "TagsToRemove", "tagKeys", "Tags") if name in parameters)
    given = {name: [{"Key": key} for key in keys] if name == "Tags" else keys}
    getattr(client, operation)(**request.properties["Target"], **given)


def tags_in(properties: Json) -> Json:
    return {pair["Key"]: pair.get("Value", "") for pair in properties.get("Tags", [])}


def apply_tags(request: Request) -> Result:
    target = digest(request.properties["Target"])
    tags = tags_in(request.properties)
    # The tags of an earlier target go when the service deletes what this replaces.
    stale = [key for key in tags_in(request.old) if key not in tags and request.id == target]
    if stale:
        remove_tags(request, stale)
    if tags:
        add_tags(request, tags)
    return Result(target)


def delete_tags(request: Request) -> None:
    keys = list(tags_in(request.properties))
    try:
        if keys and request.properties.get("Stay") != "true":
            remove_tags(request, keys)
    except ClientError as error:
        if not any(word in error_code(error) for word in ("NotFound", "NoSuch")):
            raise


KINDS["tags"] = Kind(apply_tags, delete_tags)
