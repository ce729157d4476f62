Version: 1
ResourceType: {From: data.aws_subnet, To: Custom::Lookup}
AnyRegion: true
Helper:
  Kind: lookup
  Allow:
    - {Actions: [ec2:DescribeSubnets], On: '"*"'}
Constants: {Service: ec2, Operation: describe_subnets, Select: Subnets}
Properties:
  id: {To: Parameters.SubnetIds, Value: '[value]'}
  availability_zone: {To: Parameters.Filters, Value: '[{Name = "availability-zone", Values = [value]}]'}
  availability_zone_id: {To: Parameters.Filters, Value: '[{Name = "availability-zone-id", Values = [value]}]'}
  cidr_block: {To: Parameters.Filters, Value: '[{Name = "cidr-block", Values = [value]}]'}
  default_for_az: {To: Parameters.Filters, ZeroIsUnset: true, Value: '[{Name = "default-for-az", Values = ["true"]}]'}
  ipv6_cidr_block: {To: Parameters.Filters, Value: '[{Name = "ipv6-cidr-block-association.ipv6-cidr-block", Values = [value]}]'}
  state: {To: Parameters.Filters, Value: '[{Name = "state", Values = [value]}]'}
  vpc_id: {To: Parameters.Filters, Value: '[{Name = "vpc-id", Values = [value]}]'}
  tags: {To: Parameters.Filters, Value: '[for key, text in value : {Name = "tag:${key}", Values = [text]}]'}
  filter: {To: Parameters.Filters, Type: List, Schema: {name: Name, values: Values}}
Attributes:
  id: {Value: found("SubnetId")}
  arn: {Value: found("SubnetArn")}
  availability_zone: {Value: found("AvailabilityZone")}
  availability_zone_id: {Value: found("AvailabilityZoneId")}
  cidr_block: {Value: found("CidrBlock")}
  default_for_az: {Value: found("DefaultForAz")}
  map_public_ip_on_launch: {Value: found("MapPublicIpOnLaunch")}
  owner_id: {Value: found("OwnerId")}
  state: {Value: found("State")}
  vpc_id: {Value: found("VpcId")}
  ipv6_cidr_block: {Value: 'found("Ipv6CidrBlockAssociationSet[?Ipv6CidrBlockState.State == ''associated''] | [-1].Ipv6CidrBlock")'}
