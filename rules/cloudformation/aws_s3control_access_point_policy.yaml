Version: 1
ResourceType: {From: aws_s3control_access_point_policy}
Properties:
  policy: {To: Policy, Handler: json_load}
Fold:
  - {Into: self.access_point_arn, Type: aws_s3_access_point}
Attributes:
  id: {Value: self.access_point_arn}
