Version: 1
Draft: true
ResourceType: {From: aws_location_map, To: AWS::Location::Map}
Properties:
  configuration:
    To: Configuration
    Type: Map
    Schema:
      style: Style
  description: Description
  map_name: MapName
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  create_time: CreateTime
  id: {Value: ref()}
  map_arn: MapArn
  update_time: UpdateTime
