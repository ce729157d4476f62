Version: 1
ResourceType: {From: aws_route53_zone, To: AWS::Route53::HostedZone}
Properties:
  name: {To: Name, Respelled: 'lower(trimsuffix(value, "."))'}
  comment: {To: HostedZoneConfig.Comment, Default: Managed by Terraform}
  enable_accelerated_recovery: {To: HostedZoneFeatures.EnableAcceleratedRecovery, ZeroIsUnset: true}
  vpc: {To: VPCs, Type: List, Schema: {vpc_id: VPCId}, Set: {VPCRegion: 'first(block.vpc_region, region)'}}
  force_destroy: {OnDelete: 'the stack cannot delete a zone that holds records made outside it; delete those first'}
  tags: {To: HostedZoneTags, Handler: tags_dict_to_list}
Attributes:
  id: {Value: ref()}
  zone_id: {Value: ref()}
  name_servers: {Value: 'given(self.vpc) ? unsupported("CloudFormation gives no name servers for a private zone") : att("NameServers")'}
  arn: {Value: '"arn:${partition}:route53:::hostedzone/${ref()}"'}
Checked:
  Against: requests
