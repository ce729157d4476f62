Version: 1
ResourceType: {From: aws_prometheus_workspace, To: AWS::APS::Workspace}
Properties:
  alias: Alias
  kms_key_arn: KmsKeyArn
  logging_configuration:
    To: LoggingConfiguration
    Type: Map
    Schema:
      log_group_arn: LogGroupArn
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  id: WorkspaceId
  arn: Arn
  prometheus_endpoint: PrometheusEndpoint
