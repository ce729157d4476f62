Version: 1
Draft: true
ResourceType: {From: aws_cloud9_environment_ec2, To: AWS::Cloud9::EnvironmentEC2}
Properties:
  automatic_stop_time_minutes: AutomaticStopTimeMinutes
  connection_type: {To: ConnectionType, Default: CONNECT_SSH}
  description: Description
  image_id: ImageId
  instance_type: InstanceType
  name: Name
  owner_arn: OwnerArn
  subnet_id: SubnetId
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: Arn
  id: {Value: ref()}
