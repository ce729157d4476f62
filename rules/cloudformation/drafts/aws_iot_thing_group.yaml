Version: 1
Draft: true
ResourceType: {From: aws_iot_thing_group, To: AWS::IoT::ThingGroup}
Properties:
  name: ThingGroupName
  parent_group_name: ParentGroupName
  properties:
    To: ThingGroupProperties
    Type: Map
    Schema:
      attribute_payload:
        To: AttributePayload
        Type: Map
        Schema:
          attributes: Attributes
      description: ThingGroupDescription
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: Arn
