"""Evaluates the conditions and intrinsic functions of a template."""

import base64
import ipaddress
import itertools
import json
import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from cloud import ACCOUNT, REGION, Json, client

STACK_ID = f"arn:aws:cloudformation:{REGION}:{ACCOUNT}:stack/test/0a1b2c3d-4e5f-11ee-8c99-0242ac120002"
NO_VALUE = object()
PSEUDO = {
    "AWS::AccountId": ACCOUNT,
    "AWS::NoValue": NO_VALUE,
    "AWS::Partition": "aws",
    "AWS::Region": REGION,
    "AWS::StackId": STACK_ID,
    "AWS::StackName": "test",
    "AWS::URLSuffix": "amazonaws.com",
}


def as_strings(value: Any) -> Any:
    """Writes each scalar as text, as CloudFormation does for a custom resource."""
    if isinstance(value, dict):
        return {key: as_strings(item) for key, item in value.items()}
    if isinstance(value, list):
        return [as_strings(item) for item in value]
    assert value is not None, "a template may hold no null"
    return value if isinstance(value, str) else json.dumps(value)


def cidr(block: str, count: str, bits: str) -> list[str]:
    network = ipaddress.ip_network(block)
    subnets = network.subnets(new_prefix=network.max_prefixlen - int(bits))
    return [str(subnet) for subnet in itertools.islice(subnets, int(count))]


PURE: dict[str, Callable[[Any], Any]] = {
    "Fn::And": all,
    "Fn::Base64": lambda text: base64.b64encode(text.encode()).decode(),
    "Fn::Cidr": lambda args: cidr(*args),
    "Fn::Equals": lambda args: as_strings(args[0]) == as_strings(args[1]),
    "Fn::GetAZs": lambda region: [(region or REGION) + letter for letter in "abcdef"],
    "Fn::Join": lambda args: args[0].join(as_strings(args[1])),
    "Fn::Not": lambda args: not args[0],
    "Fn::Or": any,
    "Fn::Select": lambda args: args[1][int(args[0])],
    "Fn::Split": lambda args: args[1].split(args[0]),
}


@dataclass
class Scope:
    template: Json
    parameters: Json
    # read gives an attribute of a resource, or "Ref".
    read: Callable[[str, str], Any]

    def holds(self, condition: str | None) -> bool:
        return condition is None or bool(self.evaluate(self.template["Conditions"][condition]))

    def evaluate(self, value: Any) -> Any:
        if isinstance(value, list):
            return [item for item in map(self.evaluate, value) if item is not NO_VALUE]
        if not isinstance(value, dict):
            return value
        name = next(iter(value), "")
        if len(value) == 1 and (name == "Ref" or name.startswith("Fn::")):
            return self.call(name, value[name])
        if list(value) == ["Condition"] and isinstance(value[name], str):
            return self.holds(value[name])
        entries = {key: self.evaluate(item) for key, item in value.items()}
        return {key: item for key, item in entries.items() if item is not NO_VALUE}

    def call(self, name: str, args: Any) -> Any:
        if name == "Ref":
            return self.named(args)
        if name == "Fn::If":
            return self.evaluate(args[1] if self.holds(args[0]) else args[2])
        args = self.evaluate(args)
        if name == "Fn::GetAtt":
            return self.read(*args)
        if name == "Fn::FindInMap":
            return self.template["Mappings"][args[0]][args[1]][args[2]]
        if name == "Fn::Sub":
            return self.substitute(args, {}) if isinstance(args, str) else self.substitute(*args)
        return PURE[name](args)

    def named(self, name: str) -> Any:
        known = PSEUDO | self.parameters
        if name in known:
            return known[name]
        logical_id, _, attribute = name.partition(".")
        return self.read(logical_id, attribute or "Ref")

    def substitute(self, text: str, variables: Json) -> str:
        def fill(match: re.Match[str]) -> Any:
            name = match[1]
            if name.startswith("!"):
                return "${" + name[1:] + "}"
            return as_strings(variables[name] if name in variables else self.named(name))

        return re.sub(r"\$\{([^}]*)\}", fill, text)


def resolve_dynamic(value: Any) -> Any:
    """Replaces the dynamic references in a value with what moto holds."""

    def look_up(match: re.Match[str]) -> str:
        if match[1] != "secretsmanager":
            text = client("ssm").get_parameter(Name=match[2], WithDecryption=True)["Parameter"]["Value"]
        else:
            secret, _, rest = match[2].partition(":SecretString")
            text = client("secretsmanager").get_secret_value(SecretId=secret.rstrip(":"))["SecretString"]
            key = (rest + ":").split(":")[1]
            text = as_strings(json.loads(text)[key]) if key else text
        return json.dumps(text)[1:-1]

    return json.loads(re.sub(r"\{\{resolve:([a-z-]+):(.*?)\}\}", look_up, json.dumps(value)))
