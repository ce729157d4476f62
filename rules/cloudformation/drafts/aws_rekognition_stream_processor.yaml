Version: 1
Draft: true
ResourceType: {From: aws_rekognition_stream_processor, To: AWS::Rekognition::StreamProcessor}
Properties:
  data_sharing_preference:
    To: DataSharingPreference
    Type: Map
    Schema:
      opt_in: OptIn
  kms_key_id: KmsKeyId
  name: Name
  role_arn: RoleArn
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: Arn
  stream_processor_arn: Arn
# Unmapped: input, notification_channel, output, regions_of_interest, settings
