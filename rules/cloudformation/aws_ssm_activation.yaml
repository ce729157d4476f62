Version: 1
ResourceType: {From: aws_ssm_activation}
Unsupported: CloudFormation has no type for a hybrid activation
