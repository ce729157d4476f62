Version: 1
ResourceType: {From: aws_kms_replica_external_key}
Unsupported: CloudFormation cannot import key material
