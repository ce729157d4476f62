Version: 1
Draft: true
ResourceType: {From: aws_iot_thing, To: AWS::IoT::Thing}
Properties:
  name: ThingName
Attributes:
  arn: Arn
  id: {Value: ref()}
# Unmapped: attributes, thing_type_name
