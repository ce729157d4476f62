Version: 1
ResourceType: {From: aws_cloudwatch_log_delivery_destination, To: AWS::Logs::DeliveryDestination}
Properties:
  name: Name
  output_format: OutputFormat
  delivery_destination_type: DeliveryDestinationType
  delivery_destination_configuration: {Type: Map, Schema: {destination_resource_arn: DestinationResourceArn}}
  tags: {To: Tags, Handler: tags_dict_to_list}
Identity: self.name
Attributes:
  arn: {To: Arn, Detached: '"arn:${partition}:logs:${region}:${account}:delivery-destination:${self.name}"'}
Checked: {Against: requests}
