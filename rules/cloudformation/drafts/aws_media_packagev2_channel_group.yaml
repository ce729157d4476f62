Version: 1
Draft: true
ResourceType: {From: aws_media_packagev2_channel_group, To: AWS::MediaPackageV2::ChannelGroup}
Properties:
  description: Description
  name: ChannelGroupName
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: Arn
  egress_domain: EgressDomain
