Version: 1
ResourceType: {From: aws_mq_configuration, To: AWS::AmazonMQ::Configuration}
Properties:
  name: Name
  description: Description
  engine_type: {To: EngineType, Value: 'upper(value)'}
  engine_version: EngineVersion
  authentication_strategy: {To: AuthenticationStrategy, Value: 'upper(value)'}
  data: {To: Data, Value: 'base64encode(value)'}
  skip_destroy: {Default: false}
  tags: {To: Tags, Handler: tags_dict_to_list}
Beside:
  DeletionPolicy: 'self.skip_destroy ? "Retain" : null'
  UpdateReplacePolicy: 'self.skip_destroy ? "Retain" : null'
Attributes:
  id: {Value: ref()}
  arn: Arn
  latest_revision: Revision
