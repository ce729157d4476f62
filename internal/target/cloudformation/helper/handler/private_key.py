"""Has KMS make a key pair, keeps it in a secret, and answers with the public key. It only changes encodings."""

import base64
import hashlib
import textwrap

from core import KINDS, Json, Kind, Request, Result
from versions import keep_secret, version_of

# The tags of DER.
DER_INTEGER = 0x02
DER_BITS = 0x03
DER_BYTES = 0x04
DER_OID = 0x06
DER_SEQUENCE = 0x30
DER_CURVE = 0xA0
DER_POINT = 0xA1


def der(tag: int, *contents: bytes) -> bytes:
    body = b"".join(contents)
    if len(body) < 0x80:
        return bytes([tag, len(body)]) + body
    length = len(body).to_bytes((len(body).bit_length() + 7) // 8)
    return bytes([tag, 0x80 | len(length)]) + length + body


def der_contents(data: bytes) -> list[bytes]:
    """Returns the content of each element in a row of them."""
    contents = []
    while data:
        start = 2 + (data[1] & 0x7F if data[1] & 0x80 else 0)
        end = start + (int.from_bytes(data[2:start]) if start > 2 else data[1])
        contents.append(data[start:end])
        data = data[end:]
    return contents


def der_fields(sequence: bytes) -> list[bytes]:
    return der_contents(der_contents(sequence)[0])


def pem(label: str, data: bytes) -> str:
    lines = textwrap.wrap(base64.b64encode(data).decode(), 64)
    return "\n".join([f"-----BEGIN {label}-----", *lines, f"-----END {label}-----", ""])


def ssh_fields(*fields: bytes) -> bytes:
    """The content of a DER integer is also the form that SSH has for one."""
    return b"".join(len(field).to_bytes(4) + field for field in fields)


def openssh_private_key(public: list[bytes], private: list[bytes]) -> str:
    check = bytes(8)  # two equal numbers, by which a reader tests a passphrase
    comment = b""
    block = check + ssh_fields(*private, comment)
    block += bytes(range(1, 1 + -len(block) % 8))
    unencrypted = ssh_fields(b"none", b"none", b"")
    one_key = (1).to_bytes(4) + ssh_fields(ssh_fields(*public), block)
    return pem("OPENSSH PRIVATE KEY", b"openssh-key-v1\0" + unencrypted + one_key)


def key_forms(spec: str, pkcs8: bytes, public_key: bytes) -> Json:
    inner = der_fields(pkcs8)[2]
    algorithm, bits = der_fields(public_key)
    point = bits[1:]
    if spec.startswith("RSA"):
        _, n, e, d, p, q, _, _, inverse = der_fields(inner)
        public = [b"ssh-rsa", e, n]
        private = [b"ssh-rsa", n, e, d, inverse, p, q]
        plain = pem("RSA PRIVATE KEY", inner)
    elif spec.endswith("25519"):
        public = [b"ssh-ed25519", point]
        private = [*public, der_contents(inner)[0] + point]
        plain = pem("PRIVATE KEY", pkcs8)
    else:
        curve = b"nistp" + spec[-3:].encode()
        scalar = der_fields(inner)[1]
        number = int.from_bytes(scalar)
        public = [b"ecdsa-sha2-" + curve, curve, point]
        private = [*public, number.to_bytes(number.bit_length() // 8 + 1)]
        # Inside PKCS #8 the key need not name its curve, as it must alone.
        named = der(DER_CURVE, der(DER_OID, der_contents(algorithm)[1]))
        fields = [der(DER_INTEGER, b"\1"), der(DER_BYTES, scalar), named, der(DER_POINT, der(DER_BITS, bits))]
        plain = pem("EC PRIVATE KEY", der(DER_SEQUENCE, *fields))
    wire = ssh_fields(*public)
    return {
        "PrivatePem": plain,
        "PrivatePkcs8": pem("PRIVATE KEY", pkcs8),
        "PrivateOpenSsh": openssh_private_key(public, private),
        "PublicPem": pem("PUBLIC KEY", public_key),
        "PublicOpenSsh": f"{public[0].decode()} {base64.b64encode(wire).decode()}\n",
        "PublicMd5": hashlib.md5(wire, usedforsecurity=False).digest().hex(":"),
        "PublicSha256": "SHA256:" + base64.b64encode(hashlib.sha256(wire).digest()).decode().rstrip("="),
        "PublicSha1": hashlib.sha1(public_key.strip(), usedforsecurity=False).hexdigest(),
    }


def apply_private_key(request: Request) -> Result:
    def make() -> Json:
        spec = request.properties["Spec"]
        pair = request.call("kms", "GenerateDataKeyPair", {"KeyId": request.properties["Key"], "KeyPairSpec": spec})
        return key_forms(spec, pair["PrivateKeyPlaintext"], pair["PublicKey"])

    public = {name: text for name, text in keep_secret(request, make).items() if name.startswith("Public")}
    return Result(request.id or request.token, public | {"Version": version_of(request)})


KINDS["private_key"] = Kind(apply_private_key)
