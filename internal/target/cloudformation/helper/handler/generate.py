"""Generates a random value, which stays the same until one of the properties changes."""

import base64
import hashlib
import itertools
import secrets
import uuid
from collections.abc import Callable

from core import KINDS, Failure, Json, Kind, Request, Result
from versions import keep_secret, version_of


class Dice:
    """Gives the same throws for the same seed, whatever the version of Python."""

    def __init__(self, seed: str) -> None:
        self.seed = seed
        self.throws = itertools.count()

    def throw(self, count: int) -> bytes:
        return hashlib.shake_256(f"{self.seed} {next(self.throws)}".encode()).digest(count)

    def below(self, limit: int) -> int:
        return int.from_bytes(self.throw(32)) % limit

    def pick(self, alphabet: str, count: int) -> list[str]:
        if count and not alphabet:
            raise Failure("there are no characters to choose from")
        return [alphabet[self.below(len(alphabet))] for _ in range(count)]

    def shuffled(self, items: list[str]) -> list[str]:
        return sorted(items, key=lambda _: self.throw(16))


def random_bytes(dice: Dice, wanted: Json) -> Json:
    length = int(wanted["Length"])
    digits = wanted.get("EndsInHex", "none")
    raw = dice.throw(length) if digits == "none" else bytes.fromhex(digits[-2 * length :])
    return {
        "Hex": raw.hex(),
        "Decimal": str(int.from_bytes(raw)),
        "Base64": base64.b64encode(raw).decode(),
        "Base64Url": base64.urlsafe_b64encode(raw).decode().rstrip("="),
    }


def random_text(dice: Dice, wanted: Json) -> Json:
    characters: list[str] = []
    for required in wanted.get("Required", []):
        characters += dice.pick(required.get("Alphabet", ""), int(required["Count"]))
    spare = int(wanted["Length"]) - len(characters)
    if spare < 0:
        raise Failure("the length is less than the sum of the minimums")
    characters += dice.pick(wanted.get("Alphabet", ""), spare)
    return {"Result": "".join(dice.shuffled(characters))}


def random_integer(dice: Dice, wanted: Json) -> Json:
    least = int(wanted["Min"])
    most = int(wanted["Max"])
    if most < least:
        raise Failure("min is greater than max")
    return {"Result": str(least + dice.below(most - least + 1))}


def random_shuffle(dice: Dice, wanted: Json) -> Json:
    items = wanted.get("Input", [])
    count = int(wanted.get("Count", len(items)))
    if not items or count < 1 or any("\n" in item for item in items):
        raise Failure("an answer cannot hold an empty list, or an element with a line break")
    result: list[str] = []
    while len(result) < count:
        result += dice.shuffled(items)
    return {"Lines": "\n".join(result[:count])}


def random_uuid(dice: Dice, wanted: Json) -> Json:
    return {"Result": str(uuid.UUID(bytes=dice.throw(16), version=4))}


GENERATORS: dict[str, Callable[[Dice, Json], Json]] = {
    "bytes": random_bytes,
    "integer": random_integer,
    "shuffle": random_shuffle,
    "text": random_text,
    "uuid": random_uuid,
}


def apply_generate(request: Request) -> Result:
    wanted = request.properties
    generate = GENERATORS[wanted["What"]]
    lasting_id = request.id or request.token
    version = version_of(request)
    if "Secret" not in wanted:
        return Result(lasting_id, generate(Dice(version), wanted))
    # The version is public, so a secret has a seed of its own.
    keep_secret(request, lambda: generate(Dice(secrets.token_hex()), wanted))
    return Result(lasting_id, {"Version": version})


KINDS["generate"] = Kind(apply_generate)
