Version: 1
Draft: true
ResourceType: {From: aws_eip_association, To: AWS::EC2::EIPAssociation}
Properties:
  allocation_id: AllocationId
  instance_id: InstanceId
  network_interface_id: NetworkInterfaceId
  private_ip_address: PrivateIpAddress
# Unmapped: allow_reassociation, public_ip
