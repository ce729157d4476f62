Version: 1
Draft: true
ResourceType: {From: aws_iam_policy, To: AWS::IAM::ManagedPolicy}
Properties:
  description: Description
  name: ManagedPolicyName
  path: Path
  policy: {To: PolicyDocument, Handler: json_load}
Attributes:
  arn: PolicyArn
  attachment_count: AttachmentCount
  policy_id: PolicyId
# Unmapped: delay_after_policy_creation_in_ms, name_prefix, tags
