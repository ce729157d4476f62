Version: 1
Draft: true
ResourceType: {From: aws_schemas_registry_policy, To: AWS::EventSchemas::RegistryPolicy}
Properties:
  policy: {To: Policy, Handler: json_load}
  registry_name: RegistryName
Attributes:
  id: {Value: ref()}
