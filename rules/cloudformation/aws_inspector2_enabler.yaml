Version: 1
ResourceType: {From: aws_inspector2_enabler}
Unsupported: CloudFormation has no type that turns Amazon Inspector on
