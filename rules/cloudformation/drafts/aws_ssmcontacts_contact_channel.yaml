Version: 1
Draft: true
ResourceType: {From: aws_ssmcontacts_contact_channel, To: AWS::SSMContacts::ContactChannel}
Properties:
  contact_id: ContactId
  name: ChannelName
  type: ChannelType
Attributes:
  arn: Arn
  id: {Value: ref()}
# Unmapped: delivery_address
