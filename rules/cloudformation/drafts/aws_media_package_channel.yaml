Version: 1
Draft: true
ResourceType: {From: aws_media_package_channel, To: AWS::MediaPackage::Channel}
Properties:
  channel_id: Id
  description: Description
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: Arn
  id: {Value: ref()}
