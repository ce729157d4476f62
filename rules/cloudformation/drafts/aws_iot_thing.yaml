Version: 1
Draft: true
ResourceType: {From: aws_iot_thing, To: AWS::IoT::Thing}
Properties:
  attributes: AttributePayload.Attributes
  name: ThingName
Attributes:
  arn: Arn
  id: {Value: ref()}
# Unmapped: thing_type_name
