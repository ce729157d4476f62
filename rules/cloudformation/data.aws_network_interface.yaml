Version: 1
ResourceType: {From: data.aws_network_interface, To: Custom::Lookup}
AnyRegion: true
Helper:
  Kind: lookup
  Allow:
    - {Actions: [ec2:DescribeNetworkInterfaces], On: '"*"'}
Constants: {Service: ec2, Operation: describe_network_interfaces, Select: NetworkInterfaces}
Properties:
  id: {To: Parameters.NetworkInterfaceIds, Value: '[value]'}
  filter: {To: Parameters.Filters, Type: List, Schema: {name: Name, values: Values}}
Attributes:
  id: {Value: found("NetworkInterfaceId")}
  private_ip: {Value: found("PrivateIpAddress")}
  private_ips: {Value: 'found_list("PrivateIpAddresses[].PrivateIpAddress")'}
  availability_zone: {Value: found("AvailabilityZone")}
  description: {Value: found("Description")}
  mac_address: {Value: found("MacAddress")}
  owner_id: {Value: found("OwnerId")}
  private_dns_name: {Value: found("PrivateDnsName")}
  subnet_id: {Value: found("SubnetId")}
  vpc_id: {Value: found("VpcId")}
