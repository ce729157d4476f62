Version: 1
Draft: true
ResourceType: {From: aws_pinpointsmsvoicev2_configuration_set, To: AWS::SMSVOICE::ConfigurationSet}
Properties:
  default_sender_id: DefaultSenderId
  name: ConfigurationSetName
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: Arn
  id: {Value: ref()}
# Unmapped: default_message_type
