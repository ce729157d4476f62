Version: 1
ResourceType: {From: data.aws_canonical_user_id, To: Custom::Lookup}
AnyRegion: true
# Each page of buckets repeats the owner, and Latest keeps one.
Helper:
  Kind: lookup
  Allow:
    - {Actions: [s3:ListAllMyBuckets], On: '"*"'}
Constants: {Service: s3, Operation: list_buckets, Select: Owner, Latest: ID}
Attributes:
  id: {Value: found("ID")}
