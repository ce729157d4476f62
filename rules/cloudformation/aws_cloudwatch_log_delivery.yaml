Version: 1
ResourceType: {From: aws_cloudwatch_log_delivery, To: AWS::Logs::Delivery}
Properties:
  delivery_source_name: DeliverySourceName
  delivery_destination_arn: DeliveryDestinationArn
  field_delimiter: FieldDelimiter
  record_fields: RecordFields
  s3_delivery_configuration: {Type: Map, Schema: {enable_hive_compatible_path: S3EnableHiveCompatiblePath, suffix_path: S3SuffixPath}}
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  id: DeliveryId
  arn: Arn
Checked: {Against: requests}
