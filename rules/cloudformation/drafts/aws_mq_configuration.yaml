Version: 1
Draft: true
ResourceType: {From: aws_mq_configuration, To: AWS::AmazonMQ::Configuration}
Properties:
  authentication_strategy: AuthenticationStrategy
  data: Data
  description: Description
  engine_type: EngineType
  engine_version: EngineVersion
  name: Name
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: Arn
# Unmapped: skip_destroy
