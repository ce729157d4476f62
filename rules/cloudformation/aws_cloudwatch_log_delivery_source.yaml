Version: 1
ResourceType: {From: aws_cloudwatch_log_delivery_source, To: AWS::Logs::DeliverySource}
Properties:
  name: Name
  log_type: LogType
  resource_arn: ResourceArn
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: Arn
  service: Service
Checked: {Against: requests}
