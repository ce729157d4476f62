Version: 1
Draft: true
ResourceType: {From: aws_cloudwatch_log_destination, To: AWS::Logs::Destination}
Properties:
  name: DestinationName
  role_arn: RoleArn
  tags: {To: Tags, Handler: tags_dict_to_list}
  target_arn: TargetArn
Attributes:
  arn: Arn
  id: {Value: ref()}
