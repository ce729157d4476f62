"""The account that a test runs in: moto, in this process."""

import functools
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from unittest import mock

import boto3
from moto import mock_aws

Json = dict[str, Any]

ACCOUNT = "123456789012"
REGION = "us-east-1"


@contextmanager
def empty_cloud() -> Iterator[None]:
    # botocore would send on whatever moto does not serve.
    offline = mock.patch("botocore.httpsession.URLLib3Session.send", side_effect=AssertionError("moto does not serve this"))
    with offline, mock_aws(config={"core": {"reset_boto3_session": False}}):
        yield


@functools.cache
def client(service: str, region: str = REGION) -> Any:
    """Returns a client for the test itself, which may do anything."""
    return boto3.client(service, region_name=region)
