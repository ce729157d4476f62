Version: 1
ResourceType: {From: aws_eip_association, To: AWS::EC2::EIPAssociation}
Properties:
  allocation_id: AllocationId
  instance_id: {To: InstanceId, Unpinned: it follows from the network interface}
  network_interface_id: {To: NetworkInterfaceId, Unpinned: it follows from the instance}
  private_ip_address: PrivateIpAddress
  public_ip: {Unsupported: CloudFormation names the address by its allocation; use allocation_id}
Attributes:
  id: {Value: ref()}
