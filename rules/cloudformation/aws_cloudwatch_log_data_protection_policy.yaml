Version: 1
ResourceType: {From: aws_cloudwatch_log_data_protection_policy}
Properties:
  policy_document: {To: DataProtectionPolicy, Handler: json_load}
Fold:
  - {Into: self.log_group_name, Type: aws_cloudwatch_log_group}
Attributes:
  id: {Value: self.log_group_name}
