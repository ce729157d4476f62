Version: 1
Draft: true
ResourceType: {From: aws_cloudwatch_log_delivery_source, To: AWS::Logs::DeliverySource}
Properties:
  log_type: LogType
  name: Name
  resource_arn: ResourceArn
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: Arn
  service: Service
