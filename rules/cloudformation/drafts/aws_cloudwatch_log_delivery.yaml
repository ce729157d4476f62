Version: 1
Draft: true
ResourceType: {From: aws_cloudwatch_log_delivery, To: AWS::Logs::Delivery}
Properties:
  delivery_destination_arn: DeliveryDestinationArn
  delivery_source_name: DeliverySourceName
  field_delimiter: FieldDelimiter
  record_fields: RecordFields
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: Arn
# Unmapped: s3_delivery_configuration
