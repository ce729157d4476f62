Version: 1
ResourceType: {From: aws_s3_object_copy}
Unsupported: CloudFormation does not manage the objects in a bucket
