Version: 1
ResourceType: {From: aws_db_snapshot_copy}
Unsupported: CloudFormation does not manage snapshots
