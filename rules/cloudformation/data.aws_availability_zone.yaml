Version: 1
ResourceType: {From: data.aws_availability_zone, To: Custom::Lookup}
AnyRegion: true
Helper:
  Kind: lookup
  Allow:
    - {Actions: [ec2:DescribeAvailabilityZones], On: '"*"'}
Constants: {Service: ec2, Operation: describe_availability_zones, Select: AvailabilityZones}
Properties:
  all_availability_zones: Parameters.AllAvailabilityZones
  name: {To: Parameters.ZoneNames, Value: '[value]'}
  zone_id: {To: Parameters.ZoneIds, Value: '[value]'}
  state: {To: Parameters.Filters, Value: '[{Name = "state", Values = [value]}]'}
  filter: {To: Parameters.Filters, Type: List, Schema: {name: Name, values: Values}}
Attributes:
  id: {Value: 'given(self.name) ? self.name : found("ZoneName")'}
  name: {Value: found("ZoneName")}
  region: {Value: found("RegionName")}
  zone_id: {Value: found("ZoneId")}
  zone_type: {Value: found("ZoneType")}
  state: {Value: found("State")}
  group_name: {Value: found("GroupName")}
  network_border_group: {Value: found("NetworkBorderGroup")}
  opt_in_status: {Value: found("OptInStatus")}
