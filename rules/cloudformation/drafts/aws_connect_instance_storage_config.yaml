Version: 1
Draft: true
ResourceType: {From: aws_connect_instance_storage_config, To: AWS::Connect::InstanceStorageConfig}
Properties:
  instance_id: {To: InstanceArn, Value: '"arn:${partition}:connect:${region}:${account}:instance/${value}"'}
  resource_type: ResourceType
Attributes:
  association_id: AssociationId
# Unmapped: storage_config
