Version: 1
Draft: true
ResourceType: {From: aws_gamelift_build, To: AWS::GameLift::Build}
Properties:
  name: Name
  operating_system: OperatingSystem
  storage_location:
    To: StorageLocation
    Type: Map
    Schema:
      bucket: Bucket
      key: Key
      object_version: ObjectVersion
      role_arn: RoleArn
  tags: {To: Tags, Handler: tags_dict_to_list}
  version: Version
Attributes:
  arn: BuildArn
  id: {Value: ref()}
