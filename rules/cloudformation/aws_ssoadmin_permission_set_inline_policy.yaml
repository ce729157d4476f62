Version: 1
ResourceType: {From: aws_ssoadmin_permission_set_inline_policy}
Properties:
  instance_arn: {Harmless: the permission set names its instance}
  inline_policy: {To: InlinePolicy, Handler: json_load}
Fold:
  - {Into: self.permission_set_arn, Type: aws_ssoadmin_permission_set}
Attributes:
  id: {Value: '"${self.permission_set_arn},${self.instance_arn}"'}
Checked: source
