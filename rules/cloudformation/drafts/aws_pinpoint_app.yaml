Version: 1
Draft: true
ResourceType: {From: aws_pinpoint_app, To: AWS::Pinpoint::App}
Properties:
  name: Name
  tags: Tags
Set:
  Name: 'given(self.name) ? null : unique_name(first(self.name_prefix, "terraform-"))'
Attributes:
  arn: Arn
  id: {Value: ref()}
# Unmapped: campaign_hook, limits, name_prefix, quiet_time
