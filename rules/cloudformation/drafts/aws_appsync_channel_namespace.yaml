Version: 1
Draft: true
ResourceType: {From: aws_appsync_channel_namespace, To: AWS::AppSync::ChannelNamespace}
Properties:
  api_id: ApiId
  code_handlers: CodeHandlers
  handler_configs:
    To: HandlerConfigs
    Type: Map
    Schema:
      on_publish:
        To: OnPublish
        Type: Map
        Schema:
          behavior: Behavior
          integration:
            To: Integration
            Type: Map
            Schema:
              data_source_name: DataSourceName
              lambda_config:
                To: LambdaConfig
                Type: Map
                Schema:
                  invoke_type: InvokeType
      on_subscribe:
        To: OnSubscribe
        Type: Map
        Schema:
          behavior: Behavior
          integration:
            To: Integration
            Type: Map
            Schema:
              data_source_name: DataSourceName
              lambda_config:
                To: LambdaConfig
                Type: Map
                Schema:
                  invoke_type: InvokeType
  name: Name
  publish_auth_mode:
    To: PublishAuthModes
    Type: List
    Schema:
      auth_type: AuthType
  subscribe_auth_mode:
    To: SubscribeAuthModes
    Type: List
    Schema:
      auth_type: AuthType
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  channel_namespace_arn: ChannelNamespaceArn
