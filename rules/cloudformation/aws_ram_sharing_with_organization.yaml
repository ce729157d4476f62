Version: 1
ResourceType: {From: aws_ram_sharing_with_organization}
Unsupported: CloudFormation has no type that turns on sharing with an organization
