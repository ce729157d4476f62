Version: 1
Draft: true
ResourceType: {From: aws_gamelift_script, To: AWS::GameLift::Script}
Properties:
  name: Name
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
  arn: Arn
  id: {Value: ref()}
# Unmapped: zip_file
