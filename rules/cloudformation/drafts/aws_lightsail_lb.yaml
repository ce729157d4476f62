Version: 1
Draft: true
ResourceType: {From: aws_lightsail_lb, To: AWS::Lightsail::LoadBalancer}
Properties:
  health_check_path: HealthCheckPath
  instance_port: InstancePort
  ip_address_type: IpAddressType
  name: LoadBalancerName
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: LoadBalancerArn
  id: {Value: ref()}
