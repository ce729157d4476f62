Version: 1
Draft: true
ResourceType: {From: aws_pinpoint_email_template, To: AWS::Pinpoint::EmailTemplate}
Properties:
  tags: Tags
  template_name: TemplateName
Attributes:
  arn: Arn
# Unmapped: email_template
