Version: 1
Draft: true
ResourceType: {From: aws_connect_quick_connect, To: AWS::Connect::QuickConnect}
Properties:
  description: Description
  instance_id: {To: InstanceArn, Value: '"arn:${partition}:connect:${region}:${account}:instance/${value}"'}
  name: Name
  quick_connect_config:
    To: QuickConnectConfig
    Type: Map
    Schema:
      phone_config:
        To: PhoneConfig
        Type: Map
        Schema:
          phone_number: PhoneNumber
      quick_connect_type: QuickConnectType
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: QuickConnectArn
# Unmapped: quick_connect_config.queue_config, quick_connect_config.user_config
