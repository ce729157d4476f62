Version: 1
ResourceType: {From: aws_securityhub_standards_subscription, To: AWS::SecurityHub::Standard}
Properties:
  standards_arn: StandardsArn
# The standard's name and version, which the ARNs of its controls hold too.
Identity: 'join("/", slice(split("/", self.standards_arn), 1, 4))'
Attributes:
  id: {Value: ref()}
  arn: {Value: ref()}
Checked: {Against: requests}
