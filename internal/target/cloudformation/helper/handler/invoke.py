"""Invokes a function, and again whenever a property changes."""

import boto3
from botocore.config import Config

from core import KINDS, Failure, Kind, Request, Result

LONGEST_RUN_SECONDS = 900


def apply_invoke(request: Request) -> Result:
    if request.only_takes_over():  # Terraform has invoked it
        return Result("invoked")
    name = request.properties["FunctionName"]
    # A second try after a slow answer would run the function twice.
    patient = Config(read_timeout=LONGEST_RUN_SECONDS, retries={"total_max_attempts": 1})
    answer = boto3.client("lambda", config=patient).invoke(
        FunctionName=name,
        Qualifier=request.properties["Qualifier"],
        Payload=request.properties["Input"].encode(),
    )
    if answer.get("FunctionError"):
        raise Failure(f"{name} failed; its log says why")
    wanted = request.properties.get("GiveResult") == "true"
    return Result("invoked", {"Result": answer["Payload"].read().decode()} if wanted else {})


KINDS["invoke"] = Kind(apply_invoke)
