import base64
import hashlib
import json
import re
import uuid
from typing import Any
from unittest import mock

from cryptography.hazmat.primitives import serialization as forms
from cryptography.hazmat.primitives.asymmetric import ec, ed25519, rsa
from harness import ACCOUNT, REGION, Json, Stack, client, equal

COPY = "aws_secretsmanager_secret.copy"


def make_secret(properties: Json) -> Json:
    return {"Ref": client("secretsmanager").create_secret(Name=str(uuid.uuid4()))["ARN"]}


def deploy_at(stack: Stack, now: int, **parameters: str) -> None:
    stack.give("AWS::SecretsManager::Secret", make_secret)
    with mock.patch("time.time", return_value=now):
        stack.deploy(**parameters)


def test_values_have_their_forms_and_last_until_the_keepers_change(stack: Stack) -> None:
    deploy_at(stack, 1700000000)
    first = dict(stack.outputs)
    password = stack[COPY].properties["SecretString"]
    stack.function.secrets.append(password)

    digits, decimal, standard, url = first["Forms"].split()
    assert re.fullmatch("p-0a1b2c3d[0-9a-f]{2}", digits), digits
    raw = bytes.fromhex(digits[2:])
    equal([decimal, standard], [f"p-{int.from_bytes(raw)}", "p-" + base64.b64encode(raw).decode()])
    equal(base64.urlsafe_b64decode(url + "="), raw)
    assert len(set(first["Twins"].split())) == 2, first
    assert re.fullmatch(r"(?=(.*\d){3})(?=(.*\+){2})[A-Z0-9+]{7}", first["Short"]), first
    assert re.fullmatch(r"(?=(.*[A-Z]){10})[A-Za-z0-9]{12}", password), password
    assert first["Number"] in ("-3", "-2", "-1"), first
    shuffled = first["Shuffled"].split()
    equal((len(shuffled), sorted(shuffled[:3])), (4, ["a,1", "b", "c"]))
    equal(first["Born"], "2023-11-14T22:13:20Z 1700000000")
    equal(first["Later"], "2023-03-03T01:00:00+02:00")

    for resource in stack.custom():
        again = stack.send("Update", resource, resource)
        equal(again["Data"] | {"Ref": again["PhysicalResourceId"]}, resource.attributes)

    deploy_at(stack, 1700000060, Release="2")
    equal([name for name in first if stack.outputs[name] != first[name]], ["Born", "Short"])
    assert stack[COPY].properties["SecretString"] != password

    # A rollback sends the earlier properties again.
    deploy_at(stack, 1700000120)
    equal((stack.outputs["Short"], stack[COPY].properties["SecretString"]), (first["Short"], password))


def test_a_private_key_stays_in_its_secret(stack: Stack) -> None:
    keys: dict[str, Any] = {
        "RSA_2048": rsa.generate_private_key(65537, 2048),
        "ECC_NIST_P521": ec.generate_private_key(ec.SECP521R1()),
        "ECC_NIST_EDWARDS25519": ed25519.Ed25519PrivateKey.generate(),
    }
    plain = forms.NoEncryption()

    def kms(call: str, params: Json) -> Json | None:
        """moto lacks this call. The formats are those of its reference."""
        if call != "kms:GenerateDataKeyPair":
            return None
        key = keys[params["KeyPairSpec"]]
        return {
            "PrivateKeyPlaintext": key.private_bytes(forms.Encoding.DER, forms.PrivateFormat.PKCS8, plain),
            "PublicKey": key.public_key().public_bytes(forms.Encoding.DER, forms.PublicFormat.SubjectPublicKeyInfo),
        }

    stack.function.before = kms
    stack.function.secrets.append("PRIVATE KEY")
    stack.give("AWS::SecretsManager::Secret", make_secret)
    stack.give("AWS::KMS::Key", Arn=f"arn:aws:kms:{REGION}:{ACCOUNT}:key/maker")
    stack.deploy("keys")
    equal([call for call, _ in stack.function.calls].count("kms:GenerateDataKeyPair"), 3)

    for resource in stack.custom():
        key = keys[resource.properties["Spec"]]
        kept = json.loads(client("secretsmanager").get_secret_value(SecretId=resource.properties["Secret"])["SecretString"])
        usual = forms.PrivateFormat.PKCS8 if isinstance(key, ed25519.Ed25519PrivateKey) else forms.PrivateFormat.TraditionalOpenSSL
        equal(kept["PrivatePem"].encode(), key.private_bytes(forms.Encoding.PEM, usual, plain))
        pkcs8 = key.private_bytes(forms.Encoding.PEM, forms.PrivateFormat.PKCS8, plain)
        equal(kept["PrivatePkcs8"].encode(), pkcs8)
        loaded = forms.load_ssh_private_key(kept["PrivateOpenSsh"].encode(), None)
        equal(loaded.private_bytes(forms.Encoding.PEM, forms.PrivateFormat.PKCS8, plain), pkcs8)

        answer = resource.attributes
        line = key.public_key().public_bytes(forms.Encoding.OpenSSH, forms.PublicFormat.OpenSSH)
        equal(answer["PublicOpenSsh"].encode(), line + b"\n")
        equal(answer["PublicPem"].encode(), key.public_key().public_bytes(forms.Encoding.PEM, forms.PublicFormat.SubjectPublicKeyInfo))
        equal(answer["PublicMd5"].replace(":", ""), hashlib.md5(base64.b64decode(line.split()[1])).hexdigest())
    assert stack[COPY].properties["SecretString"].startswith("-----BEGIN RSA PRIVATE KEY-----\n")
