Version: 1
ResourceType: {From: aws_inspector2_organization_configuration}
Unsupported: CloudFormation has no type that configures Amazon Inspector for an organization
