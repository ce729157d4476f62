import hashlib
import io
import tempfile
import zipfile
from pathlib import Path

from harness import ACCOUNT, REGION, Stack, client, equal, fails, make_bucket

HERE = Path(__file__).parent


def contents(bucket: str = "site") -> dict[str, bytes]:
    s3 = client("s3")
    keys = [one["Key"] for one in s3.list_objects_v2(Bucket=bucket).get("Contents", [])]
    return {key: s3.get_object(Bucket=bucket, Key=key)["Body"].read() for key in keys}


def test_files_arrive_byte_for_byte(stack: Stack) -> None:
    stack.give("AWS::S3::Bucket", make_bucket)
    stack.deploy()
    files = {name: (HERE / "site" / name).read_bytes() for name in ["index.html", "css/main.css", "dot.png", "empty.txt"]}
    equal(contents(), files | {"conf/設定 ${x}.json": b'{"bucket":"site","retries":3}'})
    equal(client("s3").head_object(Bucket="site", Key="index.html")["ContentType"], "text/html")
    equal(client("s3").get_object_tagging(Bucket="site", Key="conf/設定 ${x}.json")["TagSet"], [{"Key": "a b", "Value": "c+d=e"}])
    equal(stack.outputs, {"Etag": hashlib.md5(files["dot.png"]).hexdigest(), "Settings": "arn:aws:s3:::site/conf/設定 ${x}.json"})
    stack.deploy("note")
    equal(contents(), {"note": b"one"})


def test_a_replaced_bucket_loses_its_objects(stack: Stack) -> None:
    stack.give("AWS::S3::Bucket", make_bucket)
    stack.deploy("note")
    stack.deploy("other_bucket")
    equal([contents(), contents("other")], [{}, {"note": b"one"}])


def test_deletion_takes_all_versions_of_the_key_alone(stack: Stack) -> None:
    s3 = client("s3")
    s3.create_bucket(Bucket="site")
    s3.put_bucket_versioning(Bucket="site", VersioningConfiguration={"Status": "Enabled"})
    s3.put_object(Bucket="site", Key="notes", Body=b"not ours")
    stack.give("AWS::S3::Bucket", make_bucket)
    stack.repeats = False  # a repeat adds a version
    stack.deploy("note")
    stack.deploy("note", Text="two")
    equal(stack.outputs["Version"], s3.head_object(Bucket="site", Key="note")["VersionId"])
    equal(contents()["note"], b"two")
    s3.delete_object(Bucket="site", Key="note")
    stack.delete()
    left = s3.list_object_versions(Bucket="site")
    equal([one["Key"] for one in left["Versions"] + left.get("DeleteMarkers", [])], ["notes"])


def test_a_large_file_comes_through_a_layer(stack: Stack) -> None:
    data = (HERE / "large.txt").read_bytes()

    def zipped(content: bytes) -> bytes:
        buffer = io.BytesIO()
        with zipfile.ZipFile(buffer, "w") as archive:
            archive.writestr("any name", content)
        return buffer.getvalue()

    stack.give("AWS::S3::Bucket", make_bucket)
    stack.give("AWS::Lambda::LayerVersion", lambda layer: {"Ref": f"arn:aws:lambda:{REGION}:{ACCOUNT}:layer:{layer['LayerName']}:1"})
    with tempfile.TemporaryDirectory() as folder:
        layer = Path(folder) / "layer"
        stack.function.before = lambda call, _: {"Content": {"Location": layer.as_uri()}} if call.startswith("lambda:") else None
        for packaged in [zipped(data), data]:  # packaging leaves an archive as it is
            layer.write_bytes(packaged)
            stack.deploy("large")
            equal(contents(), {"numbers": data})
            equal((stack.case / "large" / stack.report["assets"][0]).read_bytes(), data)
            stack.delete()
        layer.write_bytes(zipped(b"changed since"))
        with fails("not the one that was converted"):
            stack.deploy("large")


def test_many_objects_are_allowed_by_their_prefixes(stack: Stack) -> None:
    stack.give("AWS::S3::Bucket", make_bucket)
    stack.repeats = False
    stack.function.before = lambda call, _: {"ETag": "0"}
    stack.deploy("many")
    (policy,) = [r for r in stack.resources.values() if r.type == "AWS::IAM::RolePolicy"]
    allowed = [arn for statement in policy.properties["PolicyDocument"]["Statement"] for arn in statement["Resource"]]
    equal(sorted(allowed), ["arn:aws:s3:::site", "arn:aws:s3:::site/docs/page-*", "arn:aws:s3:::site/news/item-*"])
    assert any("whole prefixes" in d["message"] for d in stack.report["diagnostics"])
    stack.resources.clear()


def test_a_key_that_passes_to_another_resource_stays(stack: Stack) -> None:
    client("s3").create_bucket(Bucket="site")
    stack.deploy("listed")
    stack.deploy("shifted")
    equal(contents(), {"b": b"b", "c": b"c"})
    stack.delete()
    equal(contents(), {})
