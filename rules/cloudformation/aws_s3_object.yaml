Version: 1
ResourceType: {From: aws_s3_object}
Unsupported: CloudFormation does not manage the objects in a bucket
