Version: 1
Draft: true
ResourceType: {From: aws_iot_thing_type, To: AWS::IoT::ThingType}
Properties:
  name: ThingTypeName
  properties:
    To: ThingTypeProperties
    Type: Map
    Schema:
      searchable_attributes: SearchableAttributes
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: Arn
  id: {Value: ref()}
# Unmapped: deprecated, properties.description
