"""Reads an SSM parameter that is no secret, for the places where a dynamic reference does not work."""

import json

from botocore.exceptions import ClientError

from core import KINDS, Failure, Kind, Request, Result, error_code


def read_plain_parameter(request: Request) -> Result:
    name = request.properties["Name"]
    try:
        parameter = request.client("ssm").get_parameter(Name=name, WithDecryption=False)["Parameter"]
    except ClientError as error:
        if error_code(error) in ("ParameterNotFound", "ParameterVersionNotFound"):
            raise Failure(f"there is no SSM parameter {name}") from error
        raise
    if parameter["Type"] == "SecureString":
        raise Failure(f"{name} is a SecureString, which an answer may not hold; give its value as the stack's parameter")
    text = parameter["Value"]
    data = {"Value": text}
    if json.dumps(text, ensure_ascii=False) == f'"{text}"':
        data["Quotable"] = ""
    return Result("parameter", data)


KINDS["plain_parameter"] = Kind(read_plain_parameter)
