Version: 1
ResourceType: {From: aws_iam_organizations_features}
Unsupported: CloudFormation has no type for central root access
