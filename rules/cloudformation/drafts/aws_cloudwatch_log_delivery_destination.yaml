Version: 1
Draft: true
ResourceType: {From: aws_cloudwatch_log_delivery_destination, To: AWS::Logs::DeliveryDestination}
Properties:
  delivery_destination_type: DeliveryDestinationType
  name: Name
  output_format: OutputFormat
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: Arn
# Unmapped: delivery_destination_configuration
