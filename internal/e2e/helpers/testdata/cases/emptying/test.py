from harness import Json, Stack, client, equal, fails, make_bucket


def filled(stack: Stack, source: str = "main") -> None:
    """Deploys a bucket, and gives it four versions and two delete markers."""
    stack.give("AWS::S3::Bucket", make_bucket)
    stack.deploy(source)
    s3 = client("s3")
    s3.put_bucket_versioning(Bucket="trail", VersioningConfiguration={"Status": "Enabled"})
    for key in ["a", "b/c"]:
        s3.put_object(Bucket="trail", Key=key, Body=b"1")
        s3.put_object(Bucket="trail", Key=key, Body=b"2")
        s3.delete_object(Bucket="trail", Key=key)


def entries() -> int:
    page = client("s3").list_object_versions(Bucket="trail")
    return len(page.get("Versions", []) + page.get("DeleteMarkers", []))


def test_every_page_is_deleted(stack: Stack) -> None:
    def small_pages(call: str, params: Json) -> None:
        if call == "s3:ListObjectVersions":
            params["MaxKeys"] = 2

    filled(stack)
    equal(client("s3").get_bucket_tagging(Bucket="trail")["TagSet"][0], {"Key": "Team", "Value": "web"})
    stack.function.before = small_pages
    stack.repeats = False
    stack.delete()
    equal(entries(), 0)
    equal([call for call, _ in stack.function.calls].count("s3:DeleteObjects"), 3)


def test_turning_it_off_deletes_nothing(stack: Stack) -> None:
    filled(stack)
    stack.deploy("off")
    equal(stack.custom("empty_bucket"), [])
    equal(entries(), 6)


def test_a_protected_bucket_keeps_its_objects(stack: Stack) -> None:
    filled(stack, "protected")
    stack.delete()
    equal(entries(), 6)


def test_a_replaced_bucket_is_emptied(stack: Stack) -> None:
    filled(stack)
    stack.deploy("renamed")
    equal(entries(), 0)


def test_an_object_that_stays_fails_the_deletion(stack: Stack) -> None:
    filled(stack)
    stack.function.before = lambda call, _: {"Errors": [{"Code": "AccessDenied"}]} if call == "s3:DeleteObjects" else None
    with fails("cannot be deleted: AccessDenied"):
        stack.delete()
    stack.function.before = lambda call, _: None
