Version: 1
ResourceType: {From: data.aws_lb, To: Custom::Lookup}
AnyRegion: true
Helper:
  Kind: lookup
  Allow:
    - {Actions: [elasticloadbalancing:DescribeLoadBalancers], On: '"*"'}
    - {Actions: [elasticloadbalancing:DescribeTags], On: '"*"', When: 'given(self.tags)'}
Constants: {Service: elbv2, Operation: describe_load_balancers, Select: LoadBalancers}
Properties:
  arn: {To: Parameters.LoadBalancerArns, Value: '[value]'}
  name: {To: Parameters.Names, When: '!given(self.arn)', Value: '[value]'}
  tags: {To: Where, Value: '[{Path = "Tagged.TagDescriptions[0].Tags", Tags = value}]'}
Set:
  Details.Tagged: 'given(self.tags) ? {Operation = "describe_tags", With = "{ResourceArns: [LoadBalancerArn]}"} : null'
Attributes:
  id: {Value: 'given(self.arn) ? self.arn : found("LoadBalancerArn")'}
  arn: {Value: found("LoadBalancerArn")}
  arn_suffix: {Value: 'found("after(LoadBalancerArn, '':loadbalancer/'')")'}
  name: {Value: found("LoadBalancerName")}
  dns_name: {Value: found("DNSName")}
  zone_id: {Value: found("CanonicalHostedZoneId")}
  load_balancer_type: {Value: found("Type")}
  internal: {Value: 'found("Scheme == ''internal''")'}
  vpc_id: {Value: found("VpcId")}
  ip_address_type: {Value: found("IpAddressType")}
  security_groups: {Value: 'found_list("sort(SecurityGroups || `[]`)")'}
  subnets: {Value: 'found_list("sort(AvailabilityZones[].SubnetId)")'}
