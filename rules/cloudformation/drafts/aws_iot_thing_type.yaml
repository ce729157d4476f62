Version: 1
Draft: true
ResourceType: {From: aws_iot_thing_type, To: AWS::IoT::ThingType}
Properties:
  deprecated: DeprecateThingType
  name: ThingTypeName
  properties:
    To: ThingTypeProperties
    Type: Map
    Schema:
      description: ThingTypeDescription
      searchable_attributes: SearchableAttributes
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: Arn
  id: {Value: ref()}
