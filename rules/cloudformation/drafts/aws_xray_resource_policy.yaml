Version: 1
Draft: true
ResourceType: {From: aws_xray_resource_policy, To: AWS::XRay::ResourcePolicy}
Properties:
  bypass_policy_lockout_check: BypassPolicyLockoutCheck
  policy_document: PolicyDocument
  policy_name: PolicyName
# Unmapped: policy_revision_id
