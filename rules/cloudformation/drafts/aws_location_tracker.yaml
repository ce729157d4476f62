Version: 1
Draft: true
ResourceType: {From: aws_location_tracker, To: AWS::Location::Tracker}
Properties:
  description: Description
  kms_key_id: KmsKeyId
  position_filtering: PositionFiltering
  tags: {To: Tags, Handler: tags_dict_to_list}
  tracker_name: TrackerName
Attributes:
  create_time: CreateTime
  id: {Value: ref()}
  tracker_arn: TrackerArn
  update_time: UpdateTime
