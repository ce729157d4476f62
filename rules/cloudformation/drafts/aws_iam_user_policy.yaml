Version: 1
Draft: true
ResourceType: {From: aws_iam_user_policy, To: AWS::IAM::UserPolicy}
Properties:
  name: PolicyName
  policy: {To: PolicyDocument, Handler: json_load}
# Unmapped: name_prefix, user
