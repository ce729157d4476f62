Version: 1
Draft: true
ResourceType: {From: aws_cloudformation_stack, To: AWS::CloudFormation::Stack}
Properties:
  notification_arns: NotificationARNs
  parameters: Parameters
  tags: {To: Tags, Handler: tags_dict_to_list}
  template_url: TemplateURL
  timeout_in_minutes: TimeoutInMinutes
Attributes:
  id: {Value: ref()}
# Unmapped: capabilities, disable_rollback, iam_role_arn, name, on_failure, policy_body, policy_url, template_body
