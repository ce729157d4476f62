Version: 1
Draft: true
ResourceType: {From: aws_securityhub_standards_subscription, To: AWS::SecurityHub::Standard}
Properties:
  standards_arn: StandardsArn
