"""Empties a bucket before the stack deletes it."""

from core import KINDS, Kind, Request, Result
from s3_object import delete_versions


def empty_bucket(request: Request) -> None:
    bucket = request.properties["Bucket"]
    tags = request.call("s3", "GetBucketTagging", {"Bucket": bucket}, ["NoSuchBucket", "NoSuchTagSet"])
    # An update that keeps the bucket and drops this resource has taken the tag away by now.
    if {"Key": "stackferry:force-destroy", "Value": "true"} in tags.get("TagSet", []):
        delete_versions(request, bucket)


KINDS["empty_bucket"] = Kind(lambda request: Result(request.properties["Bucket"]), empty_bucket)
