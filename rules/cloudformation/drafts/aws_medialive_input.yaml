Version: 1
Draft: true
ResourceType: {From: aws_medialive_input, To: AWS::MediaLive::Input}
Properties:
  destinations:
    To: Destinations
    Type: List
    Schema:
      stream_name: StreamName
  input_devices:
    To: InputDevices
    Type: List
    Schema:
      id: Id
  input_security_groups: InputSecurityGroups
  media_connect_flows:
    To: MediaConnectFlows
    Type: List
    Schema:
      flow_arn: FlowArn
  name: Name
  role_arn: RoleArn
  sources:
    To: Sources
    Type: List
    Schema:
      password_param: PasswordParam
      url: Url
      username: Username
  tags: Tags
  type: Type
  vpc:
    To: Vpc
    Type: Map
    Schema:
      security_group_ids: SecurityGroupIds
      subnet_ids: SubnetIds
Attributes:
  arn: Arn
  id: {Value: ref()}
