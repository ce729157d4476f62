"""Deploys the custom resources of a converted template, in the order and with the events that CloudFormation uses."""

import json
import uuid
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import permissions
from cloud import ACCOUNT, REGION, Json, client
from function import Function, aws_error
from intrinsics import STACK_ID, Scope, as_strings, resolve_dynamic

__all__ = ["ACCOUNT", "REGION", "Json", "Stack", "aws_error", "client", "equal", "fails", "make_bucket"]

FUNCTION = "StackferryHelper"
ROLE_POLICY_CHARACTERS = 10240


class Failed(Exception):
    """A custom resource answered FAILED."""


def equal(got: Any, want: Any) -> None:
    assert got == want, f"\n got {got!r}\nwant {want!r}"


@contextmanager
def fails(reason: str) -> Iterator[None]:
    """Checks that a stack's operation fails, with a reason that holds a text."""
    try:
        yield
    except Failed as failure:
        assert reason in str(failure), f"the reason is {failure}"
    else:
        raise AssertionError(f"nothing failed with {reason}")


def make_bucket(properties: Json) -> Json:
    """Makes a bucket with its tags, for Stack.give."""
    name = properties["BucketName"]
    s3 = client("s3")
    s3.create_bucket(Bucket=name)
    s3.delete_bucket_tagging(Bucket=name)
    if "Tags" in properties:
        s3.put_bucket_tagging(Bucket=name, Tagging={"TagSet": properties["Tags"]})
    return {"Ref": name, "Arn": "arn:aws:s3:::" + name}


@dataclass
class Resource:
    logical_id: str
    type: str
    properties: Json
    # attributes holds "Ref" too.
    attributes: Json
    retained: bool = False

    @property
    def custom(self) -> bool:
        return "ServiceToken" in self.properties


class Stack:
    """Each request is sent twice, and each creation follows one that failed and was deleted."""

    def __init__(self, case: Path) -> None:
        self.case = case
        self.function = Function()
        self.outputs: Json = {}
        self.report: Json = {}
        # resources is in the order of creation.
        self.resources: dict[str, Resource] = {}
        # Set this to False to count calls or waits, or to make one call fail.
        self.repeats = True
        # _replaced holds the policies that have got a new name, and so stay until the clean-up.
        self._replaced: list[Resource] = []
        self._given: dict[str, Callable[[Json], Json]] = {}

    def give(self, address: str, make: Callable[[Json], Json] | None = None, **attributes: Any) -> None:
        """Says what Ref and GetAtt give for an ordinary resource, or for all of a type such as AWS::S3::Bucket.

        make gets the resource's properties, when it is created or changed, and returns its attributes.
        An attribute that nobody gives reads as LOGICALID.NAME.
        """
        self._given[address] = make or (lambda properties: attributes)

    def __getitem__(self, address: str) -> Resource:
        """Finds a deployed resource by Terraform address or logical id."""
        ids = [entry["logical_id"] for entry in self.report["resources"] if entry["address"] == address and "logical_id" in entry]
        return self.resources[ids[0] if ids else address]

    def custom(self, kind: str | None = None) -> list[Resource]:
        """Lists the deployed custom resources, or those of one kind."""
        return [r for r in self.resources.values() if r.custom and kind in (None, r.properties["Kind"])]

    def deploy(self, source: str = "main", **parameters: str) -> None:
        """Creates the stack from the case's SOURCE.tf, or updates it. A failure is rolled back, and raised."""
        self.report = json.loads((self.case / source / "report.json").read_text())
        template = json.loads((self.case / source / self.report["template"]).read_text())
        before = dict(self.resources)
        visited: list[str] = []

        def read(logical_id: str, name: str) -> Any:
            visit(logical_id)
            assert logical_id in visited, f"{logical_id} is read, but its condition is false"
            resource = self.resources[logical_id]
            assert name in resource.attributes or not resource.custom, f"{logical_id} has no {name} in {resource.attributes}"
            return resource.attributes.get(name, f"{logical_id}.{name}")

        def visit(logical_id: str) -> None:
            declared = template["Resources"][logical_id]
            if logical_id in visited or not scope.holds(declared.get("Condition")):
                return
            for other in permissions.listed(declared.get("DependsOn", [])):
                visit(other)
            properties = scope.evaluate(declared.get("Properties", {}))
            visited.append(logical_id)
            self._put(Resource(logical_id, declared["Type"], properties, {}, declared.get("DeletionPolicy") == "Retain"))

        scope = Scope(template, self._parameters(template, parameters), read)
        # Custom resources go first, so that one that does not wait for what it needs fails.
        declared = template["Resources"]
        try:
            for logical_id in sorted(declared, key=lambda name: "ServiceToken" not in declared[name].get("Properties", {})):
                visit(logical_id)
        except Failed:
            self._roll_back(before, visited)
            raise
        outputs = template.get("Outputs", {}).items()
        self.outputs = {name: scope.evaluate(out["Value"]) for name, out in outputs if scope.holds(out.get("Condition"))}
        self._clean_up(before, visited)

    def delete(self) -> None:
        """Deletes the stack. That is also done after each test."""
        self._clean_up(dict(self.resources), [])

    def send(self, request: str, resource: Resource, old: Resource | None = None) -> Json:
        """Sends one request, and returns the answer."""
        event = {
            "RequestType": request,
            "StackId": STACK_ID,
            "RequestId": str(uuid.uuid4()),
            "LogicalResourceId": resource.logical_id,
            "ResourceType": resource.type,
            "ResourceProperties": resource.properties,
        }
        if request != "Create":
            event["PhysicalResourceId"] = (old or resource).attributes["Ref"]
        if old:
            event["OldResourceProperties"] = old.properties
        code = self.resources[FUNCTION].properties["Code"]["ZipFile"]
        answer = self.function.invoke(code, self._statements(), event)
        if self.repeats and answer["Status"] == "SUCCESS":
            again = self.function.invoke(code, self._statements(), event)
            assert again == answer, f"a repeated {request} answered\n{again}, and not\n{answer}"
        return answer

    def _parameters(self, template: Json, given: dict[str, str]) -> Json:
        declared = template.get("Parameters", {})
        assert set(given) <= set(declared), f"the parameters are {list(declared)}"
        values: Json = {}
        for name, parameter in declared.items():
            assert name in given or "Default" in parameter, f"the parameter {name} needs a value"
            text = as_strings(given.get(name, parameter.get("Default")))
            if parameter.get("NoEcho") and text:
                self.function.secrets.append(text)
            if parameter["Type"].startswith("AWS::SSM::Parameter::Value"):
                text = client("ssm").get_parameter(Name=text)["Parameter"]["Value"]
            values[name] = text.split(",") if "List" in parameter["Type"] else text
        return values

    def _statements(self) -> list[Json]:
        policies = [r for r in [*self.resources.values(), *self._replaced] if r.logical_id.startswith(FUNCTION + "Policy")]
        documents = [policy.properties["PolicyDocument"] for policy in policies]
        size = sum(len(json.dumps(document, separators=(",", ":"))) for document in documents)
        assert size <= ROLE_POLICY_CHARACTERS, f"the role's policies have {size} characters"
        statements = [statement for document in documents for statement in document["Statement"]]
        for statement in statements:
            for action in permissions.listed(statement["Action"]):
                narrow = "*" not in permissions.listed(statement["Resource"])
                assert permissions.resource_types(action) or not narrow, f'{action} can only be allowed on "*"'
        return statements

    def _put(self, resource: Resource) -> None:
        """Creates or updates one resource."""
        if resource.custom:
            text = json.dumps(resource.properties)
            assert "{{resolve:ssm-secure" not in text and "{{resolve:secretsmanager" not in text, "a custom resource gets no secure reference"
            resource.properties = as_strings(resource.properties)
        if resource.logical_id != FUNCTION:
            resource.properties = resolve_dynamic(resource.properties)
        old = self.resources.get(resource.logical_id)
        self.resources[resource.logical_id] = resource
        if old and old.properties == resource.properties:
            resource.attributes = old.attributes
        elif not resource.custom:
            if old and old.properties.get("PolicyName") != resource.properties.get("PolicyName"):
                self._replaced.append(old)
            resource.attributes = self._make(resource)
        else:
            if self.repeats and not old:
                self._fail_to_create(resource)
            answer = self.send("Update" if old else "Create", resource, old)
            resource.attributes = answer.get("Data", {}) | {"Ref": answer["PhysicalResourceId"]}
            self._check(resource, answer)

    def _make(self, resource: Resource) -> Json:
        addresses = [entry["address"] for entry in self.report["resources"] if entry.get("logical_id") == resource.logical_id]
        for key in [resource.logical_id, *addresses, resource.type]:
            if key in self._given:
                return self._given[key](resource.properties)
        return {}

    def _check(self, resource: Resource, answer: Json) -> None:
        if answer["Status"] != "SUCCESS":
            raise Failed(f"{resource.logical_id}: {answer['Reason']}") from self.function.crash

    def _fail_to_create(self, resource: Resource) -> None:
        """Creates a resource while AWS is down, and then deletes it."""

        def down(call: str, params: Json) -> None:
            raise aws_error("InternalFailure", call)

        function = self.function
        self.function = Function(before=down, secrets=function.secrets)
        try:
            answer = self.send("Create", resource)
            failed = replace(resource, attributes={"Ref": answer["PhysicalResourceId"]})
            self.function.before = lambda call, params: None
            if answer["Status"] == "FAILED":
                self._check(failed, self.send("Delete", failed))
        finally:
            self.function = function

    def _roll_back(self, before: dict[str, Resource], visited: list[str]) -> None:
        attempted = dict(self.resources)
        for logical_id in visited:
            if logical_id not in before:
                continue
            old = before[logical_id]
            if old.custom and old.attributes["Ref"] != attempted[logical_id].attributes["Ref"]:
                self.resources[logical_id] = old  # it was replaced, and is still there
            else:
                self._put(replace(old))
        self._clean_up(attempted, list(before))

    def _clean_up(self, before: dict[str, Resource], kept: list[str]) -> None:
        """Deletes what was replaced or is not kept, last made first."""
        for logical_id, old in reversed(before.items()):
            replaced = logical_id in kept and self.resources[logical_id].attributes.get("Ref") != old.attributes.get("Ref")
            if old.custom and not old.retained and (replaced or logical_id not in kept):
                self._check(old, self.send("Delete", old))
            if logical_id not in kept:
                del self.resources[logical_id]
        self.resources = {logical_id: self.resources[logical_id] for logical_id in kept}
        self._replaced = []
