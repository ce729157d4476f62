Version: 1
Draft: true
ResourceType: {From: aws_ec2_instance_connect_endpoint, To: AWS::EC2::InstanceConnectEndpoint}
Properties:
  preserve_client_ip: PreserveClientIp
  security_group_ids: SecurityGroupIds
  subnet_id: SubnetId
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: InstanceConnectEndpointArn
  availability_zone: AvailabilityZone
  id: {Value: ref()}
  network_interface_ids: NetworkInterfaceIds
  owner_id: OwnerId
  vpc_id: VpcId
# Unmapped: ip_address_type
