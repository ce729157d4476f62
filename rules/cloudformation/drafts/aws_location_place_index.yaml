Version: 1
Draft: true
ResourceType: {From: aws_location_place_index, To: AWS::Location::PlaceIndex}
Properties:
  data_source: DataSource
  data_source_configuration:
    To: DataSourceConfiguration
    Type: Map
    Schema:
      intended_use: IntendedUse
  description: Description
  index_name: IndexName
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  create_time: CreateTime
  id: {Value: ref()}
  index_arn: IndexArn
  update_time: UpdateTime
