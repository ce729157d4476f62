Version: 1
Draft: true
ResourceType: {From: aws_ecr_registry_policy, To: AWS::ECR::RegistryPolicy}
Properties:
  policy: {To: PolicyText, Handler: json_load}
Attributes:
  id: {Value: ref()}
  registry_id: RegistryId
