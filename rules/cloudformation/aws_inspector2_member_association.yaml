Version: 1
ResourceType: {From: aws_inspector2_member_association}
Unsupported: CloudFormation has no type that adds a member account to Amazon Inspector
