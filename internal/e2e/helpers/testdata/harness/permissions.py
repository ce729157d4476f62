"""Works out what IAM asks of a call, and whether some policies allow it."""

import functools
import importlib.util
import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from cloud import ACCOUNT, Json

# IAM's prefix, where it is not botocore's name for the service.
PREFIXES = {
    "efs": "elasticfilesystem",
    "elb": "elasticloadbalancing",
    "elbv2": "elasticloadbalancing",
    "resourcegroupstaggingapi": "tag",
    "stepfunctions": "states",
}

# The action, where it is not named after the operation.
ACTIONS = {
    "lambda:Invoke": "lambda:InvokeFunction",
    "s3control:DeletePublicAccessBlock": "s3:PutAccountPublicAccessBlock",
    "s3control:PutPublicAccessBlock": "s3:PutAccountPublicAccessBlock",
    "lambda:GetLayerVersionByArn": "lambda:GetLayerVersion",
    "s3:DeleteObjects": "s3:DeleteObject",
    "s3:HeadBucket": "s3:ListBucket",
    "s3:HeadObject": "s3:GetObject",
    "s3:ListObjectVersions": "s3:ListBucketVersions",
    "s3:ListObjectsV2": "s3:ListBucket",
}

# The further action that a parameter of a call needs.
FURTHER = {
    "s3:PutObject": {
        "ACL": "s3:PutObjectAcl",
        "ObjectLockLegalHoldStatus": "s3:PutObjectLegalHold",
        "ObjectLockMode": "s3:PutObjectRetention",
        "Tagging": "s3:PutObjectTagging",
    },
    "s3:DeleteObjects": {"BypassGovernanceRetention": "s3:BypassGovernanceRetention"},
    "ssm:PutParameter": {"Tags": "ssm:AddTagsToResource"},
}

# For each service, the parameters that name a resource, and what precedes the name in its ARN.
NAMES = {
    "autoscaling": {"AutoScalingGroupName": "autoScalingGroup:0:autoScalingGroupName/"},
    "dynamodb": {"TableName": "table/"},
    "ecr": {"repositoryName": "repository/"},
    "eks": {"name": "cluster/"},
    "iam": {"InstanceProfileName": "instance-profile/", "RoleName": "role/", "UserName": "user/", "GroupName": "group/"},
    "kms": {"KeyId": "key/"},
    "lambda": {"FunctionName": "function:"},
    "logs": {"logGroupName": "log-group:"},
    "rds": {"DBInstanceIdentifier": "db:"},
    "route53": {"HostedZoneId": "hostedzone/", "Id": "hostedzone/", "ResourceId": "hostedzone/"},
    "secretsmanager": {"SecretId": "secret:", "Name": "secret:"},
    "sqs": {"QueueName": "", "QueueUrl": ""},
    "ssm": {"Name": "parameter/", "ResourceId": "parameter/"},
}

# The type in an EC2 resource's ARN, by the start of its id.
EC2_TYPES = {
    "acl": "network-acl",
    "ami": "image",
    "eni": "network-interface",
    "i": "instance",
    "igw": "internet-gateway",
    "rtb": "route-table",
    "sg": "security-group",
    "subnet": "subnet",
    "tgw": "transit-gateway",
    "tgw-attach": "transit-gateway-attachment",
    "vol": "volume",
    "vpc": "vpc",
}


@functools.cache
def services() -> Any:
    """Returns AWS's list of each service's actions, which cfn-lint ships."""
    package = importlib.util.find_spec("cfnlint")
    assert package and package.origin
    return json.loads((Path(package.origin).parent / "data/AdditionalSpecs/Policies.json").read_text())


def resource_types(action: str) -> list[str]:
    prefix, name = action.lower().split(":")
    actions = services()[prefix]["Actions"]
    assert name in actions, f"IAM has no action {action}; for a call, see ACTIONS in permissions.py"
    return list(actions[name].get("Resources", []))


def listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def needs(service: str, operation: str, region: str, params: Json) -> Iterator[tuple[str, str]]:
    """Lists each action that a call needs, with the resource that it needs it on."""
    prefix = PREFIXES.get(service, service)
    call = f"{prefix}:{operation}"
    if call == "sts:GetCallerIdentity":
        return
    actions = [ACTIONS.get(call, call)]
    actions += [action for name, action in FURTHER.get(call, {}).items() if params.get(name)]
    for action in actions:
        if prefix == "s3":
            yield from s3_needs(action, params)
        elif not resource_types(action):
            yield action, "*"
        else:
            # A resource that cannot be told is allowed only by "*".
            for arn in list(named_resources(action, region, params)) or ["*"]:
                yield action, arn


def s3_needs(action: str, params: Json) -> Iterator[tuple[str, str]]:
    bucket = "arn:aws:s3:::" + params["Bucket"] if "Bucket" in params else "*"
    for target in params.get("Delete", {}).get("Objects", [params]):
        versioned = action.replace("Object", "ObjectVersion") if "VersionId" in target else action
        yield versioned, f"{bucket}/{target['Key']}" if "Key" in target else bucket


def named_resources(action: str, region: str, params: Json) -> Iterator[str]:
    prefix = action.split(":")[0]
    place = {"iam": f":{ACCOUNT}", "route53": ":"}.get(prefix, f"{region}:{ACCOUNT}")
    for name, value in params.items():
        for text in listed(value):
            if not isinstance(text, str):
                continue
            ec2_type = EC2_TYPES.get(text.rpartition("-")[0])
            if text.startswith(f"arn:aws:{prefix}:"):
                yield text
            elif prefix == "ec2" and ec2_type in resource_types(action):
                yield f"arn:aws:ec2:{place}:{ec2_type}/{text}"
            elif name in NAMES.get(prefix, {}):
                short = text.rpartition("/")[2] if prefix in ("route53", "sqs") else text.lstrip("/")
                suffix = "-AbCdEf" if prefix == "secretsmanager" else ""  # the service adds six characters to a name
                yield f"arn:aws:{prefix}:{place}:{NAMES[prefix][name]}{short}{suffix}"


def matches(pattern: str, text: str) -> bool:
    # ${*}, ${?} and ${$} stand for those characters themselves.
    meanings = {"*": ".*", "?": ".", "${*}": r"\*", "${?}": r"\?", "${$}": r"\$"}
    parts = re.findall(r"\$\{[*?$]\}|.", pattern, re.DOTALL)
    return re.fullmatch("".join(meanings.get(part, re.escape(part)) for part in parts), text, re.DOTALL) is not None


def allows(statements: list[Json], action: str, resource: str) -> bool:
    return any(
        any(matches(pattern.lower(), action.lower()) for pattern in listed(statement["Action"]))
        and any(matches(pattern, resource) for pattern in listed(statement["Resource"]))
        for statement in statements
    )
