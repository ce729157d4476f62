Version: 1
Draft: true
ResourceType: {From: aws_eip, To: AWS::EC2::EIP}
Properties:
  address: Address
  domain: Domain
  ipam_pool_id: IpamPoolId
  network_border_group: NetworkBorderGroup
  public_ipv4_pool: PublicIpv4Pool
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  allocation_id: AllocationId
  public_ip: PublicIp
# Unmapped: associate_with_private_ip, customer_owned_ipv4_pool, instance, network_interface
