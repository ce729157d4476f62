Version: 1
Draft: true
ResourceType: {From: aws_lightsail_static_ip, To: AWS::Lightsail::StaticIp}
Properties:
  name: StaticIpName
Attributes:
  arn: StaticIpArn
  id: {Value: ref()}
  ip_address: IpAddress
