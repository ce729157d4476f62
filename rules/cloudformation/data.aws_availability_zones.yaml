Version: 1
ResourceType: {From: data.aws_availability_zones, To: Custom::Lookup}
AnyRegion: true
Let:
  # These filters leave the region's ordinary zones as they are.
  usual_filters: '{opt-in-status = "opt-in-not-required", zone-type = "availability-zone", state = "available"}'
  # Where Fn::GetAZs can serve, it does so with helpers too: otherwise the flag could move a deployed subnet to another zone.
  # It cannot where the list is joined, as for an output or an element() that must wrap round: cfn-lint refuses that.
  usual: |
    alltrue(concat(
      [!used_as_text, !given(self.region), !given(self.exclude_names), !given(self.exclude_zone_ids)],
      [self.all_availability_zones != true, first(self.state, "available") == "available"],
      [for f in self.filter : join(",", f.values) == lookup(usual_filters, f.name, "none")],
    ))
Helper:
  Kind: lookup
  Allow:
    - {Actions: [ec2:DescribeAvailabilityZones], On: '"*"'}
Constants: {Service: ec2, Operation: describe_availability_zones, Select: 'sort_by(AvailabilityZones, &ZoneName)', Many: true}
Properties:
  all_availability_zones: Parameters.AllAvailabilityZones
  state: {To: Parameters.Filters, Value: '[{Name = "state", Values = [value]}]'}
  filter: {To: Parameters.Filters, Type: List, Schema: {name: Name, values: Values}}
  exclude_names: {To: Where, Value: '[{Path = "ZoneName", NotIn = value}]'}
  exclude_zone_ids: {To: Where, Value: '[{Path = "ZoneId", NotIn = value}]'}
Attributes:
  id: {Value: region}
  names:
    Value: 'usual ? zones : found_list("[].ZoneName")'
    WarningWhen: usual
    Warning: >-
      the stack takes the zones from Fn::GetAZs, which leaves out a zone that has no default subnet if another has one, and promises no order.
      Terraform sorts all that match by name, with any Local Zones that the account has opted into. The stack fails if it reads past the last zone, where element() would wrap round.
      To be sure of a zone, as for a subnet that exists, give the parameter
  zone_ids: {Value: 'found_list("[].ZoneId")'}
