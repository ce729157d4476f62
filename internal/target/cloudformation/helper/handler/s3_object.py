"""Puts one object into a bucket."""

import base64
import hashlib
import io
import re
import urllib.parse
import urllib.request
import zipfile

from core import KINDS, Failure, Json, Kind, Request, Result, digest


def object_place(properties: Json) -> Json:
    # The provider cleans a key so.
    key = re.sub("/+", "/", properties["Key"].removeprefix("./").lstrip("/"))
    return {"Bucket": properties["Bucket"], "Key": key}


def object_content(request: Request) -> bytes:
    content = request.properties["Content"]
    if "Layer" not in content:
        return base64.b64decode(content["Base64"]) if "Base64" in content else content["Text"].encode()
    # A large file comes as a layer, since packaging uploads those. It zips a file that is no archive.
    url = request.call("lambda", "GetLayerVersionByArn", {"Arn": content["Layer"]})["Content"]["Location"]
    with urllib.request.urlopen(url, timeout=60) as download:
        data: bytes = download.read()
    if hashlib.sha256(data).hexdigest() != content["Sha256"]:
        archive = zipfile.ZipFile(io.BytesIO(data))
        data = archive.read(archive.namelist()[0])
    if hashlib.sha256(data).hexdigest() != content["Sha256"]:
        raise Failure("the packaged file is not the one that was converted")
    return data


def live_object(request: Request, place: Json) -> Json | None:
    # A key is listed before those that start with it, and its newest version first.
    page = request.call("s3", "ListObjectVersions", {"Bucket": place["Bucket"], "Prefix": place["Key"], "MaxKeys": 1})
    return next((one for one in page.get("Versions", []) if one["Key"] == place["Key"] and one["IsLatest"]), None)


def apply_object(request: Request) -> Result:
    place = object_place(request.properties)
    # Something else may have written the object since Terraform did, which no state shows.
    live = live_object(request, place) if request.only_takes_over() else None
    if live:
        version = "" if live["VersionId"] == "null" else live["VersionId"]
        return Result(digest(place), {"ETag": live["ETag"].strip('"'), "VersionId": version})
    parameters = place | request.properties.get("Settings", {}) | {"Body": object_content(request)}
    tags = [(tag["Key"], tag["Value"]) for tag in request.properties.get("Tags", [])]
    if tags:
        parameters["Tagging"] = urllib.parse.urlencode(tags, quote_via=urllib.parse.quote)
    answer = request.call("s3", "PutObject", parameters)
    return Result(digest(place), {"ETag": answer["ETag"].strip('"'), "VersionId": answer.get("VersionId", "")})


def delete_versions(request: Request, bucket: str, key: str | None = None) -> None:
    """Deletes every version and delete marker of a key, or of all."""
    while True:  # each page is the first, as those before it are gone
        page = request.call("s3", "ListObjectVersions", {"Bucket": bucket, "Prefix": key or ""}, ["NoSuchBucket"])
        found = page.get("Versions", []) + page.get("DeleteMarkers", [])
        doomed = [{"Key": one["Key"], "VersionId": one["VersionId"]} for one in found if key in (None, one["Key"])]
        if not doomed:
            return
        answer = request.call("s3", "DeleteObjects", {"Bucket": bucket, "Delete": {"Objects": doomed[:1000], "Quiet": True}})
        if answer.get("Errors"):
            raise Failure(f"an object in {bucket} cannot be deleted: {answer['Errors'][0].get('Code')}")


def delete_object(request: Request) -> None:
    place = object_place(request.properties)
    delete_versions(request, place["Bucket"], place["Key"])


KINDS["s3_object"] = Kind(apply_object, delete_object)
