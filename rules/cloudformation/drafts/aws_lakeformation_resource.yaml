Version: 1
Draft: true
ResourceType: {From: aws_lakeformation_resource, To: AWS::LakeFormation::Resource}
Properties:
  arn: ResourceArn
  hybrid_access_enabled: HybridAccessEnabled
  role_arn: RoleArn
  use_service_linked_role: UseServiceLinkedRole
  with_federation: WithFederation
# Unmapped: with_privileged_access
