Version: 1
ResourceType: {From: aws_sns_topic_data_protection_policy}
Properties:
  policy: {To: DataProtectionPolicy, Handler: json_load}
Fold:
  - {Into: self.arn, Type: aws_sns_topic}
Attributes:
  id: {Value: self.arn}
