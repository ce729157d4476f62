Version: 1
Draft: true
ResourceType: {From: aws_pinpoint_app, To: AWS::Pinpoint::App}
Properties:
  name: Name
  tags: Tags
Attributes:
  arn: Arn
# Unmapped: campaign_hook, limits, name_prefix, quiet_time
