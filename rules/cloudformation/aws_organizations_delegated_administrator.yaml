Version: 1
ResourceType: {From: aws_organizations_delegated_administrator}
Unsupported: CloudFormation has no type that registers a delegated administrator
