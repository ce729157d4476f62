Version: 1
Draft: true
ResourceType: {From: aws_iam_group_policy, To: AWS::IAM::GroupPolicy}
Properties:
  name: PolicyName
  policy: {To: PolicyDocument, Handler: json_load}
# Unmapped: group, name_prefix
