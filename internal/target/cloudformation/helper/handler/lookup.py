"""Looks something up, as a data source does. docs/rules.md describes the properties."""

import re
from collections.abc import Iterator
from typing import Any

import jmespath
import jmespath.functions

from core import KINDS, Failure, Json, Kind, Request, Result


class PathFunctions(jmespath.functions.Functions):
    @jmespath.functions.signature({"types": ["string"]}, {"types": ["string"]})
    def _func_after(self, text: str, marker: str) -> str:
        return text.split(marker, 1)[-1]


def at_path(path: str, subject: object) -> Any:
    return jmespath.search(path, subject, jmespath.Options(custom_functions=PathFunctions()))


def action_named(operation: str, request: Request) -> str:
    """Gives DescribeVpcs for describe_vpcs."""
    return str(request.client(request.properties["Service"]).meta.method_to_api_mapping[operation])


class Candidate(dict[str, Any]):
    """One thing that a call gave. Each of its details takes another call, made when a path first reads it."""

    def __init__(self, fields: Json, request: Request) -> None:
        super().__init__(fields)
        self.request = request

    def get(self, key: str, default: Any = None) -> Any:
        query = self.request.properties
        detail = query.get("Details", {}).get(key)
        if detail and key not in self:
            action = action_named(detail["Operation"], self.request)
            self[key] = self.request.call(query["Service"], action, at_path(detail["With"], self))
        return super().get(key, default)


def lookup_pages(request: Request) -> Iterator[Json]:
    query = request.properties
    parameters = dict(query.get("Parameters", {}))
    action = action_named(query["Operation"], request)
    while True:
        for page in request.pages(query["Service"], action, parameters):
            yield page
        # For an action that boto3 cannot page, the rule says where the next page's marker is.
        parameters["Marker"] = "Marker" in query and at_path(query["Marker"], page)
        if not parameters["Marker"]:
            return


def found_text(found: object) -> str:
    if isinstance(found, bool):
        return "true" if found else "false"
    return "" if found is None else str(found)


def passes_test(candidate: Candidate, test: Json) -> bool:
    found = at_path(test["Path"], candidate)
    if "Tags" in test:
        tags = {tag["Key"]: tag.get("Value", "") for tag in found or []}
        return all(tags.get(key) == text for key, text in test["Tags"].items())
    texts = [found_text(one) for one in (found if isinstance(found, list) else [found])]
    if "Matches" in test:
        return any(text and re.search(test["Matches"], text, re.ASCII) for text in texts)
    if "NotIn" in test:
        return not any(text in test["NotIn"] for text in texts)
    if "InAnyCase" in test:
        return any(text.lower() == other.lower() for text in texts for other in test["InAnyCase"])
    return any(text in test["In"] for text in texts)


def find_candidates(request: Request) -> list[Candidate]:
    query = request.properties
    candidates = []
    for page in lookup_pages(request):
        selected = at_path(query["Select"], page) or []
        for fields in selected if isinstance(selected, list) else [selected]:
            candidate = Candidate(fields, request)
            if all(passes_test(candidate, test) for test in query.get("Where", [])):
                candidates.append(candidate)
    return candidates


def choose_candidate(candidates: list[Candidate], query: Json) -> Candidate:
    if not candidates:
        raise Failure(f"nothing that {query['Operation']} gave matches the data source; change its arguments")
    if "Latest" in query:
        return max(candidates, key=lambda candidate: found_text(at_path(query["Latest"], candidate)))
    if len(candidates) > 1:
        raise Failure(f"{len(candidates)} things that {query['Operation']} gave match the data source; narrow its arguments")
    return candidates[0]


def joined_list(path: str, found: list[object] | None) -> str:
    """Joins a list for the template to split, which can give neither an empty list nor a comma."""
    texts = [found_text(one) for one in found or []]
    if not texts:
        raise Failure(f"the list {path} is empty, which a template cannot pass on; answer the data source with --data")
    if any("," in text for text in texts):
        raise Failure(f"the list {path} holds a comma, which a template cannot pass on; answer the data source with --data")
    return ",".join(texts)


def apply_lookup(request: Request) -> Result:
    query = request.properties
    candidates = find_candidates(request)
    subject = candidates if query.get("Many") == "true" else choose_candidate(candidates, query)
    data = {name: found_text(at_path(path, subject)) for name, path in query.get("Read", {}).items()}
    for name, path in query.get("ReadLists", {}).items():
        data[name] = joined_list(path, at_path(path, subject))
    return Result("lookup", data)


KINDS["lookup"] = Kind(apply_lookup)
