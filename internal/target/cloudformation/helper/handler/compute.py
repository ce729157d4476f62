"""Applies one of Terraform's functions to text. It gives Terraform's result, or fails."""

import base64
import hashlib
import ipaddress
import posixpath
import re
import unicodedata
import urllib.parse
from collections.abc import Callable

from core import KINDS, Failure, Kind, Request, Result

SPACES = " \t\n\v\f\r\x85\xa0\u1680\u2028\u2029\u202f\u205f\u3000" + "".join(map(chr, range(0x2000, 0x200B)))
# Latin, Greek, Cyrillic, kana and Han. In these, all versions of Unicode agree on case, and a code
# point is what Terraform counts as a character. It counts CR LF as one.
PLAIN_TEXT = re.compile("(?:(?!\r\n)[\x00-\u017f\u0386-\u03ce\u0400-\u045f\u3041-\u3096\u30a1-\u30fa\u4e00-\u9fa5])*")


def plain(text: str) -> str:
    if not PLAIN_TEXT.fullmatch(text):
        raise ValueError
    return text


def recased(text: str, change: Callable[[str], str]) -> str:
    """Terraform changes each character by itself, and never into two."""
    changed = "".join(change(plain(character)) for character in text)
    if len(changed) != len(text):
        raise ValueError
    return changed


def titled(text: str) -> str:
    result = ""
    for before, character in zip(" " + text, text, strict=False):
        starts_word = before in SPACES or (before.isascii() and not before.isalnum() and before != "_")
        result += recased(character, str.title) if starts_word else character
    return result


def whole(text: str) -> int:
    if not re.fullmatch("-?[0-9]+", text):
        raise ValueError
    return int(text)


def substring(text: str, offset: str, length: str) -> str:
    rest = plain(text)[whole(offset) :]
    # From an offset that counts backwards, a length of 0 takes the rest too.
    if whole(length) < 0 or (whole(length) == 0 and whole(offset) < 0):
        return rest
    return rest[: whole(length)]


def network_of(text: str) -> ipaddress.IPv4Network | ipaddress.IPv6Network:
    # Terraform takes no netmask, and may write an IPv6 address that starts with zeros as IPv4.
    network = ipaddress.ip_network(text, strict=False)
    if not re.fullmatch("[0-9a-fA-F.:]+/[0-9]+", text) or (network.version == 6 and int(network[0]) < 1 << 48):
        raise ValueError
    return network


def subnet_of(text: str, new_bits: str, number: str) -> str:
    network = network_of(text)
    length = network.prefixlen + whole(new_bits)
    if whole(number) < 0 or whole(new_bits) < 0:
        raise ValueError
    return f"{network[whole(number) << (network.max_prefixlen - length)]}/{length}"


def group_of(pattern: str, text: str) -> str:
    match = re.search(pattern.replace("$", r"\Z"), text)
    if not match or match[match.re.groups] is None:
        raise ValueError
    return match[match.re.groups]


def expanded(replacement: str, match: re.Match[str]) -> str:
    """Fills in $1, ${1} and $name. A group that there is not gives nothing."""
    groups = {str(number): match[number] for number in range(match.re.groups + 1)} | match.groupdict() | {"$": "$"}
    if "$" in replacement and not replacement.isascii():
        raise ValueError
    return re.sub(r"\$(?:(\$|\w+)|\{(\w+)\})", lambda name: groups.get(name[1] or name[2]) or "", replacement)


def replaced_in(text: str, search: str, replacement: str) -> str:
    if len(search) < 2 or search[0] != "/" or search[-1] != "/":
        return text.replace(search, replacement)
    pattern = re.compile(search[1:-1].replace("$", r"\Z"))
    result = ""
    done = 0
    position = 0
    while position <= len(text) and (match := pattern.search(text, position)):
        result += text[done : match.start()]
        # Unlike re.sub, Terraform passes over an empty match right after another match.
        if match.end() > done or match.start() == 0:
            result += expanded(replacement, match)
        done = match.end()
        position = max(position + 1, done)
    return result + text[done:]


def decoded_text(text: str) -> str:
    text = text.replace("\r", "").replace("\n", "")
    if len(text) % 4 or text.endswith("==="):
        raise ValueError
    return base64.b64decode(text, validate=True).decode()


def netmask_of(text: str) -> str:
    return str(ipaddress.IPv4Network(network_of(text)).netmask)


def formatted_text(verb: str, text: str | None = None) -> str:
    if text is not None:
        return verb % (whole(text) if verb.endswith("d") else plain(text))
    # This is a part of a longer format, so a % could take another part's argument.
    if "%" in verb:
        raise ValueError
    return verb


def sorted_elements(text: str, kind: str) -> list[str]:
    if not text:
        raise ValueError
    return sorted(set(text.split(",")) if kind == "set" else text.split(","))


def only_element(text: str, kind: str) -> str:
    (element,) = sorted_elements(text, kind)
    return element


FUNCTIONS: dict[str, Callable[..., str]] = {
    "base64decode": decoded_text,
    "base64sha256": lambda text: base64.b64encode(hashlib.sha256(text.encode()).digest()).decode(),
    "base64sha512": lambda text: base64.b64encode(hashlib.sha512(text.encode()).digest()).decode(),
    "basename": lambda path: posixpath.basename(path.rstrip("/")) or path[:1] or ".",
    "chomp": lambda text: text.rstrip("\r\n"),
    "cidrhost": lambda text, number: str(network_of(text)[whole(number)]),
    "cidrnetmask": netmask_of,
    "cidrsubnet": subnet_of,
    "coalesce": lambda *texts: [text for text in texts if text][0],
    "dirname": lambda path: posixpath.normpath(posixpath.dirname(path)).replace("//", "/"),
    "format": formatted_text,
    "lower": lambda text: recased(text, str.lower),
    "md5": lambda text: hashlib.md5(text.encode()).hexdigest(),
    "one": only_element,
    "regex": group_of,
    "replace": replaced_in,
    "sha1": lambda text: hashlib.sha1(text.encode()).hexdigest(),
    "sha256": lambda text: hashlib.sha256(text.encode()).hexdigest(),
    "sha512": lambda text: hashlib.sha512(text.encode()).hexdigest(),
    "sort": lambda text, kind: ",".join(sorted_elements(text, kind)),
    "strrev": lambda text: plain(text)[::-1],
    "substr": substring,
    "title": titled,
    "trim": str.strip,
    "trimprefix": str.removeprefix,
    "trimspace": lambda text: text.strip(SPACES),
    "trimsuffix": str.removesuffix,
    "upper": lambda text: recased(text, str.upper),
    "urlencode": urllib.parse.quote_plus,
}


def apply_compute(request: Request) -> Result:
    name = request.properties["Function"]
    # Terraform keeps all text in this form.
    arguments = [unicodedata.normalize("NFC", text) for text in request.properties["Arguments"]]
    try:
        text = unicodedata.normalize("NFC", FUNCTIONS[name](*arguments))
    except (ValueError, IndexError):
        raise Failure(f"{name}() fails on its arguments, or the helper is not sure of Terraform's result") from None
    if request.properties.get("Quoted") and re.search(r'[\x00-\x1f"\\]', text):
        raise Failure(f"the result of {name}() needs escaping inside JSON or YAML, which a template cannot do")
    return Result(hashlib.sha256(text.encode()).hexdigest(), {"Value": text})


KINDS["compute"] = Kind(apply_compute)
