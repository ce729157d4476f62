Version: 1
Draft: true
ResourceType: {From: aws_location_geofence_collection, To: AWS::Location::GeofenceCollection}
Properties:
  collection_name: CollectionName
  description: Description
  kms_key_id: KmsKeyId
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  collection_arn: CollectionArn
  create_time: CreateTime
  id: {Value: ref()}
  update_time: UpdateTime
