Version: 1
Draft: true
ResourceType: {From: aws_resiliencehub_resiliency_policy, To: AWS::ResilienceHub::ResiliencyPolicy}
Properties:
  data_location_constraint: DataLocationConstraint
  description: PolicyDescription
  name: PolicyName
  tags: Tags
  tier: Tier
Attributes:
  arn: PolicyArn
# Unmapped: policy
