Version: 1
ResourceType: {From: aws_eip, To: AWS::EC2::EIP}
Let:
  associated: given(self.network_interface) || given(self.instance)
Properties:
  domain: {To: Domain, Default: vpc}
  vpc: {Harmless: every address is a VPC address now that EC2-Classic is retired}
  address: Address
  ipam_pool_id: IpamPoolId
  network_border_group: NetworkBorderGroup
  public_ipv4_pool: PublicIpv4Pool
  tags: {To: Tags, Handler: tags_dict_to_list}
Resources:
  association:
    Type: AWS::EC2::EIPAssociation
    When: associated
    Set:
      AllocationId: att("AllocationId")
      InstanceId: 'given(self.network_interface) ? null : self.instance'
      NetworkInterfaceId: self.network_interface
      PrivateIpAddress: self.associate_with_private_ip
Attributes:
  # Ref gives the address.
  id: AllocationId
  allocation_id: AllocationId
  public_ip: PublicIp
  arn: {Value: '"arn:${partition}:ec2:${region}:${account}:elastic-ip/${att("AllocationId")}"'}
  association_id: {Value: 'associated ? ref("association") : unsupported("the address is not associated by this resource")'}
  public_dns: {Value: '"ec2-${replace(att("PublicIp"), ".", "-")}.${replace("${region}.compute", "us-east-1.compute", "compute-1")}.${dns_suffix}"'}
Checked:
  Against: requests
  Differences:
    - Written: [Domain=vpc]
      Reason: every address is a VPC address now that EC2-Classic is retired
