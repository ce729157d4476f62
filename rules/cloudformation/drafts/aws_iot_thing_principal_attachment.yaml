Version: 1
Draft: true
ResourceType: {From: aws_iot_thing_principal_attachment, To: AWS::IoT::ThingPrincipalAttachment}
Properties:
  principal: Principal
  thing: ThingName
  thing_principal_type: ThingPrincipalType
