Version: 1
ResourceType: {From: data.aws_route53_zone, To: Custom::Lookup}
AnyRegion: true
Let:
  id_path: '"after(Id, ''/hostedzone/'')"'
  zone_id: 'given(self.zone_id) ? self.zone_id : found(id_path)'
  needs_zone: given(self.vpc_id) || contains(wanted, "name_servers")
Helper:
  Kind: lookup
  Allow:
    - {Actions: [route53:ListHostedZones], On: '"*"'}
    - {Actions: [route53:GetHostedZone], On: '"arn:${partition}:route53:::hostedzone/*"', When: 'needs_zone'}
    - {Actions: [route53:ListTagsForResource], On: '"arn:${partition}:route53:::hostedzone/*"', When: 'given(self.tags)'}
Constants: {Service: route53, Operation: list_hosted_zones, Select: HostedZones}
Properties:
  name: {Respelled: 'trimsuffix(value, ".")'}
Set:
  # The tests that take a call of their own come last.
  Where: |
    [
      given(self.zone_id) ? {Path = id_path, In = [self.zone_id]} : null,
      given(self.name) ? {Path = "Name", InAnyCase = [self.name, "${self.name}."]} : null,
      {Path = "Config.PrivateZone", In = anytrue([self.private_zone == true, given(self.vpc_id)]) ? ["true"] : given(self.zone_id) ? ["true", "false"] : ["false"]},
      given(self.vpc_id) ? {Path = "Zone.VPCs[].VPCId", In = [self.vpc_id]} : null,
      given(self.tags) ? {Path = "Tagged.ResourceTagSet.Tags", Tags = self.tags} : null,
    ]
  Details.Zone: 'needs_zone ? {Operation = "get_hosted_zone", With = "{Id: Id}"} : null'
  Details.Tagged: 'given(self.tags) ? {Operation = "list_tags_for_resource", With = "{ResourceType: ''hostedzone'', ResourceId: ${id_path}}"} : null'
Attributes:
  id: {Value: zone_id}
  zone_id: {Value: zone_id}
  arn: {Value: '"arn:${partition}:route53:::hostedzone/${zone_id}"'}
  name: {Value: 'found("reverse(after(reverse(Name), ''.''))")'}
  private_zone: {Value: found("Config.PrivateZone")}
  comment: {Value: found("Config.Comment")}
  caller_reference: {Value: found("CallerReference")}
  name_servers: {Value: found_list("Zone.DelegationSet.NameServers")}
