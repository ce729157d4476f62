Version: 1
ResourceType: {From: aws_db_cluster_snapshot}
Unsupported: CloudFormation does not manage snapshots
