Version: 1
ResourceType: {From: data.aws_vpc_endpoint_service, To: Custom::Lookup}
AnyRegion: true
Let:
  full_name: 'given(self.service_name) ? self.service_name : given(self.service) ? "com.amazonaws.${region}.${self.service}" : null'
Helper:
  Kind: lookup
  Allow:
    - {Actions: [ec2:DescribeVpcEndpointServices], On: '"*"'}
Constants: {Service: ec2, Operation: describe_vpc_endpoint_services, Select: ServiceDetails}
Properties:
  service: {When: '!given(self.service_name)'}
  service_type: {To: Parameters.Filters, Value: '[{Name = "service-type", Values = [value]}]'}
  filter: {To: Parameters.Filters, Type: List, Schema: {name: Name, values: Values}}
Set:
  Parameters.ServiceNames: '[full_name]'
Attributes:
  service_name: {Value: 'given(full_name) ? full_name : found("ServiceName")'}
  service_id: {Value: found("ServiceId")}
  service_type: {Value: 'found("ServiceType[0].ServiceType")'}
  private_dns_name: {Value: found("PrivateDnsName")}
  availability_zones: {Value: found_list("sort(AvailabilityZones)")}
